//! The texts that stand for what is shared.

use crate::app::setup::{Date, Setup, daily, names};
use crate::app::shell::{Context, Shareable, links};
use crate::app::storage::Tally;
use crate::app::ui::{verdict, words};
use crate::engine::code::{LINK_LETTERS, link};
use crate::engine::{Pace, Replay, Text, text};

const MESSAGE: Text = text!("Message", "分享文案");
const LINK: Text = text!("Link", "链接");
const RESULT: Text = text!("Result", "成绩");
const AS_TEXT: Text = text!("As text", "文本");
const CODE: Text = text!("Code", "分享码");

pub struct Parcel {
    pub title: Text,
    pub file_name: &'static str,
    /// Each with its label. The first is what is sent; the last is what goes in a file.
    pub texts: Vec<(Text, String)>,
    /// The HTML that embeds it.
    pub iframe: Option<String>,
}

impl Parcel {
    /// `tally` is a run's, once that is known.
    pub fn new(shareable: &Shareable, tally: Option<Tally>, cx: &mut Context) -> Self {
        let mut iframe = None;
        let (title, file_name, texts) = match shareable {
            Shareable::Run(replay, result) => {
                let link = links::to_run(replay, cx);
                iframe = link.as_ref().map(|link| links::iframe(link, "贪吃蛇 Snake"));
                let link = link.map_or_else(|| (CODE, replay.code()), |link| (LINK, link));
                let first = match *result {
                    Some((day, score)) => daily_result(day, score, cx),
                    None => (MESSAGE, sentence(replay, tally, cx) + "\n" + &link.1),
                };
                (text!("Share this run", "分享这一局"), "snake-replay.txt", vec![first, link])
            }
            &Shareable::Day(day) => {
                let result = daily_result(day, cx.daily_best(day).unwrap_or(0), cx);
                (text!("Share your result", "分享成绩"), "snake-daily.txt", vec![result])
            }
            Shareable::Level(level) => {
                let link = match &cx.device.site {
                    Some(site) => (LINK, link(site, "level", &level.code())),
                    None => (CODE, level.code()),
                };
                let texts = vec![link, (AS_TEXT, level.to_string())];
                (text!("Share this level", "分享关卡"), "snake-level.txt", texts)
            }
            Shareable::Backup => {
                (words::BACK_UP, "snake-backup.txt", vec![(AS_TEXT, cx.storage.backup())])
            }
        };
        Self { title, file_name, texts, iframe }
    }

    /// The name of the button that copies one of the later texts.
    pub fn copy_name(&self, index: usize) -> Text {
        match self.texts[index].0 {
            name if name == LINK => text!("Copy link", "复制链接"),
            name if name == CODE => text!("Copy code", "复制分享码"),
            _ => text!("Copy text", "复制文本"),
        }
    }

    pub fn is_too_long_to_send(&self) -> bool {
        let link = self.texts.iter().find(|(name, _)| [LINK, CODE].contains(name));
        link.unwrap_or(&self.texts[0]).1.len() > LINK_LETTERS
    }
}

/// The score or time and the rules, in words that are true whoever played the run.
fn sentence(replay: &Replay, tally: Option<Tally>, cx: &Context) -> String {
    let (lang, rules) = (cx.lang(), &replay.rules);
    let title = names::title(rules, daily::date_of(replay, cx.today()), lang);
    let game = format!("{title} · {}", names::details(rules, lang));
    let challenge = cx.challenge.as_ref();
    let is_answer = challenge.is_some_and(|it| it.is_tried_by(replay) && !it.is_run(replay));
    let is_timed = tally.is_some_and(|it| it.is_finished);
    let text = match tally {
        Some(_) if rules.players > 1 => text!("A round of Snake ({0}).", "贪吃蛇对战（{0}）。"),
        None => text!("A game of Snake ({0}).", "一局贪吃蛇（{0}）。"),
        Some(_) if is_timed && replay.helped => text!(
            "🐍 Finished in {1} in Snake, with help ({0}).",
            "🐍 贪吃蛇 {1} 达成目标，用了辅助（{0}）。"
        ),
        Some(_) if is_timed && is_answer => text!(
            "🐍 My answer to your challenge: {1} ({0}). Your turn!",
            "🐍 你的挑战我接了：用了 {1}（{0}）。该你了！"
        ),
        Some(_) if is_timed && rules.pace == Pace::Turns => text!(
            "🐍 Solved in {1} in Snake ({0}). Can you match that?",
            "🐍 贪吃蛇 {1}解开（{0}），你要几步？"
        ),
        Some(_) if is_timed => text!(
            "🐍 Finished in {1} in Snake ({0}). Can you go faster?",
            "🐍 贪吃蛇 {1} 达成目标（{0}），你能更快吗？"
        ),
        Some(_) if replay.helped => {
            text!("🐍 Scored {1} in Snake, with help ({0}).", "🐍 贪吃蛇 {1} 分，用了辅助（{0}）。")
        }
        Some(_) if is_answer => text!(
            "🐍 My answer to your challenge: {1} ({0}). Your turn!",
            "🐍 你的挑战我接了：{1} 分（{0}）。该你了！"
        ),
        Some(_) => {
            text!(
                "🐍 Scored {1} in Snake ({0}). Can you beat it?",
                "🐍 贪吃蛇 {1} 分（{0}），你能超过吗？"
            )
        }
    };
    text.fill(lang, &[&game, &tally.map(|it| verdict::result(it, rules, lang)).unwrap_or_default()])
}

fn daily_result(day: Date, score: u64, cx: &Context) -> (Text, String) {
    let (lang, streak) = (cx.lang(), cx.streak());
    let twists = names::twists(Setup::daily(day).rules.twists, lang);
    let mut result = text!("Snake daily {0}\n{1}\n🍎 {2}", "贪吃蛇每日挑战 {0}\n{1}\n🍎 {2}")
        .fill(lang, &[&day, &twists, &score]);
    if let Some(medal) = daily::medal(day, score) {
        result += &format!("  🏅 {}", medal.title().get(lang));
    }
    // A streak belongs to today, and says nothing of another day.
    if streak > 1 && day == cx.today() {
        result += &text!("  🔥 {0} days in a row", "  🔥 连续 {0} 天").fill(lang, &[&streak]);
    }
    (RESULT, result + "\n" + &links::to_day(day, score, cx))
}
