//! Times as a speedrunner reads them: splits to the millisecond, and the marks on a run.

use maud::{Markup, html};

use super::{Ui, verdict};
use crate::app::setup::{Date, names};
use crate::app::storage::{FINISH, Marks, Splits, Times};
use crate::engine::{Game, Lang, MILESTONES, Pace, Replay, Rules, text};

/// What a split is called in the first column.
pub fn name(index: usize, rules: &Rules, lang: Lang) -> String {
    match MILESTONES.get(index).copied().or(rules.aim().foods) {
        Some(foods) => foods.to_string(),
        None => text!("All", "填满").get(lang).to_owned(),
    }
}

fn time(ms: Option<u64>) -> String {
    ms.map_or_else(|| "–".to_owned(), verdict::exact_time)
}

/// Ahead of a time or behind it. Under a minute, only the seconds are given.
pub fn gap(mine: u64, best: u64) -> Markup {
    let (class, sign) = match mine.cmp(&best) {
        std::cmp::Ordering::Less => ("ahead", "−"),
        std::cmp::Ordering::Equal => ("soft", "±"),
        std::cmp::Ordering::Greater => ("behind", "+"),
    };
    let ms = mine.abs_diff(best);
    let size = match ms {
        ..60_000 => format!("{}.{:03}", ms / 1000, ms % 1000),
        _ => verdict::exact_time(ms),
    };
    html! { small.gap.(class) { (sign) (size) } }
}

/// A run's splits and segments, each over its gap to the best. One that the run has not reached
/// shows the best in its place.
pub fn table(game: &Game, bests: &Times, lang: Lang) -> Markup {
    let (rules, splits, to_beat) = (game.rules(), Splits::of(game), bests.to_beat());
    let segments = splits.segments(rules);
    let cell = |mine: Option<u64>, best: Option<u64>| match (mine, best) {
        (Some(mine), best) => html! {
            td { b { (time(Some(mine))) } @if let Some(best) = best { " " (gap(mine, best)) } }
        },
        (None, Some(_)) => html! {
            td.soft { (time(best)) " " small { (text!("best", "最快").get(lang)) } }
        },
        (None, None) => html! { td.soft { (time(None)) } },
    };
    let mut headings = vec![text!("Foods", "吃到"), text!("Time", "用时")];
    headings.extend(has_segments(rules).then_some(text!("Segment", "分段")));
    html! {
        table.splits {
            tr { @for heading in headings { th scope="col" { (heading.get(lang)) } } }
            @for index in Splits::indices(rules) {
                tr {
                    th scope="row" { (name(index, rules, lang)) }
                    (cell(splits.0[index], to_beat.0[index]))
                    @if has_segments(rules) {
                        (cell(segments.0[index], bests.segments[index].map(|best| best.value)))
                    }
                }
            }
        }
    }
}

/// With one split, the only segment would be the whole run.
fn has_segments(rules: &Rules) -> bool {
    Splits::indices(rules).next() != Some(FINISH)
}

/// The time that the best segments would make together, if that is more than one.
pub fn sum_of_best(rules: &Rules, bests: &Times) -> Option<u64> {
    let segments = Splits::indices(rules).map(|index| Some(bests.segments[index]?.value));
    segments.sum::<Option<u64>>().filter(|_| has_segments(rules))
}

/// Nothing for a clean run.
pub fn marks(marks: Marks, lang: Lang) -> Markup {
    html! {
        @if marks.was_paused { " " span.marked { (text!("Was paused", "暂停过").get(lang)) } }
        @if marks.knew_food { " " span.marked { (text!("Food known", "食物已知").get(lang)) } }
    }
}

/// All that a watcher needs to judge a run: its whole rules, its marks and its splits so far.
pub fn category<A>(
    ui: &Ui<A>,
    replay: &Replay,
    day: Option<Date>,
    run_marks: Marks,
    end: &Game,
) -> Markup {
    let (rules, lang) = (&replay.rules, ui.lang);
    html! {
        div {
            h2 { (names::title(rules, day, lang)) }
            p.soft {
                (names::all_details(rules, lang)) " · "
                (ui.fill(text!("seed {0}", "种子 {0}"), &[&replay.seed]))
                (marks(run_marks, lang))
            }
        }
        @if rules.players == 1 && rules.pace == Pace::Live { (table(end, &Times::default(), lang)) }
    }
}
