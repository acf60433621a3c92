//! Setting up a match.

use maud::{Markup, html};

use crate::app::screen::{Outcome, Screen};
use crate::app::setup::RuleChange;
use crate::app::shell::{Context, Next, Route};
use crate::app::storage::Setting;
use crate::app::ui::rule_rows::RuleRows;
use crate::app::ui::widgets::badge;
use crate::app::ui::{Ui, icons, words};
use crate::engine::options::Key;
use crate::engine::{Preset, Text, text};

/// In the order of `DRIVERS`.
const DRIVER_NAMES: [Text; 4] =
    [text!("Person", "真人"), text!("Easy", "新手"), text!("Fair", "熟练"), text!("Tough", "高手")];

const HOW: Text = text!(
    "The last snake alive wins the round, and three rounds win the match. Share a keyboard, use gamepads, or take half of a touch screen each.",
    "活到最后赢得一回合，先赢三回合获胜。可以共用键盘、使用手柄，或在触摸屏上各用半边。"
);

pub struct Versus;

impl Screen for Versus {
    type Action = RuleChange;

    fn view(&self, ui: &Ui<RuleChange>) -> Markup {
        let (rows, setup) = (RuleRows::new(ui, &ui.cx.storage.settings.versus), ui.cx.versus());
        let counts = html! {
            @for count in 2..=4 { (rows.pick(Key::Players, count).around(html! { (count) })) }
            (ui.open(Route::Keys).button(icons::KEYBOARD, words::KEYS))
        };
        let body = html! {
            p.soft { (ui.say(HOW)) }
            (rows.row(text!("Snakes", "人数"), counts))
            @for seat in 0..setup.rules.players { (drivers(ui, seat)) }
            (rows.common([(15, 13), (21, 17), (31, 23)]))
        };
        let name = words::play(&setup, ui.cx);
        let play = ui.open(Route::play(setup)).primary(icons::PLAY, name);
        ui.page("versus", ui.say(words::VERSUS), body, Some(play))
    }

    fn update(&mut self, change: RuleChange, typed: &str, cx: &mut Context) -> Outcome {
        let roll = cx.roll();
        cx.storage.settings.versus = change.apply(&cx.storage.settings.versus, typed, roll)?;
        cx.storage.save_settings();
        Ok(Next::Stay)
    }
}

fn drivers(ui: &Ui<RuleChange>, seat: usize) -> Markup {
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
