//! Names for sets of rules, as menus and records show them.

use super::date::Date;
use crate::engine::options::Key;
use crate::engine::{Lang, Preset, Rules, Text, text};

pub const SPEEDS: [(u32, Text); 5] = [
    (300, text!("Relaxed", "悠闲")),
    (200, text!("Easy", "简单")),
    (135, text!("Normal", "普通")),
    (90, text!("Hard", "困难")),
    (50, text!("Insane", "极限")),
];

pub fn preset(preset: Preset) -> Text {
    match preset {
        Preset::Classic => text!("Classic", "经典"),
        Preset::Neon => text!("Neon", "霓虹"),
        Preset::Grid => text!("Grid", "方格"),
        Preset::Pixel => text!("Pixel", "像素"),
        Preset::Gentle => text!("Gentle", "轻松"),
        Preset::Arcade => text!("Arcade", "街机"),
    }
}

/// What the game is: a day's, a level or a preset.
pub fn title(rules: &Rules, day: Option<Date>, lang: Lang) -> String {
    match (day, &rules.level) {
        (Some(day), _) => text!("Daily {0}", "每日挑战 {0}").fill(lang, &[&day]),
        (_, Some(level)) => level_title(level.title(lang), lang),
        _ if rules.players > 1 => text!("Versus", "对战").get(lang).to_owned(),
        _ => preset(rules.preset).get(lang).to_owned(),
    }
}

pub fn level_title(name: &str, lang: Lang) -> String {
    if name.is_empty() { text!("Untitled level", "未命名关卡").get(lang) } else { name }.to_owned()
}

fn add(list: &mut String, part: &str) {
    if !list.is_empty() && !part.is_empty() {
        *list += " · ";
    }
    *list += part;
}

pub fn twists(rules: &Rules, lang: Lang) -> String {
    let mut list = String::new();
    rules.twists.specs().for_each(|(_, spec)| add(&mut list, spec.title.get(lang)));
    list
}

/// Size, speed, twists, and whatever else differs from the preset.
pub fn details(rules: &Rules, lang: Lang) -> String {
    let mut list = format!("{}×{}", rules.grid.width, rules.grid.height);
    match SPEEDS.iter().find(|(tick, _)| *tick == rules.tick) {
        Some((_, name)) => add(&mut list, name.get(lang)),
        None => add(&mut list, &text!("{0} ms", "{0} 毫秒").fill(lang, &[&rules.tick])),
    }
    let usual = rules.preset.options();
    for &(key, ref texts) in &[
        (Key::Foods, [text!("{0} foods", "{0} 个食物"); 2]),
        (Key::Length, [text!("length {0}", "初始长度 {0}"); 2]),
        (Key::Points, [text!("{0} a food", "每个 {0} 分"); 2]),
        (Key::Start, [text!("fixed start", "固定起点"), text!("random start", "随机起点")]),
        (Key::Tail, [text!("free tail", "可紧跟蛇尾"), text!("solid tail", "不可紧跟蛇尾")]),
    ] {
        if let Some(value) = rules.options().get(key).filter(|&own| Some(own) != usual.get(key)) {
            add(&mut list, &texts[usize::from(value > 0)].fill(lang, &[&value]));
        }
    }
    add(&mut list, &twists(rules, lang));
    list
}
