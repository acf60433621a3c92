//! The replay's board, with its figures and controls.

use maud::{Markup, html};

use super::{Action, Viewer};
use crate::app::setup::names;
use crate::app::ui::widgets::{figure, icon};
use crate::app::ui::{Ui, board, icons, verdict, words};
use crate::engine::text;

pub fn screen(ui: &Ui<Action>, viewer: &Viewer) -> Markup {
    let (game, replay) = (viewer.game(), viewer.replay());
    let (is_solo, title) =
        (replay.rules.players == 1, names::title(&replay.rules, viewer.day, ui.lang));
    let figures = html! { @if is_solo { (board::score(ui, game)) } };
    let buttons = html! {
        (ui.on(Action::Share).icon_button(icons::SHARE, words::SHARE))
        @if is_solo {
            (ui.on(Action::Race).class("race").primary(icons::GHOST, text!("Race this run", "挑战这一局")))
        }
    };
    let rest = html! {
        div.progress {
            div.pill {
                (figure(icons::CLOCK, ui.say(words::TIME), &verdict::time(game.elapsed())))
                span { (game.steps()) "/" (replay.steps) }
            }
            div.pill {
                span {
                    @if viewer.is_over() { (verdict::headline(game, None, ui.lang)) } @else { (title) }
                }
                @for (_, spec) in replay.rules.twists.specs() {
                    (figure(spec.icon, ui.say(spec.title), &""))
                }
                @if replay.helped {
                    span { (icon(icons::ROBOT)) (ui.say(text!("With help", "有辅助"))) }
                }
            }
        }
        div.stage { div.frame { (board::canvas(game, Some(0), ui.lang)) } }
        (controls(ui, viewer))
    };
    board::screen(ui, "viewer", &title, [figures, buttons], rest)
}

fn controls(ui: &Ui<Action>, viewer: &Viewer) -> Markup {
    let (picture, name) = match (viewer.is_over(), viewer.is_playing) {
        (true, _) => (icons::RESTART, text!("Watch again", "重新播放")),
        (false, true) => (icons::PAUSE, words::PAUSE),
        (false, false) => (icons::PLAY, text!("Play", "播放")),
    };
    html! {
        div.controls.pill {
            input type="range" aria-label=(ui.say(text!("Step", "进度"))) data-do=(ui.on(Action::Seek))
                max=(viewer.replay().steps) value=(viewer.position());
            (ui.on(Action::Step(-1)).icon_button(icons::STEP_BACK, text!("Step back", "后退一步")))
            (ui.on(Action::Toggle).icon_button(picture, name))
            (ui.on(Action::Step(1)).icon_button(icons::STEP_ON, text!("Step forward", "前进一步")))
            (board::speed(ui, viewer.speed, Action::Speed))
        }
    }
}
