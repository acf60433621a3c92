//! The scores that earn a day's medals.

use crate::app::setup::Date;
use crate::engine::options::Key;
use crate::engine::twists::TwistSet;
use crate::engine::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// The marks for a board with no twist.
const PLAIN_MARKS: [u64; 3] = [10, 22, 40];

/// What a player scores under each twist, as a percentage of their score under none: the median of
/// 60 games by a fair pilot that misses 6% of its turns, less a quarter where a twist confuses
/// people but not a pilot. Changing one would change medals that have been won.
const YIELDS: &[(&str, u64)] = &[
    ("wrap", 150),
    ("cross", 150),
    ("rush", 70),
    ("bonus", 160),
    ("walls", 60),
    ("portals", 80),
    ("holes", 75),
    ("flip", 90),
    ("keys", 60),
    ("poison", 80),
    ("mirror", 65),
    ("mines", 70),
    ("statues", 50),
    ("dark", 75),
    ("drift", 20),
    ("magnet", 100),
    ("crates", 60),
    ("layers", 90),
    ("shields", 70),
    ("arrows", 55),
    ("fences", 60),
    ("gates", 65),
    ("bridges", 65),
];

/// Dangers do not multiply, and nor do helps, so a mix's percentage is kept within these.
const LOWEST_YIELD: u64 = 40;
const HIGHEST_YIELD: u64 = 200;

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The score that earns it on a day.
    pub fn mark(self, day: Date) -> u64 {
        let twists = TwistSet::from_bits(super::options(day).get(Key::Twists).unwrap_or(0));
        let in_play = |name| twists.specs().any(|(_, spec)| spec.name == name);
        let yields = YIELDS.iter().filter(|(name, _)| in_play(*name));
        let percent = yields.fold(100, |product, (_, percent)| product * percent / 100);
        (PLAIN_MARKS[self as usize] * percent.clamp(LOWEST_YIELD, HIGHEST_YIELD)).div_ceil(100)
    }

    pub fn title(self) -> Text {
        match self {
            Self::Bronze => text!("Bronze", "铜牌"),
            Self::Silver => text!("Silver", "银牌"),
            Self::Gold => text!("Gold", "金牌"),
        }
    }
}

/// The best medal that a score earns on a day.
pub fn medal(day: Date, score: u64) -> Option<Medal> {
    Medal::ALL.into_iter().rfind(|medal| score >= medal.mark(day))
}
