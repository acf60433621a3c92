//! How a run ended, in words.

use super::{arena, words};
use crate::app::setup::Setup;
use crate::app::storage::{Placing, Tally};
use crate::engine::{Game, Lang, Match, Pace, Rules, text};

pub fn seat_name(seat: usize, setup: Option<&Setup>, lang: Lang) -> String {
    let name = match setup.and_then(|setup| setup.drivers[seat]) {
        Some(_) => text!("Computer {0}", "电脑 {0}"),
        None => words::PLAYER,
    };
    name.fill(lang, &[&(seat + 1)])
}

pub fn headline(game: &Game, setup: Option<&Setup>, lang: Lang) -> String {
    if let Some(Placing { rank: Some(rank), .. }) = Placing::of(game) {
        return arena::rank_among(rank, game, lang);
    }
    let is_timed = game.rules().match_kind == Match::Timed;
    if let Some(seat) = game.winner() {
        let text = match is_timed || setup.and_then(Setup::champion).is_some() {
            true => text!("{0} wins the match!", "{0} 赢得比赛！"),
            false => text!("{0} wins the round", "{0} 赢下本回合"),
        };
        return text.fill(lang, &[&seat_name(seat, setup, lang)]);
    }
    let text = match game.told() {
        Some(_) if game.met_goal() && game.rules().level.is_some() => {
            text!("Level complete!", "过关！")
        }
        Some(told) => told,
        None => text!("The replay ends here", "回放到此结束"),
    };
    text.get(lang).to_owned()
}

/// The one figure that stands for a run: its time to the goal, or else its score.
pub fn result(tally: Tally, rules: &Rules, lang: Lang) -> String {
    tally.finish().map_or_else(|| tally.score.to_string(), |ms| exact_length(ms, rules, lang))
}

/// How long a run took. Turn by turn there is no clock, so its time is told in steps.
pub fn length(game: &Game, lang: Lang) -> String {
    in_steps(game.elapsed(), game.rules(), lang).unwrap_or_else(|| time(game.elapsed()))
}

/// As [`length`], to the millisecond.
pub fn exact_length(ms: u64, rules: &Rules, lang: Lang) -> String {
    in_steps(ms, rules, lang).unwrap_or_else(|| exact_time(ms))
}

/// How much longer one run took than another.
pub fn margin(ms: u64, rules: &Rules, lang: Lang) -> String {
    let seconds = format!("{}.{:03}", ms / 1000, ms % 1000);
    in_steps(ms, rules, lang).unwrap_or_else(|| text!("{0} s", "{0} 秒").fill(lang, &[&seconds]))
}

fn in_steps(ms: u64, rules: &Rules, lang: Lang) -> Option<String> {
    (rules.pace == Pace::Turns).then(|| words::steps(ms / u64::from(rules.tick), lang))
}

/// Minutes, seconds and tenths.
pub fn time(ms: u64) -> String {
    format!("{}:{:02}.{}", ms / 60_000, ms / 1000 % 60, ms / 100 % 10)
}

/// Minutes, seconds and milliseconds.
pub fn exact_time(ms: u64) -> String {
    format!("{}:{:02}.{:03}", ms / 60_000, ms / 1000 % 60, ms % 1000)
}
