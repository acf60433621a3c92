//! Names for sets of rules, as menus and records show them.

use super::{Arena, Date, is_arena};
use crate::engine::options::Key;
use crate::engine::twists::TwistSet;
use crate::engine::{Lang, Match, Options, Pace, Preset, Rules, Serving, Text, text};
use crate::pilot::Skill;

const TICK: Text = text!("{0} ms", "{0} 毫秒");

pub const TURN_BY_TURN: Text = text!("Turn by turn", "一步一动");

pub const ARENA: Text = text!("Arena", "大乱斗");

pub const SPEEDS: [(u32, Text); 5] = [
    (300, text!("Relaxed", "悠闲")),
    (200, text!("Easy", "稍慢")),
    (135, text!("Normal", "适中")),
    (90, text!("Hard", "飞快")),
    (50, text!("Insane", "极限")),
];

/// The index of the named speed that is nearest to a tick.
pub fn nearest_speed(tick: u32) -> usize {
    (0..SPEEDS.len()).min_by_key(|&index| SPEEDS[index].0.abs_diff(tick)).unwrap_or(0)
}

pub fn preset(preset: Preset) -> Text {
    match preset {
        Preset::Classic => text!("Classic", "经典"),
        Preset::Neon => text!("Neon", "霓虹"),
        Preset::Grid => text!("Grid", "方格"),
        Preset::Pixel => text!("Pixel", "像素"),
        Preset::Gentle => text!("Gentle", "轻松"),
        Preset::Arcade => text!("Arcade", "街机"),
        Preset::Tall => text!("Tall", "经典竖版"),
        Preset::Arena => ARENA,
    }
}

pub fn match_kind(kind: Match) -> Text {
    match kind {
        Match::Last => text!("Last alive", "生存赛"),
        Match::Timed => text!("3 minutes", "限时 3 分钟"),
        Match::Endless => text!("Endless", "无尽"),
    }
}

/// An arena's difficulty.
pub fn rivals(skill: Skill) -> Text {
    match skill {
        Skill::Easy => text!("Easy", "简单"),
        Skill::Fair => text!("Normal", "普通"),
        Skill::Best => text!("Hard", "困难"),
    }
}

/// What the game is: a day's, a level or a preset.
pub fn title(rules: &Rules, day: Option<Date>, lang: Lang) -> String {
    match (day, &rules.level) {
        (Some(day), _) => text!("Daily {0}", "每日挑战 {0}").fill(lang, &[&day]),
        (_, Some(level)) => level_title(level.title(lang), lang),
        _ if is_arena(rules) => ARENA.get(lang).to_owned(),
        _ if rules.players > 1 => text!("Versus", "对战").get(lang).to_owned(),
        _ => preset(rules.preset).get(lang).to_owned(),
    }
}

pub fn level_title(name: &str, lang: Lang) -> String {
    if name.is_empty() { text!("Untitled level", "未命名关卡").get(lang) } else { name }.to_owned()
}

pub fn twists(twists: TwistSet, lang: Lang) -> String {
    twist_titles(twists, lang).collect::<Vec<_>>().join(" · ")
}

fn twist_titles(twists: TwistSet, lang: Lang) -> impl Iterator<Item = &'static str> {
    twists.specs().map(move |(_, spec)| spec.title.get(lang))
}

/// Size, speed, twists, and whatever else differs from the preset.
pub fn details(rules: &Rules, lang: Lang) -> String {
    if let Some(arena) = Arena::of(rules) {
        return [match_kind(arena.kind), rivals(arena.rivals)].map(|it| it.get(lang)).join(" · ");
    }
    let speed = match SPEEDS.iter().find(|(tick, _)| *tick == rules.tick) {
        Some((_, name)) => name.get(lang).to_owned(),
        // A preset's own pace needs no number.
        None if rules.preset.options().get(Key::Tick) == Some(rules.tick) => {
            SPEEDS[nearest_speed(rules.tick)].1.get(lang).to_owned()
        }
        None => TICK.fill(lang, &[&rules.tick]),
    };
    describe(rules, speed, &rules.preset.options(), lang)
}

/// Every rule, with nothing left to a preset's name.
pub fn all_details(rules: &Rules, lang: Lang) -> String {
    describe(rules, TICK.fill(lang, &[&rules.tick]), &Options::default(), lang)
}

/// Leaves out the options that are as `usual`.
fn describe(rules: &Rules, speed: String, usual: &Options, lang: Lang) -> String {
    let speed = if rules.pace == Pace::Turns { TURN_BY_TURN.get(lang).to_owned() } else { speed };
    let mut parts = vec![format!("{}×{}", rules.grid.width, rules.grid.height), speed];
    if rules.match_kind != Match::Last || is_arena(rules) {
        parts.push(match_kind(rules.match_kind).get(lang).to_owned());
    }
    if let Some(skill) = rules.rivals {
        let text = text!("{0} snakes, {1} rivals", "{0} 条蛇，{1}难度");
        parts.push(text.fill(lang, &[&rules.players, &rivals(skill).get(lang).to_lowercase()]));
    }
    if rules.boost {
        parts.push(text!("boost", "可冲刺").get(lang).to_owned());
    }
    if let Some(goal) = rules.goal().filter(|_| rules.level.is_none()) {
        parts.push(text!("goal {0}", "目标 {0} 个").fill(lang, &[&goal]));
    }
    for key in [Key::Foods, Key::Length, Key::Points, Key::Start, Key::Tail] {
        if let Some(value) = rules.options().get(key).filter(|&own| Some(own) != usual.get(key)) {
            let text = match (key, value) {
                (Key::Foods, 1) => text!("1 food", "1 个食物"),
                (Key::Foods, _) => text!("{0} foods", "{0} 个食物"),
                (Key::Length, _) => text!("length {0}", "初始长度 {0}"),
                (Key::Points, _) => text!("{0} a food", "一口 {0} 分"),
                (Key::Start, 0) => text!("fixed start", "固定出生"),
                (Key::Start, _) => text!("random start", "随机出生"),
                (_, 0) => text!("free tail", "可以贴尾巴"),
                _ => text!("solid tail", "不能贴尾巴"),
            };
            parts.push(text.fill(lang, &[&value]));
        }
    }
    if rules.serving != Serving::ALL[0] {
        parts.push(rules.serving.title().get(lang).to_owned());
    }
    parts.extend(twist_titles(rules.twists, lang).map(str::to_owned));
    parts.join(" · ")
}
