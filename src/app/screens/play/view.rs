//! The play screen: score, board and controls.

use maud::{Markup, html};

use super::{
    Action, Phase, Play, arena, boost, countdown, level, news, paused, progress, ready, result,
    sidebar, surroundings, turns, versus,
};
use crate::app::controls::Hands;
use crate::app::setup::names;
use crate::app::storage::Setting;
use crate::app::ui::widgets::figure;
use crate::app::ui::{Ui, board, icons, verdict, words};
use crate::engine::{Dir, text};

pub fn screen(ui: &Ui<Action>, play: &Play) -> Markup {
    let setup = &play.setup;
    let figures = html! {
        @if setup.is_arena() {
            (arena::figures(ui, play))
        } @else if play.level().is_some() {
            (level::goal(ui, play))
        } @else if !setup.is_versus() {
            (board::score(ui, play.game()))
            @match play.record.as_ref().and_then(|record| verdict::best_time(record, ui.lang)) {
                Some(time) => (figure(icons::CUP, ui.say(verdict::BEST_TIME), &time)),
                None => (figure(icons::CUP, ui.say(words::BEST), &play.best())),
            }
        }
    };
    let (action, picture, name) = match play.phase {
        Phase::Ready => (Action::Toggle, icons::PLAY, text!("Start", "开始")),
        Phase::Playing | Phase::Resuming(_) => (Action::Toggle, icons::PAUSE, words::PAUSE),
        Phase::Paused => (Action::Toggle, icons::PLAY, words::RESUME),
        Phase::Over(_) => (Action::ToggleResult, icons::FLAG, text!("Result", "查看结果")),
    };
    let buttons = html! {
        @if play.offers_restart() {
            (ui.on(Action::Restart).icon_button(icons::RESTART, words::RESTART))
        } @else {
            // Keeps its place, so that nothing in the bar moves.
            span.no-button {}
        }
        (ui.on(action).icon_button(picture, name))
    };
    let rest = html! {
        @if !setup.is_arena() { (progress::row(ui, play)) }
        @match play.phase {
            Phase::Ready if setup.is_arena() => (arena::ready_card(ui, play)),
            Phase::Ready => (ready::card(ui, play)),
            Phase::Paused => (paused::dialog(ui, play)),
            Phase::Over(ending) if ending.is_shown => (result::dialog(ui, play, ending)),
            _ if setup.is_arena() => div #no-panel hidden {},
            _ => (sidebar::sidebar(ui, play)),
        }
        (stage(ui, play))
        @if setup.is_arena() { (arena::overlay(ui, play)) }
        (boost::button(ui, play))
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
    board::screen(ui, "play", &title, &setup.rules, [figures, buttons], rest)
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
                @if play.setup.is_versus() { (versus::name_tags(ui, play)) }
                @if !play.setup.is_arena() { (news::comeback(ui, play)) }
                (countdown::view(ui, play))
            }
        }
    }
}

/// Where a snake's head is on the screen, in percent of the board from its left and its top.
pub fn head_position(ui: &Ui<Action>, play: &Play, snake: usize) -> (u32, u32) {
    let view = play.player.main_scene(ui.cx).orientation();
    let (head, grid) =
        (view.screen_cell(play.game().board().snakes[snake].head()), view.screen_grid());
    let percent = |at: u8, side: u8| (u32::from(at) * 100 + 50) / u32::from(side);
    (percent(head.x, grid.width), percent(head.y, grid.height))
}

fn arrows(ui: &Ui<Action>) -> Markup {
    html! {
        @for (index, dir) in Dir::ALL.into_iter().enumerate() {
            @let control = ui.on(Action::SteerByTouch(Hands::Person(0), dir));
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
                @if !play.setup.is_arena() { (route.tile(icons::ROUTE, text!("Route", "路线"))) }
                (ui.on(Action::TogglePilot).tile(icons::PEOPLE, text!("Take over", "我来开")))
            } @else {
                @if play.setup.is_arena() { (paused::autopilot(ui)) } @else { (paused::help(ui, play)) }
            }
        }
    }
}
