//! The dialog of a pause.

use maud::{Markup, html};

use super::{Action, Play, arena, speedrun};
use crate::app::shell::Route;
use crate::app::ui::{Ui, board, icons, words};
use crate::engine::text;

pub fn dialog(ui: &Ui<Action>, play: &Play) -> Markup {
    let offers_help = play.setup.rules.players == 1 && !play.is_piloted();
    let content = html! {
        (ui.on(Action::Toggle).primary(icons::PLAY, words::RESUME))
        div.tiles {
            @if offers_help { (help(ui, play)) }
            @if play.setup.is_arena() { (arena::menu_tile(ui)) }
            (ui.on(Action::Share).tile(icons::SHARE, words::SHARE))
            (ui.open(Route::Settings).tile(icons::GEAR, words::SETTINGS))
        }
        @if play.counts() && speedrun::shows_timer(ui, play) {
            p.soft { (ui.say(speedrun::PAUSE_COSTS)) }
        }
        @if offers_help { p.soft { (ui.say(words::HELPED)) } }
    };
    // After a hint it is a new dialog, so that the focus leaves Hint and Space resumes.
    let id = if play.hint.route.is_empty() { "paused" } else { "hinted" };
    board::dialog(id, ui.say(text!("Paused", "已暂停")), content)
}

pub fn help(ui: &Ui<Action>, play: &Play) -> Markup {
    html! {
        (ui.on(Action::Hint).tile(icons::BULB, words::HINT))
        @if !play.is_puzzle() { (autopilot(ui)) }
    }
}

pub fn autopilot(ui: &Ui<Action>) -> Markup {
    ui.on(Action::TogglePilot).tile(icons::ROBOT, words::AUTOPILOT)
}
