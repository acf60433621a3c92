//! How a run ended, in words.

use super::{arena, words};
use crate::app::setup::Setup;
use crate::app::storage::{FINISH, Placing, Record, Tally};
use crate::engine::{Game, Lang, Match, Pace, Rules, Text, text};

pub const BEST_TIME: Text = text!("Best", "最快");
pub const CHALLENGES_YOU: Text = text!("{0} challenges you", "{0} 向你发起挑战");
pub const NOT_COMPLETED: Text = text!("Not completed", "未过关");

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

/// The same for a record. Every run that meets a goal has its score, so the time says more.
pub fn best(record: &Record, lang: Lang) -> String {
    best_time(record, lang).unwrap_or_else(|| record.best.score.to_string())
}

/// A speedrun's best time, which stands in place of its score.
pub fn best_time(record: &Record, lang: Lang) -> Option<String> {
    let rules = &record.rules;
    let is_speedrun = rules.goal().is_some() && rules.level.is_none();
    let best = record.times.fastest[FINISH].filter(|_| is_speedrun)?;
    Some(exact_length(best.value, rules, lang))
}

/// What a challenge asks of whoever opens it.
pub fn dare(tally: Tally, rules: &Rules, lang: Lang) -> String {
    let text = match tally {
        _ if tally.has_failed_level(rules) => text!("Can you complete it?", "这一关，你能过吗？"),
        _ if tally.has_fewest_steps(rules) => text!("Can you match {0}?", "你也能 {0}解开吗？"),
        _ => text!("Can you beat {0}?", "你能胜过 {0}吗？"),
    };
    text.fill(lang, &[&result(tally, rules, lang)])
}

/// How long a run took. Turn by turn there is no clock, so its time is told in steps.
pub fn length(game: &Game, lang: Lang) -> String {
    in_steps(game.elapsed(), game.rules(), lang).unwrap_or_else(|| time(game.elapsed()))
}

/// As [`length`], to the millisecond.
pub fn exact_length(ms: u64, rules: &Rules, lang: Lang) -> String {
    in_steps(ms, rules, lang).unwrap_or_else(|| exact_time(ms))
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
