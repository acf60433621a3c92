//! The challenges and levels that came by link.

use maud::{Markup, html};

use super::Action;
use crate::app::setup::{Date, daily, names};
use crate::app::storage::{Gift, Received};
use crate::app::ui::widgets::icon;
use crate::app::ui::{Ui, icons, words};
use crate::engine::text;

pub fn list(ui: &Ui<Action>) -> Markup {
    let received = ui.cx.storage.received();
    html! {
        @if !received.is_empty() { h2 { (ui.say(text!("Sent to you", "收到的挑战和关卡"))) } }
        @for received in received {
            div.line {
                (ui.on(Action::Open(received.clone().into())).class("card").around(summary(ui, received)))
                // The link still opens it, so there is no need to ask.
                (ui.on(Action::Forget(received.key())).icon_button(icons::BIN, words::DELETE))
            }
        }
    }
}

fn summary(ui: &Ui<Action>, received: &Received) -> Markup {
    let rules = received.gift.rules();
    let (picture, kind, day) = match &received.gift {
        Gift::Run(replay) | Gift::Claim(replay, _) => {
            (icons::GHOST, text!("Challenge", "挑战"), daily::date_of(replay, ui.cx.today()))
        }
        Gift::Level(_) => (icons::FLAG, text!("Level", "关卡"), None),
    };
    html! {
        (icon(picture))
        span {
            b { (ui.say(kind)) " · " (names::title(rules, day, ui.lang)) } " "
            small {
                @if !received.by.is_empty() {
                    (ui.say(words::FROM)) bdi { (received.by) } " · "
                }
                (Date::at(received.when, ui.cx.device.utc_offset_minutes))
                " · " (names::details(rules, ui.lang))
            }
        }
    }
}
