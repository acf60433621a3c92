//! How a run stands against its goal, its medals, its ghost and its best times.

use maud::{Markup, html};

use super::race::Race;
use super::{Action, Play, level, speedrun, versus};
use crate::app::shell::Target;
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
            @if let Some(race) = &play.race { div.pill { (against_ghost(ui, play, race)) } }
            (claim(ui, play))
            @if speedrun::shows_timer(ui, play) { div.pill { (timer(ui, play)) } }
            @if ui.cx.is_on(Setting::ShowKeys) && play.setup.people() == 1 { (speedrun::presses(play)) }
        }
    }
}

/// For a challenge that came without its run.
pub fn claim(ui: &Ui<Action>, play: &Play) -> Markup {
    html! {
        @if let Some(challenge) = play.challenge(ui.cx) {
            @if let Target::Claim { tally, helped, .. } = challenge.target {
                div.pill { span {
                    @match (&challenge.by, tally.is_finished) {
                        (Some(name), _) if play.setup.is_arena() => {
                            (ui.fill(text!("Beat {0}'s greatest length:", "挑战 {0} 的最大长度："), &[name]))
                        },
                        (None, _) if play.setup.is_arena() => {
                            (ui.say(text!("Greatest length to beat:", "对手的最大长度：")))
                        },
                        (Some(name), true) => (ui.fill(text!("{0} finished in", "{0} 用了"), &[name])),
                        (Some(name), false) => (ui.fill(text!("{0} scored", "{0} 的成绩"), &[name])),
                        (None, _) => (ui.say(text!("To beat", "对手成绩"))),
                    }
                    " " b { (verdict::result(tally, &play.setup.rules, ui.lang)) }
                    @if helped { " " span.marked { (ui.say(words::WITH_HELP)) } }
                    (splits::marks(challenge.marks, ui.lang))
                } }
            }
        }
    }
}

fn against_ghost(ui: &Ui<Action>, play: &Play, race: &Race) -> Markup {
    let lead = race.lead(play.game());
    let (class, text) = match lead {
        0 => ("", text!("Tied", "持平")),
        1.. => ("ahead", text!("{0} ahead", "领先 {0}")),
        _ => ("behind", text!("{0} behind", "落后 {0}")),
    };
    html! {
        @if let Some(other) = race.to_beat() {
            @let result = verdict::result(other, &play.setup.rules, ui.lang);
            span { (ui.say(text!("To beat", "对手成绩"))) " " b { (result) } }
        }
        // The lead is over the ghost at this moment, and means nothing once the run is over.
        @if !play.is_over() {
            @let lead = ui.fill(text, &[&lead.unsigned_abs()]);
            span.lead.(class) { (figure(icons::GHOST, ui.say(text!("Right now", "此刻")), &lead)) }
        }
    }
}

fn timer(ui: &Ui<Action>, play: &Play) -> Markup {
    let elapsed = play.game().elapsed();
    html! {
        (figure(icons::CLOCK, ui.say(words::TIME), &verdict::time(elapsed)))
        @if let Some((mine, best)) = latest_split(play) {
            @let (class, sign) = match mine > best {
                true => ("behind", "+"),
                // The milestone is still to come, so the run is not ahead yet.
                false if mine == elapsed && !play.is_over() => ("soft", "−"),
                false => ("ahead", "−"),
            };
            b class=(class) { (sign) (verdict::time(mine.abs_diff(best))) }
        }
    }
}

/// This run's time and the best before it: at the next milestone once that has been missed or
/// if it is the first, and otherwise at the last one passed.
fn latest_split(play: &Play) -> Option<(u64, u64)> {
    let game = play.game();
    let mut latest = None;
    for (mine, best) in Splits::of(game).0.into_iter().zip(play.times_to_beat.to_beat().0) {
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
