//! What a game of versus adds to the board: the score of the match, and who is who.

use maud::{Markup, html};

use super::view::head_position;
use super::{Action, Phase, Play};
use crate::app::controls::KEY_SETS;
use crate::app::setup::Setup;
use crate::app::ui::widgets::{badge, icon};
use crate::app::ui::{Ui, arena, icons, verdict, words};
use crate::engine::{Match, Snake, text};

/// A snake that has come back is pointed out for this long.
const RETURN_TAG_MS: u64 = 1500;

impl Play {
    pub fn is_between_rounds(&self) -> bool {
        self.phase == Phase::Ready && self.setup.wins.iter().any(|&wins| wins > 0)
    }
}

/// Each seat's rounds, or its length in a timed match, with a trophy for `champion`.
pub fn scoreboard(ui: &Ui<Action>, play: &Play, champion: Option<usize>) -> Markup {
    let setup = &play.setup;
    let is_timed = setup.rules.match_kind == Match::Timed;
    html! {
        @for (seat, &wins) in setup.wins.iter().enumerate().take(setup.rules.players) {
            @let name = verdict::seat_name(seat, Some(setup), ui.lang);
            @let length = play.game().standing(seat).length;
            @let wait = arena::seconds_to_return(play.game(), seat).filter(|_| !play.is_over());
            @let text = match (is_timed, wait) {
                (true, Some(_)) => text!("{0}: back in {3}", "{0}：{3} 秒后复活"),
                (true, None) => text!("{0}: length {2}", "{0}：{2} 节"),
                (false, _) => text!("{0}: {1} won", "{0}：赢 {1} 回合"),
            };
            span.wins role="img" aria-label=(ui.fill(text, &[&name, &wins, &length, &wait.unwrap_or(0)])) {
                (badge(seat, ui.cx.look(setup.rules.preset)))
                @if let Some(seconds) = wait {
                    b.length.behind { (icon(icons::CLOCK)) (ui.fill(text!("{0} s", "{0} 秒"), &[&seconds])) }
                } @else if is_timed {
                    b.length { (icon(icons::SNAKE)) (length) }
                } @else {
                    @for round in 0..setup.rounds_to_win() { i.won[round < wins] {} }
                }
                @if champion == Some(seat) { mark { (icon(icons::CUP)) } }
            }
        }
    }
}

/// Seats change places each round, so each snake is named before it moves, and as it comes back.
pub fn name_tags(ui: &Ui<Action>, play: &Play) -> Markup {
    let game = play.game();
    let rows = play.player.main_scene(ui.cx).orientation().screen_grid().height;
    let is_still = !matches!(play.phase, Phase::Playing | Phase::Over(_));
    let is_back = |snake: &Snake| {
        let is_new = snake.born > 0 && game.elapsed() < snake.born + RETURN_TAG_MS;
        is_new && play.setup.drivers[snake.seat].is_none() && !play.is_over()
    };
    html! {
        @for (index, snake) in game.board().snakes.iter().enumerate() {
            @if snake.is_alive() && (is_still || is_back(snake)) {
                @let (left, top) = head_position(ui, play, index);
                span.tag.pill style=(format!("left:{left}%;top:calc({top}% - 70% / {rows})")) {
                    (badge(snake.seat, ui.cx.look(play.setup.rules.preset)))
                    @if is_still { (driver(ui, &play.setup, snake.seat)) }
                }
            }
        }
    }
}

fn driver(ui: &Ui<Action>, setup: &Setup, seat: usize) -> Markup {
    // One person alone has the first two sets of keys, whatever the seat.
    let (steering, boost) = if setup.people() > 1 { (seat, seat) } else { (0, 1) };
    html! {
        @if setup.drivers[seat].is_some() {
            (icon(icons::ROBOT))
        } @else if ui.cx.device.has_touch {
            (icon(icons::PEOPLE))
        } @else {
            @for key in words::steering_labels(steering, ui.cx) { kbd { (key) } " " }
            @if setup.rules.boost {
                (icon(icons::BOLT)) kbd { (ui.cx.storage.settings.keys.label(KEY_SETS[boost].boost)) }
            }
        }
    }
}

/// Whose part of a touch screen is whose. It stays the same while the snakes change corners.
pub fn parts_of_the_screen(ui: &Ui<Action>, setup: &Setup) -> Markup {
    let halves = [
        (text!("Left", "左半屏"), text!("Bottom", "下半屏")),
        (text!("Right", "右半屏"), text!("Top", "上半屏")),
    ];
    let corners = [
        text!("Bottom left", "左下角"),
        text!("Top left", "左上角"),
        text!("Top right", "右上角"),
        text!("Bottom right", "右下角"),
    ];
    html! {
        p.halves.corners[setup.people() > 2] {
            @for (person, seat) in setup.seats_of_people().enumerate() {
                span {
                    (badge(seat, ui.cx.look(setup.rules.preset)))
                    @if setup.people() > 2 {
                        (ui.say(corners[person]))
                    } @else {
                        span.wide { (ui.say(halves[person].0)) }
                        span.tall { (ui.say(halves[person].1)) }
                    }
                }
            }
        }
    }
}
