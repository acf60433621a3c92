//! Setting up a match.

use maud::{Markup, html};

use crate::app::render::Scene;
use crate::app::screen::{ActionResult, Screen};
use crate::app::setup::{DRIVERS, Setup, names};
use crate::app::shell::{Context, Device, Next, Route};
use crate::app::storage::Setting;
use crate::app::ui::widgets::badge;
use crate::app::ui::{Pick, RulePicker, RuleRows, Ui, arena, icons, words};
use crate::engine::options::Key;
use crate::engine::{Match, Preset, Rules, Text, text};

/// In the order of `DRIVERS`.
const DRIVER_NAMES: [Text; 4] =
    [text!("Person", "真人"), text!("Easy", "新手"), text!("Fair", "熟练"), text!("Tough", "高手")];

const TOUCH: Text = text!(
    "Each person swipes on a part of the screen, or takes a gamepad.",
    "每人在屏幕上占一块来滑动，也可以用手柄。"
);
const PHONE: Text = text!(
    "Two people can share a phone, on a half each. More need a gamepad each.",
    "手机可供两人各用半边屏幕。人再多就要每人一个手柄。"
);
const KEYBOARD: Text =
    text!("Share a keyboard, or take a gamepad each.", "可以共用键盘，也可以每人一个手柄。");
const ROUNDS: Text = text!(
    "The last snake alive wins the round, and three rounds win the match.",
    "活到最后赢得一回合，先赢三回合获胜。"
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
        let Device { has_touch, is_phone, .. } = ui.cx.device;
        let counts = html! {
            @for count in 2..=4 { (rows.pick(Key::Players, count).around(html! { (count) })) }
            @if !is_phone { (ui.open(Route::Keys).tile(icons::KEYBOARD, words::KEYS)) }
        };
        let body = html! {
            (kinds(ui, &rows, &setup.rules))
            (rows.segments(text!("Snakes", "人数"), counts))
            @for seat in 0..setup.rules.players { (drivers(ui, &setup, seat)) }
            p.soft { (ui.say(if is_phone { PHONE } else if has_touch { TOUCH } else { KEYBOARD })) }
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

/// Rounds or the clock, and boost.
fn kinds(ui: &Ui<Pick>, rows: &RuleRows<Pick>, rules: &Rules) -> Markup {
    let choices = html! {
        @for (kind, picture) in [(Match::Last, icons::FLAG), (Match::Timed, icons::CLOCK)] {
            (rows.pick(Key::Match, kind as u32).button(picture, names::match_kind(kind)))
        }
    };
    let how =
        if rules.match_kind == Match::Last { ROUNDS } else { arena::explain(rules.match_kind) };
    let boost = rows.pick(Key::Boost, (!rules.boost).into());
    html! {
        (rows.segments(text!("Match", "赛制"), choices))
        p.soft role="status" { (ui.say(how)) }
        div.cards { (boost.switch(icons::BOLT, arena::BOOST, rules.boost)) }
    }
}

/// A seat is offered to a person only while the device has controls for one more.
fn drivers(ui: &Ui<Pick>, setup: &Setup, seat: usize) -> Markup {
    let has_controls = setup.drivers[seat].is_none() || setup.people() < ui.cx.most_people();
    html! {
        div.row.seats role="group" aria-label=(ui.fill(words::PLAYER, &[&(seat + 1)])) {
            (badge(seat, ui.cx.look(Preset::Classic)))
            @for (index, (driver, name)) in DRIVERS.into_iter().zip(DRIVER_NAMES).enumerate() {
                @if driver.is_some() || has_controls {
                    @let picture = if driver.is_some() { icons::ROBOT } else { icons::PEOPLE };
                    @let control = ui.set(Setting::Seat(seat), Some(index as u32));
                    (control.pressed(driver == setup.drivers[seat]).button(picture, name))
                } @else {
                    span.no-seat {}
                }
            }
        }
    }
}
