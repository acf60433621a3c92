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
pub static PUZZLES: &[BuiltIn] = levels!["levels/puzzles": "small-steps", "u-turn"];

/// The journey, in order.
pub static BUILT_IN: &[BuiltIn] = levels!["levels":
    "first-bite",
    "courtyard",
    "open-doors",
    "shortcut",
    "knot",
    "rabbit-holes",
    "lace",
    "stargazer",
    "about-face",
    "bricklayer",
    "racetrack",
    "sweetheart",
    "locksmith",
    "twins",
    "lantern",
    "sculptor",
    "fairy-ring",
    "firecrackers",
    "four-rooms",
    "night-raid",
    "labyrinth",
    "butterfly",
    "full-house",
    "dragon-gate",
];
