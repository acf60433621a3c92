//! Rule options as someone asked for them: in an address, on a command line or in a level's header.

use std::ops::RangeInclusive;
use std::sync::Arc;

pub use super::error::OptionError;
use crate::engine::code::{CodeError, Reader, Writer};
use crate::engine::level::{self, Level};
pub use crate::engine::text::typed::excerpt;
use crate::engine::text::typed::plain_list;
use crate::engine::twists::TwistSet;
use crate::engine::{
    Grid, Lang, MAX_SNAKES, MAX_STEPS, Pace, Preset, Skill, plain, query_pairs, text,
};

pub const SIDES: RangeInclusive<u32> = 4..=100;

/// An option that has a number for its value. Codes store each as its index in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Preset,
    Size,
    Tick,
    Length,
    Start,
    Foods,
    Points,
    Tail,
    Twists,
    Players,
    Seed,
    Goal,
    Serving,
    Pace,
    Match,
    Boost,
    Rivals,
}

impl Key {
    pub const ALL: [Self; 17] = [
        Self::Preset,
        Self::Size,
        Self::Tick,
        Self::Length,
        Self::Start,
        Self::Foods,
        Self::Points,
        Self::Tail,
        Self::Twists,
        Self::Players,
        Self::Seed,
        Self::Goal,
        Self::Serving,
        Self::Pace,
        Self::Match,
        Self::Boost,
        Self::Rivals,
    ];

    pub fn name(self) -> &'static str {
        [
            "preset", "size", "tick", "length", "start", "foods", "points", "tail", "twists",
            "players", "seed", "goal", "serving", "pace", "match", "boost", "rivals",
        ][self as usize]
    }

    /// The option with this name, in its [`plain`] form.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|key| key.name() == name)
    }

    /// The words that stand for the values 0, 1, 2…, if this option takes words.
    fn words(self) -> &'static [&'static str] {
        match self {
            Self::Preset => &Preset::NAMES,
            Self::Start => &["fixed", "random"],
            Self::Tail => &["free", "solid"],
            Self::Serving => &["steady", "dice", "feast", "numbers"],
            Self::Pace => &["live", "turns"],
            Self::Match => &["last", "timed", "endless"],
            Self::Boost => &["off", "on"],
            Self::Rivals => &["easy", "fair", "best"],
            _ => &[],
        }
    }

    pub(super) fn takes_words(self) -> bool {
        !self.words().is_empty()
    }

    pub fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Tick => 25..=1000,
            Self::Length => 1..=5000,
            Self::Foods => 1..=500,
            Self::Points => 1..=1000,
            Self::Players => 1..=MAX_SNAKES as u32,
            Self::Goal => 1..=MAX_STEPS,
            Self::Twists => 0..=TwistSet::ALL.bits(),
            Self::Size | Self::Seed => 0..=u32::MAX,
            _ => 0..=self.words().len() as u32 - 1,
        }
    }

    fn accepts(self, value: u32) -> bool {
        match self {
            Self::Size => SIDES.contains(&(value / 1000)) && SIDES.contains(&(value % 1000)),
            _ => self.range().contains(&value),
        }
    }

    fn parse(self, typed: &str) -> Option<u32> {
        let text = plain(typed);
        let value = match self {
            _ if self.takes_words() => self.words().iter().position(|&word| word == text)? as u32,
            Self::Size => {
                let (width, height) = text.split_once(['x', '*'])?;
                Options::size_value(width.parse().ok()?, height.parse().ok()?)
            }
            Self::Twists => TwistSet::named(&plain_list(typed))?.bits(),
            Self::Tick => text.trim_end_matches("ms").trim_end_matches("毫秒").parse().ok()?,
            _ => text.parse().ok()?,
        };
        self.accepts(value).then_some(value)
    }

    /// A value as it would be typed.
    pub fn show(self, value: u32) -> String {
        match self {
            _ if self.takes_words() => self.words()[value as usize].to_owned(),
            Self::Size => format!("{}x{}", value / 1000, value % 1000),
            Self::Twists => TwistSet::from_bits(value).to_string(),
            _ => value.to_string(),
        }
    }

    /// The values that this option takes, in words.
    pub fn takes(self, lang: Lang) -> String {
        let (text, list) = match self {
            _ if self.takes_words() => {
                (text!("one of {2}", "以下之一：{2}"), self.words().join(", "))
            }
            Self::Twists => (
                text!(
                    "none, or any of these with commas between: {2}",
                    "none，或以下名称（用逗号分隔）：{2}"
                ),
                TwistSet::ALL.to_string(),
            ),
            Self::Size => (
                text!("WxH, each from 4 to 100, such as 20x20", "宽x高，各为 4 到 100，例如 20x20"),
                String::new(),
            ),
            Self::Length => (
                text!("a whole number from 1 to half the board", "1 到棋盘格数一半的整数"),
                String::new(),
            ),
            _ => (text!("a whole number from {0} to {1}", "{0} 到 {1} 的整数"), String::new()),
        };
        text.fill(lang, &[self.range().start(), self.range().end(), &list])
    }
}

