//! The texts that stand for what is shared.

use crate::app::setup::{Date, Setup, names};
use crate::app::shell::{Context, Shareable};
use crate::app::ui::words;
use crate::engine::code::{LINK_LETTERS, link};
use crate::engine::{Text, text};

const LINK: Text = text!("Link", "链接");
const RESULT: Text = text!("Result", "成绩");
const AS_TEXT: Text = text!("As text", "文本");
const CODE: Text = text!("Code", "分享码");

pub struct Parcel {
    pub title: Text,
    pub file_name: &'static str,
    /// Each with its label. The first is what is sent; the last is what goes in a file.
    pub texts: Vec<(Text, String)>,
}

impl Parcel {
    pub fn new(shareable: Shareable, cx: &mut Context) -> Self {
        let (title, file_name, texts) = match shareable {
            Shareable::Run(replay, result) => {
                let result = result.map(|(day, score)| daily_result(day, score, cx));
                let texts = result.into_iter().chain([link_to("replay", replay.code(), cx)]);
                (text!("Share this run", "分享这一局"), "snake-replay.txt", texts.collect())
            }
            Shareable::Day(day) => {
                let result = daily_result(day, cx.daily_best(day).unwrap_or(0), cx);
                (text!("Share your result", "分享成绩"), "snake-daily.txt", vec![result])
            }
            Shareable::Level(level) => {
                let texts = vec![link_to("level", level.code(), cx), (AS_TEXT, level.to_string())];
                (text!("Share this level", "分享关卡"), "snake-level.txt", texts)
            }
            Shareable::Backup => {
                (words::BACK_UP, "snake-backup.txt", vec![(AS_TEXT, cx.storage.backup())])
            }
        };
        Self { title, file_name, texts }
    }

    pub fn is_too_long_to_send(&self) -> bool {
        let (first, last) = (&self.texts[0], &self.texts[self.texts.len() - 1]);
        // A day's result is short, but the run that comes with it may not be.
        if first.0 == RESULT { last } else { first }.1.len() > LINK_LETTERS
    }
}

/// A game that runs from disk has no address, and gives the bare code.
fn link_to(option: &str, code: String, cx: &Context) -> (Text, String) {
    match &cx.device.site {
        Some(site) => (LINK, link(site, option, &code)),
        None => (CODE, code),
    }
}

fn daily_result(day: Date, score: u64, cx: &Context) -> (Text, String) {
    let (lang, streak) = (cx.lang(), cx.streak());
    let twists = names::twists(Setup::daily(day).rules.twists, lang);
    let mut result = text!("Snake daily {0}\n{1}\n🍎 {2}", "贪吃蛇每日挑战 {0}\n{1}\n🍎 {2}")
        .fill(lang, &[&day, &twists, &score]);
    // A streak belongs to today, and says nothing of another day.
    if streak > 1 && day == cx.today() {
        result += &text!("  🔥 {0} days in a row", "  🔥 连续 {0} 天").fill(lang, &[&streak]);
    }
    let site = cx.device.site.as_deref().unwrap_or_default();
    (RESULT, result + "\n" + &link(site, "daily", &day.to_string()))
}
