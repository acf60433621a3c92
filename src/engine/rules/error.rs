//! Why options are refused.

use std::fmt;
use std::ops::RangeInclusive;

use super::options::{Key, SIDES};
use crate::engine::code::CodeError;
use crate::engine::level::{BUILT_IN, LevelError};
use crate::engine::{Lang, Text, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionError {
    /// The option does not take this value.
    Value(Key, String),
    /// The start length is more than half the board.
    TooLong {
        most: usize,
    },
    NoSuchLevel(String),
    LevelCode(CodeError),
    Level(Box<LevelError>),
    /// The option cannot be met on this level or with this many players.
    Conflict(Key, Text),
    /// The twists with these names cannot be mixed.
    Clash([&'static str; 2]),
    /// The twist with this name does not work where snakes boost or come back.
    NotInMatch(&'static str),
}

impl OptionError {
    /// The option at fault, unless it is `level`.
    pub fn key(&self) -> Option<Key> {
        match self {
            Self::Value(key, _) | Self::Conflict(key, _) => Some(*key),
            Self::TooLong { .. } => Some(Key::Length),
            Self::Clash(_) | Self::NotInMatch(_) => Some(Key::Twists),
            Self::NoSuchLevel(_) | Self::LevelCode(_) | Self::Level(_) => None,
        }
    }

    /// The numbers that would have been accepted, if the fault is a bad number. For `size`, those
    /// of one side.
    pub fn range(&self) -> Option<RangeInclusive<u32>> {
        match self {
            Self::Value(Key::Size, _) => Some(SIDES),
            Self::Value(key, _) if key.takes_words() || *key == Key::Twists => None,
            Self::Value(key, _) => Some(key.range()),
            Self::TooLong { most } => Some(1..=*most as u32),
            _ => None,
        }
    }

    /// The refusal for someone who typed the option by its name. A form can word its own, from
    /// [`Self::key`] and [`Self::range`].
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Value(key, value) => {
                text!("{0} cannot be “{1}”. It takes {2}.", "{0} 不能是“{1}”，应为{2}。")
                    .fill(lang, &[&key.name(), value, &key.takes(lang)])
            }
            Self::TooLong { most } => text!(
                "length takes 1 to half the board, which here is {0}.",
                "length 应为 1 到棋盘格数的一半，这里最多是 {0}。"
            )
            .fill(lang, &[most]),
            Self::NoSuchLevel(name) => text!(
                "level cannot be “{0}”. It takes a level's code, or one of {1}.",
                "level 不能是“{0}”，应为关卡分享码或以下之一：{1}。"
            )
            .fill(
                lang,
                &[name, &BUILT_IN.iter().map(|level| level.name).collect::<Vec<_>>().join(", ")],
            ),
            Self::LevelCode(error) => error.message(lang),
            Self::Level(error) => error.message(lang),
            Self::Conflict(_, text) => text.get(lang).to_owned(),
            Self::NotInMatch(twist) => text!(
                "The twist {0} needs match=last and boost=off.",
                "玩法 {0} 只适用于 match=last 且 boost=off 的游戏。"
            )
            .fill(lang, &[twist]),
            Self::Clash([first, second]) => {
                text!("twists cannot have both {0} and {1}.", "twists 不能同时包含 {0} 和 {1}。")
                    .fill(lang, &[first, second])
            }
        }
    }
}

impl fmt::Display for OptionError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for OptionError {}
