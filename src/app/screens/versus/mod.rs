//! Setting up a match.

use maud::{Markup, html};

use crate::app::render::Scene;
use crate::app::screen::{ActionResult, Screen};
use crate::app::shell::{Context, Next, Route};
use crate::app::storage::Setting;
use crate::app::ui::widgets::badge;
use crate::app::ui::{Pick, RulePicker, Ui, icons, words};
use crate::engine::options::Key;
use crate::engine::{Preset, Text, text};

/// In the order of `DRIVERS`.
const DRIVER_NAMES: [Text; 4] =
    [text!("Person", "真人"), text!("Easy", "新手"), text!("Fair", "熟练"), text!("Tough", "高手")];

const HOW: Text = text!(
    "The last snake alive wins the round, and three rounds win the match. Share a keyboard, use gamepads, or take half of a touch screen each.",
    "活到最后赢得一回合，先赢三回合获胜。可以共用键盘、使用手柄，或在触摸屏上各用半边。"
);

pub struct Versus(RulePicker);

impl Versus {
    pub fn new(cx: &mut Context) -> Self {
        Self(RulePicker::new(&cx.storage.settings.versus.clone(), cx))
    }
}

impl Screen for Versus {
    type Action = Pick;

    fn view(&self, ui: &Ui<Pick>) -> Markup {
        let (rows, setup) = (self.0.rows(ui, &ui.cx.storage.settings.versus), ui.cx.versus());
        let counts = html! {
            @for count in 2..=4 { (rows.pick(Key::Players, count).around(html! { (count) })) }
            (ui.open(Route::Keys).tile(icons::KEYBOARD, words::KEYS))
        };
        let body = html! {
            p.soft { (ui.say(HOW)) }
            (rows.segments(text!("Snakes", "人数"), counts))
            @for seat in 0..setup.rules.players { (drivers(ui, seat)) }
            (rows.all([(15, 13), (21, 17), (31, 23)], Markup::default))
        };
        let name = words::play(&setup, ui.cx);
        let play = rows.start(setup).primary(icons::PLAY, name);
        ui.page("versus", ui.say(words::VERSUS), body, Some(play))
    }

    fn update(&mut self, pick: Pick, typed: &str, cx: &mut Context) -> ActionResult {
        let options = cx.storage.settings.versus.clone();
        if let Some(changed) = self.0.update(pick, typed, &options, cx)? {
            cx.storage.settings.versus = changed;
            cx.storage.save_settings();
        }
        Ok(Next::Stay)
    }

    fn needs_frames(&self, cx: &Context) -> bool {
        cx.animates()
    }

    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        self.0.frame(cx);
        None
    }

    fn previews(&self, cx: &Context) -> Vec<Scene<'_>> {
        vec![self.0.preview(cx)]
    }
}

fn drivers(ui: &Ui<Pick>, seat: usize) -> Markup {
    let chosen = ui.cx.storage.settings.driver(seat);
    html! {
        div.row.seats role="group" aria-label=(ui.fill(words::PLAYER, &[&(seat + 1)])) {
            (badge(seat, ui.cx.look(Preset::Classic)))
            @for (index, name) in DRIVER_NAMES.into_iter().enumerate() {
                @let picture = if index == 0 { icons::PEOPLE } else { icons::ROBOT };
                @let control = ui.set(Setting::Seat(seat), Some(index as u32));
                (control.pressed(index == chosen).button(picture, name))
            }
        }
    }
}
