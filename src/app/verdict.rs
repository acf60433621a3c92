//! How a run ended, in words.

use super::plan::Plan;
use super::play::{Phase, Play};
use crate::engine::{Game, Lang, Outcome, text};

pub fn seat_name(seat: usize, plan: Option<&Plan>, lang: Lang) -> String {
    let name = match plan.and_then(|plan| plan.drivers[seat]) {
        Some(_) => text!("Computer {0}", "电脑 {0}"),
        None => text!("Player {0}", "玩家 {0}"),
    };
    name.fill(lang, &[&(seat + 1)])
}

pub fn headline(game: &Game, plan: Option<&Plan>, lang: Lang) -> String {
    let rules = game.rules();
    let text = match game.outcome() {
        Some(Outcome::Won { seat }) if rules.players > 1 => {
            let text = match plan.and_then(Plan::champion) {
                Some(_) => text!("{0} wins the match!", "{0} 赢得比赛！"),
                None => text!("{0} wins the round", "{0} 赢下本回合"),
            };
            return text.fill(lang, &[&seat_name(seat, plan, lang)]);
        }
        Some(Outcome::Won { .. }) if rules.level.is_some() => text!("Level complete!", "过关！"),
        Some(Outcome::Won { .. }) => text!("You filled the board!", "填满棋盘，大获全胜！"),
        Some(Outcome::Died(cause)) => cause.told,
        Some(Outcome::Draw) => text!("A draw", "平局"),
        Some(Outcome::Limit) => text!("The longest run possible", "已达单局步数上限"),
        None => text!("The replay ends here", "回放到此结束"),
    };
    text.get(lang).to_owned()
}

/// The result as a screen reader says it.
pub fn in_full(play: &Play, lang: Lang) -> String {
    let text = match play.phase {
        _ if play.plan.is_versus() => text!("{0}", "{0}"),
        Phase::Over(ending) if ending.is_new_best => {
            text!("{0}. Score {1}. New best!", "{0}。{1} 分，新纪录！")
        }
        _ => text!("{0}. Score {1}.", "{0}。{1} 分。"),
    };
    let headline = headline(play.game(), Some(&play.plan), lang);
    let headline = headline.strip_suffix(text!("!", "！").get(lang)).unwrap_or(&headline);
    text.fill(lang, &[&headline, &play.game().score()])
}

/// Minutes, seconds and tenths.
pub fn time(ms: u64) -> String {
    format!("{}:{:02}.{}", ms / 60_000, ms / 1000 % 60, ms / 100 % 10)
}
