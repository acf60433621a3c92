//! The level's own numbers, as they are typed.

use super::proof::{seeded, stars_within};
use super::upkeep::GOAL;
use crate::app::shell::Notice;
use crate::engine::options::Key;
use crate::engine::{Level, MAX_STEPS, Text, plain, text};

const OUT_OF_RANGE: Text =
    text!("{0} must be empty, or from {1} to {2}.", "{0}可以不填，或填 {1} 到 {2}。");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Goal,
    ThreeStars,
    TwoStars,
    Seed,
}

impl Number {
    pub fn label(self) -> Text {
        match self {
            Self::Goal => GOAL,
            Self::ThreeStars => text!("3-star steps", "三星步数"),
            Self::TwoStars => text!("2-star steps", "两星步数"),
            Self::Seed => text!("Seed", "随机种子"),
        }
    }

    pub fn value(self, level: &Level) -> Option<u32> {
        match self {
            Self::Goal => level.goal_in_force(),
            Self::ThreeStars => level.stars.map(|[three, _]| three),
            Self::TwoStars => level.stars.map(|[_, two]| two),
            Self::Seed => level.options.get(Key::Seed),
        }
    }

    /// The level with what was typed. Stars bring `seed` with them, since on other food the same
    /// limits would be easier or harder.
    pub fn set(self, typed: &str, level: &Level, seed: u32) -> Result<Level, Notice> {
        let value = self.read(typed, level)?;
        let mut level = level.clone();
        match self {
            Self::Goal => {
                level.goal = value;
                level.options.put(Key::Goal, None);
            }
            Self::Seed => level.options.put(Key::Seed, value),
            Self::ThreeStars => {
                let two = |three| Self::TwoStars.value(&level).filter(|&two| two >= three);
                level.stars =
                    value.map(|three| two(three).map_or(stars_within(three), |two| [three, two]));
            }
            Self::TwoStars => {
                level.stars = value.map(|two| [Self::ThreeStars.value(&level).unwrap_or(two), two]);
            }
        }
        Ok(if self.is_stars() && value.is_some() { seeded(&level, seed) } else { level })
    }

    pub fn is_stars(self) -> bool {
        matches!(self, Self::ThreeStars | Self::TwoStars)
    }

    fn read(self, typed: &str, level: &Level) -> Result<Option<u32>, Notice> {
        let range = match self {
            Self::Seed => Key::Seed.range(),
            Self::TwoStars => Self::ThreeStars.value(level).unwrap_or(1)..=MAX_STEPS,
            Self::Goal | Self::ThreeStars => 1..=MAX_STEPS,
        };
        let typed = plain(typed);
        match typed.parse() {
            Ok(value) if range.contains(&value) => Ok(Some(value)),
            _ if typed.is_empty() => Ok(None),
            _ => Err(Notice::new(|lang| {
                OUT_OF_RANGE.fill(lang, &[&self.label().get(lang), range.start(), range.end()])
            })),
        }
    }
}
