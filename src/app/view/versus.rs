//! Setting up a match.

use super::{View, board, icons, rules, words};
use crate::app::context::Context;
use crate::app::screen::{Action, Menu};
use crate::app::storage::Setting;
use crate::engine::options::Key;
use crate::engine::{Preset, Text, text};

/// In the order of `DRIVERS`.
const DRIVER_NAMES: [Text; 4] =
    [text!("Person", "真人"), text!("Easy", "新手"), text!("Fair", "熟练"), text!("Tough", "高手")];

pub fn show(view: &mut View, cx: &Context) {
    let settings = &cx.storage.settings;
    let options = &settings.versus.resolved();
    view.titled_page("versus", words::VERSUS).aside(text!(
        "The last snake alive wins the round, and three rounds win the match. Share a keyboard, use gamepads, or take half of a touch screen each.",
        "活到最后赢得一回合，先赢三回合获胜。可以共用键盘、使用手柄，或在触摸屏上各用半边。"
    ));
    view.group("row", text!("Snakes", "人数"));
    for count in 2..=4 {
        rules::pick(view, "", options, Key::Players, count).put("{0}</button>", &[&count]);
    }
    view.button(Action::Open(Menu::Keys(None)), icons::KEYBOARD, words::KEYS).end();
    for seat in 0..options.get(Key::Players).unwrap_or(0) as usize {
        view.tag("<div role='group' class='row seats' aria-label='");
        view.fill(text!("Player {0}", "玩家 {0}"), &[&(seat + 1)]).tag("'>");
        board::badge(view, seat, cx.look(Preset::Classic));
        for (place, &name) in DRIVER_NAMES.iter().enumerate() {
            let action = Action::Set(Setting::SEATS[seat], Some(place as u32));
            view.choice("", action, settings.driver(seat) == place);
            view.label(if place == 0 { icons::PEOPLE } else { icons::ROBOT }, name);
        }
        view.end();
    }
    rules::speed(view, options);
    rules::size(view, options, [(15, 13), (21, 17), (31, 23)]);
    rules::foods(view, options);
    rules::twists(view, options);
    view.footer()
        .primary(Action::PlayVersus, icons::PLAY, words::play(&cx.versus(), cx))
        .end()
        .end();
}
