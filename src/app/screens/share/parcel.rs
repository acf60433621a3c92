//! The texts that stand for what is shared.

use crate::app::setup::{Date, Setup, daily, is_arena, names};
use crate::app::shell::{Context, Shareable, links};
use crate::app::storage::Tally;
use crate::app::ui::{arena, verdict, words};
use crate::engine::code::{LINK_LETTERS, link};
use crate::engine::{Game, Pace, Replay, Text, text};

const MESSAGE: Text = text!("Message", "分享文案");
pub const LINK: Text = text!("Link", "链接");
const RESULT: Text = text!("Result", "成绩");
pub const AS_TEXT: Text = text!("As text", "文本");
pub const CODE: Text = text!("Code", "分享码");

pub struct Parcel {
    pub title: Text,
    pub file_name: &'static str,
    /// Each with its label. The first is what is sent; the last is what goes in a file.
    pub texts: Vec<(Text, String)>,
    /// The HTML that embeds it.
    pub iframe: Option<String>,
}

impl Parcel {
    /// `end` is a run's last position, once that is known.
    pub fn new(shareable: &Shareable, end: Option<&Game>, cx: &mut Context) -> Self {
        let mut iframe = None;
        let (title, file_name, texts) = match shareable {
            Shareable::Run(replay, result) => {
                let link = links::to_run(replay, cx);
                iframe = link.as_ref().map(|link| links::iframe(link, "贪吃蛇 Snake"));
                let link = link.map_or_else(|| (CODE, replay.code()), |link| (LINK, link));
                let first = match *result {
                    Some((day, score)) => daily_result(day, score, cx),
                    None if is_arena(&replay.rules) => (MESSAGE, arena_message(replay, end, cx)),
                    None => (MESSAGE, sentence(replay, end, cx) + "\n" + &link.1),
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

    /// The name of the button that copies one of the texts.
    pub fn copy_name(&self, index: usize) -> Text {
        match self.texts[index].0 {
            name if name == LINK => text!("Copy link", "复制链接"),
            name if name == CODE => text!("Copy code", "复制分享码"),
            name if name == AS_TEXT => text!("Copy text", "复制文本"),
            _ => text!("Copy message", "复制分享文案"),
        }
    }

    pub fn is_too_long_to_send(&self) -> bool {
        let link = self.texts.iter().find(|(name, _)| [LINK, CODE].contains(name));
        // An arena's message is short, however long its replay.
        link.into_iter().chain([&self.texts[0]]).all(|(_, text)| text.len() > LINK_LETTERS)
    }
}

/// The score or time and the rules, in words that are true whoever played the run.
fn sentence(replay: &Replay, end: Option<&Game>, cx: &Context) -> String {
    let (lang, rules) = (cx.lang(), &replay.rules);
    let title = names::title(rules, daily::date_of(replay, cx.today()), lang);
    let game = format!("{title} · {}", names::details(rules, lang));
    if let Some(end) = end.filter(|end| rules.players > 1 && end.outcome().is_some()) {
        let text = text!("🐍 Snake versus ({0}): {1}", "🐍 贪吃蛇对战（{0}）：{1}");
        return text.fill(lang, &[&game, &verdict::headline(end, None, lang)]);
    }
    let (challenge, tally) = (cx.challenge.as_ref(), end.map(Tally::of));
    let is_answer = challenge.is_some_and(|it| it.is_tried_by(replay) && !it.is_run(replay));
    let is_finished = tally.is_some_and(|it| it.is_finished);
    let text = match tally {
        Some(_) if rules.players > 1 => text!("A round of Snake ({0}).", "贪吃蛇对战（{0}）。"),
        None => text!("A game of Snake ({0}).", "一局贪吃蛇（{0}）。"),
        Some(it) if it.has_failed_level(rules) && is_answer => text!(
            "🐍 My answer to your challenge: I did not complete it ({0}).",
            "🐍 你的挑战我接了，可惜没能过关（{0}）。"
        ),
        Some(it) if it.has_failed_level(rules) => text!(
            "🐍 Not completed in Snake ({0}). Can you do it?",
            "🐍 贪吃蛇这一关没能过（{0}），你能过吗？"
        ),
        Some(_) if is_finished && replay.helped => text!(
            "🐍 Finished in {1} in Snake, with help ({0}).",
            "🐍 贪吃蛇 {1} 达成目标，用了辅助（{0}）。"
        ),
        Some(_) if is_finished && is_answer => text!(
            "🐍 My answer to your challenge: {1} ({0}). Your turn!",
            "🐍 你的挑战我接了：用了 {1}（{0}）。该你了！"
        ),
        Some(it) if it.has_fewest_steps(rules) => text!(
            "🐍 Solved in {1} in Snake ({0}). Can you match that?",
            "🐍 贪吃蛇 {1}解开（{0}），你也能做到吗？"
        ),
        Some(_) if is_finished && rules.pace == Pace::Turns => text!(
            "🐍 Solved in {1} in Snake ({0}). Can you beat that?",
            "🐍 贪吃蛇 {1}解开（{0}），你要几步？"
        ),
        Some(_) if is_finished => text!(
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

/// A replay of twenty snakes is too long for a chat, so the link opens the same arena to play.
fn arena_message(replay: &Replay, end: Option<&Game>, cx: &Context) -> String {
    let lang = cx.lang();
    let game = names::details(&replay.rules, lang);
    let Some(end) = end else {
        return text!("A run in Snake's arena ({0}).", "一局贪吃蛇大乱斗（{0}）。")
            .fill(lang, &[&game]);
    };
    let facts = arena::summary(end, lang).unwrap_or_default().join(text!(", ", "，").get(lang));
    let text = match replay.helped {
        true => text!(
            "🐍 Snake arena, with help ({0}): {1}.",
            "🐍 贪吃蛇大乱斗（{0}），用了辅助：{1}。"
        ),
        false => text!(
            "🐍 Snake arena ({0}): {1}. Can you grow longer?",
            "🐍 贪吃蛇大乱斗（{0}）：{1}。你能超过我吗？"
        ),
    };
    let link = links::to_claim(replay, None, Tally::of(end), cx).unwrap_or_default();
    format!("{}\n{link}", text.fill(lang, &[&game, &facts])).trim_end().to_owned()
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
