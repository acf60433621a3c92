//! The play screen: score, board and controls.

use maud::{Markup, html};

use super::phases::COUNTDOWN_MS;
use super::{
    Action, Phase, Play, level, paused, progress, ready, result, sidebar, surroundings, turns,
};
use crate::app::controls::Hands;
use crate::app::setup::names;
use crate::app::storage::Setting;
use crate::app::ui::widgets::{badge, figure, icon};
use crate::app::ui::{Ui, board, icons, words};
use crate::engine::{Dir, text};

pub fn screen(ui: &Ui<Action>, play: &Play) -> Markup {
    let setup = &play.setup;
    let figures = html! {
        @if play.level().is_some() {
            (level::goal(ui, play))
        } @else if !setup.is_versus() {
            (board::score(ui, play.game()))
            (figure(icons::CUP, ui.say(words::BEST), &play.best()))
        }
    };
    let (action, picture, name) = match play.phase {
        Phase::Ready => (Action::Toggle, icons::PLAY, text!("Start", "开始")),
        Phase::Playing | Phase::Resuming(_) => (Action::Toggle, icons::PAUSE, words::PAUSE),
        Phase::Paused => (Action::Toggle, icons::PLAY, words::RESUME),
        Phase::Over(_) => (Action::ToggleResult, icons::FLAG, text!("Result", "查看结果")),
    };
    let buttons = html! {
        (ui.on(Action::Restart).icon_button(icons::RESTART, words::RESTART))
        (ui.on(action).icon_button(picture, name))
    };
    let rest = html! {
        (progress::row(ui, play))
        @match play.phase {
            Phase::Ready => (ready::card(ui, play)),
            Phase::Paused => (paused::dialog(ui, play)),
            Phase::Over(ending) if ending.is_shown => (result::dialog(ui, play, ending)),
            _ => (sidebar::sidebar(ui, play)),
        }
        (stage(ui, play))
        @if play.is_turn_based() {
            (turns::controls(ui, play))
        } @else if play.run().replay().helped {
            (pilot_controls(ui, play))
        }
        @if ui.cx.is_on(Setting::Pad) && setup.people() == 1 {
            div.pad { (arrows(ui)) }
        } @else if play.is_turn_based() && ui.cx.device.has_touch {
            // A screen reader takes the swipes for itself.
            div.sr-only { (arrows(ui)) }
        }
        @if play.is_turn_based() { (surroundings::table(&play.player.main_scene(ui.cx), ui.lang)) }
        (result::confetti(play))
    };
    let title = names::title(&setup.rules, setup.day, ui.lang);
    board::screen(ui, "play", &title, [figures, buttons], rest)
}

fn stage(ui: &Ui<Action>, play: &Play) -> Markup {
    let has_dialog = match play.phase {
        Phase::Paused => true,
        Phase::Over(ending) => ending.is_shown,
        _ => false,
    };
    let focus = play.player.scene_id * 2 + u32::from(play.phase == Phase::Ready);
    html! {
        div.stage {
            // As an application, it gets the arrow keys that a screen reader would keep.
            div.frame role="application" aria-label=(ui.say(text!("Game", "游戏"))) {
                (board::canvas(play.game(), (!has_dialog).then_some(focus), ui.lang))
                @if let Phase::Resuming(until) = play.phase { (countdown(ui, play, until)) }
                @if play.setup.is_versus() && matches!(play.phase, Phase::Ready | Phase::Paused) {
                    (name_tags(ui, play))
                }
            }
        }
    }
}

/// Where a snake's head is on the screen, in percent of the board from its left and its top.
fn head_position(ui: &Ui<Action>, play: &Play, snake: usize) -> (u32, u32) {
    let view = play.player.main_scene(ui.cx).orientation();
    let (head, grid) =
        (view.screen_cell(play.game().board().snakes[snake].head()), view.screen_grid());
    let percent = |at: u8, side: u8| (u32::from(at) * 100 + 50) / u32::from(side);
    (percent(head.x, grid.width), percent(head.y, grid.height))
}

/// It keeps to the half of the board that the head is not in.
fn countdown(ui: &Ui<Action>, play: &Play, until: f64) -> Markup {
    let left = (1 + ((until - ui.cx.now) * 3.0 / COUNTDOWN_MS) as u64).min(3);
    html! { b.countdown.pill.top[head_position(ui, play, 0).1 > 50] { (left) } }
}

/// Seats change places each round, so each snake is named before it moves.
fn name_tags(ui: &Ui<Action>, play: &Play) -> Markup {
    let (cx, snakes) = (ui.cx, &play.game().board().snakes);
    html! {
        @for (index, snake) in snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive()) {
            @let (left, top) = head_position(ui, play, index);
            span.tag.pill style=(format!("left:{left}%;top:{top}%")) {
                (badge(snake.seat, cx.look(play.setup.rules.preset)))
                @if play.setup.drivers[snake.seat].is_some() {
                    (icon(icons::ROBOT))
                } @else if cx.device.has_touch {
                    (icon(icons::PEOPLE))
                } @else {
                    // One person alone steers with the first set, whatever the seat.
                    (words::steering_keys(if play.setup.people() > 1 { snake.seat } else { 0 }, cx))
                }
            }
        }
    }
}

fn arrows(ui: &Ui<Action>) -> Markup {
    html! {
        @for (index, dir) in Dir::ALL.into_iter().enumerate() {
            @let control = ui.on(Action::Steer(Hands::Person(0), dir));
            (control.icon_button(icons::ARROWS[index], words::DIRECTIONS[index]))
        }
    }
}

fn pilot_controls(ui: &Ui<Action>, play: &Play) -> Markup {
    html! {
        div.controls.pill {
            @if play.is_piloted() {
                @let route = ui.toggle(Setting::Route).pressed(ui.cx.is_on(Setting::Route));
                (board::speed(ui, play.speed, Action::Speed))
                (route.tile(icons::ROUTE, text!("Route", "路线")))
                (ui.on(Action::TogglePilot).tile(icons::PEOPLE, text!("Take over", "我来开")))
            } @else {
                (paused::help(ui))
            }
        }
    }
}