/// Each value is within its own range. [`Options::rules`] checks that they fit together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    values: [Option<u32>; Key::ALL.len()],
    pub level: Option<Arc<Level>>,
}

impl Options {
    /// Reads a query such as `size=20x20&tick=90`. Names that are not rule options are ignored.
    pub fn parse(query: &str) -> Result<Self, OptionError> {
        let mut options = Self::default();
        for (name, value) in query_pairs(query).iter().rev() {
            // Only the last value counts, so the earlier ones are not even read.
            let is_set = match Key::named(name) {
                Some(key) => options.get(key).is_some(),
                None => options.level.is_some(),
            };
            if !is_set {
                options.set(name, value)?;
            }
        }
        Ok(options)
    }

    /// Sets an option from its value as typed, and says whether `name` is a rule option at all.
    pub fn set(&mut self, name: &str, value: &str) -> Result<bool, OptionError> {
        if name == "level" {
            self.level = Some(Arc::new(level::by_name_or_code(value)?));
        } else if let Some(key) = Key::named(name) {
            let parsed = key.parse(value);
            self.values[key as usize] =
                Some(parsed.ok_or_else(|| OptionError::Value(key, excerpt(value)))?);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    pub fn get(&self, key: Key) -> Option<u32> {
        self.values[key as usize]
    }

    /// Sets an option from its number. One that is out of range counts as none.
    pub fn put(&mut self, key: Key, value: Option<u32>) {
        self.values[key as usize] = value.filter(|&value| key.accepts(value));
    }

    pub fn from_values(values: &[(Key, u32)]) -> Self {
        let mut options = Self::default();
        for &(key, value) in values {
            options.put(key, Some(value));
        }
        options
    }

    /// The number that stands for a board size: 17x15 is 17015.
    pub const fn size_value(width: u8, height: u8) -> u32 {
        width as u32 * 1000 + height as u32
    }

    pub fn grid(&self) -> Option<Grid> {
        self.get(Key::Size).map(|size| Grid::new((size / 1000) as u8, (size % 1000) as u8))
    }

    pub fn preset(&self) -> Preset {
        Preset::ALL[self.get(Key::Preset).unwrap_or(0) as usize]
    }

    pub fn pace(&self) -> Pace {
        [Pace::Live, Pace::Turns][self.get(Key::Pace).unwrap_or(0) as usize]
    }

    /// These options over the level's header, and both over the preset.
    pub fn resolved(&self) -> Self {
        let mut all = self.clone();
        if let Some(level) = &self.level {
            all.fill_from(&level.options);
            all.fill_from(&Self::from_values(&[(Key::Size, level.size_value())]));
        }
        all.fill_from(&all.preset().options());
        all
    }

    fn fill_from(&mut self, other: &Self) {
        for (value, other) in self.values.iter_mut().zip(other.values) {
            *value = value.or(other);
        }
    }

    /// The seed that was asked for, here or by the level.
    pub fn seed(&self) -> Option<u32> {
        self.resolved().get(Key::Seed)
    }

    /// How well the computer's snakes were asked to play.
    pub fn rivals(&self) -> Skill {
        self.resolved().get(Key::Rivals).map_or(Skill::Fair, |skill| Skill::ALL[skill as usize])
    }

    /// Writes the numbered options. The level is not among them.
    pub fn write(&self, out: &mut Writer) {
        out.optionals(&self.values.map(|value| value.map(u64::from)));
    }

    pub fn read(input: &mut Reader) -> Result<Self, CodeError> {
        let mut values = [None; Key::ALL.len()];
        input.optionals(&mut values)?;
        let mut options = Self::default();
        for (key, value) in Key::ALL.into_iter().zip(values) {
            options.put(key, value.and_then(|value| u32::try_from(value).ok()));
            // The checksum held, so this is a twist, a preset or a range that came later.
            if options.get(key).is_some() != value.is_some() {
                return Err(CodeError::Newer);
            }
        }
        Ok(options)
    }
}
