//! The levels and puzzles that come with the game.

use super::Level;

pub struct BuiltIn {
    /// What the `level` option calls it, and the name of its file.
    pub name: &'static str,
    text: &'static str,
}

impl BuiltIn {
    pub fn level(&self) -> Level {
        let Ok(level) = Level::parse(self.text.as_bytes()) else {
            unreachable!("the tests read every built-in level")
        };
        level
    }
}

macro_rules! levels {
    ($folder:literal: $($name:literal),* $(,)?) => {
        &[$(BuiltIn { name: $name, text: include_str!(concat!("../../../", $folder, "/", $name, ".txt")) }),*]
    };
}

/// From easy to hard. The first limit of each one's stars is its fewest steps.
pub static PUZZLES: &[BuiltIn] = levels!["levels/puzzles":
    "small-steps",
    "u-turn",
    "save-the-best",
    "first-push",
    "side-door",
    "long-tail",
    "one-way",
    "wormhole",
    "figure-eight",
    "leapfrog",
    "two-keys",
    "open-sesame",
    "changing-lanes",
    "two-crates",
    "heads-or-tails",
    "suit-of-armour",
    "short-fuse",
    "tight-squeeze",
    "looking-glass",
    "special-delivery",
    "roundabout",
    "three-islands",
    "moving-day",
    "dragons-vault",
];

/// The journey, in order. Each eight make a chapter.
pub static BUILT_IN: &[BuiltIn] = levels!["levels":
    "first-bite", "picnic", "garden-gate", "open-doors",
    "dandelion", "shortcut", "rabbit-holes", "follow-me",

    "courtyard", "knot", "storehouse", "lace",
    "moon-gate", "about-face", "bricklayer", "locksmith",

    "stepping-stones", "stargazer", "clams", "racetrack",
    "deep-dive", "twins", "shoal", "sweetheart",

    "lantern", "signposts", "fairy-ring", "firecrackers",
    "dragon-dance", "riddles", "four-rooms", "night-raid",

    "one-stroke", "sculptor", "long-scroll", "butterfly",
    "labyrinth", "full-house", "eight-trigrams", "dragon-gate",
];
