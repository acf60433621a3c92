//! The levels that come with the game, from easy to hard.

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
    ($($name:literal),* $(,)?) => {
        &[$(BuiltIn { name: $name, text: include_str!(concat!("../../../levels/", $name, ".txt")) }),*]
    };
}

pub static BUILT_IN: &[BuiltIn] = levels![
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
