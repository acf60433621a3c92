//! The play screen: score, board and controls.

use maud::{Markup, html};

use super::phases::COUNTDOWN_MS;
use super::{Action, Phase, Play, panels, result};
use crate::app::controls::Hands;
use crate::app::setup::names;
use crate::app::storage::{Setting, TIME_TO_WIN};
use crate::app::ui::widgets::{badge, figure, icon};
use crate::app::ui::{Ui, board, icons, verdict, words};
use crate::engine::{Dir, text};

pub fn screen(ui: &Ui<Action>, play: &Play) -> Markup {
    let (game, setup) = (play.game(), &play.setup);
    let figures = html! {
        @if setup.is_versus() {
            (result::scoreboard(ui, play))
        } @else {
            (figure(icons::FOOD, ui.say(words::SCORE), &game.score()))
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
        (progress(ui, play))
        @if ui.cx.is_on(Setting::Pad) && setup.people() == 1 {
            div.pad {
                @for dir in Dir::ALL {
                    (ui.on(Action::Steer(Hands::Person(0), dir)).icon_button(icons::ARROWS[dir as usize], words::DIRECTIONS[dir as usize]))
                }
            }
        }
        (stage(ui, play))
        @if play.run().replay().helped { (pilot_controls(ui, play)) }
    };
    board::screen(
        ui,
        "play",
        &names::title(&setup.rules, setup.day, ui.lang),
        [figures, buttons],
        rest,
    )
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
            div.frame {
                (board::canvas(play.game(), (!has_dialog).then_some(focus), ui.lang))
                @if let Phase::Resuming(until) = play.phase {
                    b.countdown { ((1 + ((until - ui.cx.now) * 3.0 / COUNTDOWN_MS) as u64).min(3)) }
                }
                @if play.setup.is_versus() && matches!(play.phase, Phase::Ready | Phase::Paused) {
                    (name_tags(ui, play))
                }
            }
            @match play.phase {
                Phase::Ready => (panels::ready(ui, play)),
                Phase::Paused => (panels::paused(ui, play)),
                Phase::Over(ending) if ending.is_shown => (result::panel(ui, play, ending)),
                _ => {}
            }
        }
    }
}

/// Seats change places each round, so each snake is named before it moves.
fn name_tags(ui: &Ui<Action>, play: &Play) -> Markup {
    let (cx, board) = (ui.cx, play.game().board());
    let percent = |at: u8, side: u8| (u32::from(at) * 100 + 50) / u32::from(side);
    html! {
        @for snake in board.living() {
            @let (left, top) = (percent(snake.head().x, board.grid.width), percent(snake.head().y, board.grid.height));
            span.tag style=(format!("left:{left}%;top:{top}%")) {
                (badge(snake.seat, cx.look(play.setup.rules.preset)))
                @if play.setup.drivers[snake.seat].is_some() {
                    (icon(icons::ROBOT))
                } @else if cx.device.has_touch {
                    (icon(icons::PEOPLE))
                } @else {
                    // One person alone steers with the first set, whatever the seat.
                    @let set = if play.setup.people() > 1 { snake.seat } else { 0 };
                    @for dir in [Dir::Up, Dir::Left, Dir::Down, Dir::Right] {
                        (cx.storage.settings.keys.label(set * 4 + dir as usize).trim_start_matches("Numpad"))
                    }
                }
            }
        }
    }
}

/// The goal, the lead over a ghost and the timer: those that this run has.
fn progress(ui: &Ui<Action>, play: &Play) -> Markup {
    let game = play.game();
    html! {
        div.progress {
            @if let Some(goal) = game.rules().goal().filter(|_| !play.setup.is_versus()) {
                (figure(icons::FLAG, ui.say(text!("Goal", "目标")), &format!("{}/{goal}", game.board().eaten)))
                span { (ui.fill(words::STEPS, &[&game.steps()])) }
            }
            @if let Some(other) = play.race.as_ref().and_then(|race| race.to_beat()) {
                (figure(icons::FLAG, ui.say(text!("To beat", "要超过")), &other.score()))
            }
            @if let Some(race) = play.race.as_ref().filter(|_| !play.is_over()) {
                @let lead = race.lead(game);
                @let text = match lead {
                    0 => text!("Tied", "持平"),
                    1.. => text!("{0} ahead", "领先 {0}"),
                    _ => text!("{0} behind", "落后 {0}"),
                };
                (figure(icons::GHOST, ui.say(text!("Lead over the ghost", "与影子的差距")), &ui.fill(text, &[&lead.unsigned_abs()])))
            }
            @if ui.cx.is_on(Setting::Timer) {
                (figure(icons::CLOCK, ui.say(words::TIME), &verdict::time(game.elapsed())))
                @if let Some((mine, best)) = latest_split(play) {
                    @let (class, sign) = match mine > best {
                        true => ("behind", "+"),
                        // The milestone is still to come, so the run is not ahead yet.
                        false if mine == game.elapsed() && !play.is_over() => ("soft", "−"),
                        false => ("ahead", "−"),
                    };
                    b class=(class) { (sign) (verdict::time(mine.abs_diff(best))) }
                }
            }
        }
    }
}

fn pilot_controls(ui: &Ui<Action>, play: &Play) -> Markup {
    html! {
        div.controls {
            @if play.is_piloted() {
                (board::speed(ui, play.speed, Action::Speed))
                (ui.toggle(Setting::Route).pressed(ui.cx.is_on(Setting::Route)).tile(icons::ROUTE, text!("Route", "路线")))
                (ui.on(Action::TogglePilot).tile(icons::PEOPLE, text!("Take over", "接管")))
            } @else {
                (panels::help(ui))
            }
        }
    }
}

/// This run's time and the best before it: at the next milestone once that has been missed or
/// if it is the first, and otherwise at the last one passed.
fn latest_split(play: &Play) -> Option<(u64, u64)> {
    let (game, bests) = (play.game(), &play.times_to_beat);
    let mut splits = [play.game().met_goal().then_some(game.elapsed()); TIME_TO_WIN + 1];
    splits[..TIME_TO_WIN].copy_from_slice(&game.splits());
    let mut latest = None;
    for (&mine, &best) in splits.iter().zip(bests) {
        match (mine, best) {
            (Some(mine), Some(best)) => latest = Some((mine, best)),
            (None, Some(best))
                if !play.is_over() && (latest.is_none() || game.elapsed() > best) =>
            {
                return Some((game.elapsed(), best));
            }
            _ => {}
        }
    }
    latest
}
