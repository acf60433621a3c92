//! Something on its way out of the game: a replay, a level, a daily result or a backup.

use super::context::Context;
use super::date::Date;
use super::plan::Plan;
use super::play::Play;
use super::{daily, naming};
use crate::engine::code::{LINK_LETTERS, link};
use crate::engine::{Level, Replay, Text, text};

/// A longer text holds up the page as it is laid out, so it waits to be asked for.
const SHOWN_BYTES: usize = 200_000;

pub struct Share {
    pub title: Text,
    pub file_name: &'static str,
    /// The first is what is sent; the last is what goes in a file.
    pub texts: Vec<(Text, String)>,
    pub shows_long_texts: bool,
}

const LINK: Text = text!("Link", "链接");
const RESULT: Text = text!("Result", "成绩");
const AS_TEXT: Text = text!("As text", "文本");
const CODE: Text = text!("Code", "分享码");

impl Share {
    fn new(title: Text, file_name: &'static str, label: Text, text: String) -> Box<Self> {
        let mut share =
            Box::new(Self { title, file_name, texts: Vec::new(), shows_long_texts: false });
        share.texts.insert(0, (label, text));
        share
    }

    fn of_code(
        title: Text,
        file_name: &'static str,
        name: &str,
        code: &str,
        cx: &Context,
    ) -> Box<Self> {
        match &cx.device.site {
            Some(site) => Self::new(title, file_name, LINK, link(site, name, code)),
            None => Self::new(title, file_name, CODE, code.to_owned()),
        }
    }

    pub fn of_replay(replay: &Replay, cx: &Context) -> Box<Self> {
        let title = text!("Share this run", "分享这一局");
        Self::of_code(title, "snake-replay.txt", "replay", &replay.code(), cx)
    }

    pub fn of_play(play: &Play, cx: &Context) -> Box<Self> {
        let mut share = Self::of_replay(play.run.replay(), cx);
        if let Some(day) = play.plan.day.filter(|_| play.is_over() && play.counts()) {
            share.texts.insert(0, (RESULT, daily_result(day, play.game().score(), cx)));
        }
        share
    }

    /// A day's best result.
    pub fn of_day(day: Date, cx: &Context) -> Box<Self> {
        let best = daily::best(&cx.storage, day).unwrap_or(0);
        let title = text!("Share your result", "分享成绩");
        Self::new(title, "snake-daily.txt", RESULT, daily_result(day, best, cx))
    }

    pub fn of_level(level: &Level, cx: &Context) -> Box<Self> {
        let title = text!("Share this level", "分享关卡");
        let mut share = Self::of_code(title, "snake-level.txt", "level", &level.code(), cx);
        share.texts.insert(1, (AS_TEXT, format!("{level}")));
        share
    }

    pub fn of_backup(cx: &mut Context) -> Box<Self> {
        Self::new(text!("Back up", "备份"), "snake-backup.txt", AS_TEXT, cx.storage.backup())
    }

    pub fn is_too_long_to_send(&self) -> bool {
        let (first, last) = (&self.texts[0], &self.texts[self.texts.len() - 1]);
        // A day's result is short, but the run that comes with it may not be.
        if first.0 == RESULT { last } else { first }.1.len() > LINK_LETTERS
    }

    pub fn shows(&self, text: &str) -> bool {
        self.shows_long_texts || text.len() <= SHOWN_BYTES
    }
}

fn daily_result(day: Date, score: u64, cx: &Context) -> String {
    let lang = cx.lang();
    let twists = naming::twists(&Plan::daily(day).rules, lang);
    let mut result = text!("Snake daily {0}\n{1}\n🍎 {2}", "贪吃蛇每日挑战 {0}\n{1}\n🍎 {2}")
        .fill(lang, &[&day, &twists, &score]);
    let streak = daily::streak(&cx.storage, cx.today());
    if streak > 1 {
        result += &text!("  🔥 {0} days in a row", "  🔥 连续 {0} 天").fill(lang, &[&streak]);
    }
    let site = cx.device.site.as_deref().unwrap_or_default();
    result + "\n" + &link(site, "daily", &format!("{day}"))
}
