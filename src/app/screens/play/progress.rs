//! How a run stands against its goal, its medals, its ghost and its best times.

use maud::{Markup, html};

use super::{Action, Play, level, rival, speedrun, versus};
use crate::app::storage::{Setting, Splits};
use crate::app::ui::widgets::figure;
use crate::app::ui::{Ui, arena, icons, medals, splits, verdict, words};
use crate::engine::text;

/// Those that this run has.
pub fn row(ui: &Ui<Action>, play: &Play) -> Markup {
    let game = play.game();
    html! {
        div.progress {
            @if game.time_left().is_some() { div.pill { (arena::clock(ui, game)) } }
            @if play.setup.is_versus() {
                div.pill {
                    @if game.time_left().is_some() { small { (ui.say(arena::LENGTH)) } }
                    (versus::scoreboard(ui, play, None))
                }
            }
            @if let Some(level) = play.level() {
                (level::stars_in_reach(ui, play, level))
            } @else if let Some(goal) = game.rules().goal().filter(|_| !play.setup.is_versus()) {
                @let eaten = format!("{}/{goal}", game.board().eaten);
                div.pill {
                    (figure(icons::FLAG, ui.say(text!("Goal", "目标")), &eaten))
                    @if !(play.is_speedrun() && play.is_live()) {
                        span { (words::steps(game.steps(), ui.lang)) }
                    }
                }
            }
            @if let Some(day) = play.setup.day.filter(|_| play.counts()) {
                div.pill { (medals::marks(day, game.score(), ui.lang)) }
            }
            (rival::pill(ui, play))
            @if speedrun::shows_timer(ui, play) { div.pill { (timer(ui, play)) } }
            @if ui.cx.is_on(Setting::ShowKeys) && play.setup.people() == 1 { (speedrun::presses(play)) }
        }
    }
}

fn timer(ui: &Ui<Action>, play: &Play) -> Markup {
    html! {
        (figure(icons::CLOCK, ui.say(words::TIME), &verdict::time(play.game().elapsed())))
        @match latest_split(play) {
            Some((Some(mine), best)) => b { (splits::gap(mine, best)) },
            // The milestone is still to come, so the run is not ahead yet.
            Some((None, best)) => span.gap.soft {
                (ui.say(text!("best", "最快"))) " " (verdict::time(best))
            },
            None => {}
        }
    }
}

/// This run's time and the best before it: at the next milestone once that has been missed, and
/// otherwise at the last one passed. On the way to the first, there is only the best.
fn latest_split(play: &Play) -> Option<(Option<u64>, u64)> {
    let game = play.game();
    let mut latest = None;
    for (mine, best) in Splits::of(game).0.into_iter().zip(play.times_to_beat.to_beat().0) {
        match (mine, best) {
            (Some(_), Some(best)) => latest = Some((mine, best)),
            (None, Some(best)) if !play.is_over() && game.elapsed() > best => {
                return Some((Some(game.elapsed()), best));
            }
            (None, Some(best)) if !play.is_over() => return latest.or(Some((None, best))),
            _ => {}
        }
    }
    latest
}
