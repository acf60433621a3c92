//! Drawing what a game is played on.

pub mod palette;
pub mod tile;

use crate::engine::{Text, text};

/// The scenery of the light and dark themes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum World {
    #[default]
    Meadow,
    Courtyard,
    Pond,
    Lanterns,
    Ink,
}

impl World {
    /// Settings store a world as its index in this list, so new ones go at the end.
    pub const ALL: [Self; 5] =
        [Self::Meadow, Self::Courtyard, Self::Pond, Self::Lanterns, Self::Ink];

    /// Its name in an address and in the style sheets.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Meadow => "meadow",
            Self::Courtyard => "courtyard",
            Self::Pond => "pond",
            Self::Lanterns => "lanterns",
            Self::Ink => "ink",
        }
    }

    pub const fn title(self) -> Text {
        match self {
            Self::Meadow => text!("Meadow", "青青草地"),
            Self::Courtyard => text!("Courtyard", "江南庭院"),
            Self::Pond => text!("Lotus pond", "十里荷塘"),
            Self::Lanterns => text!("Lantern night", "元宵灯会"),
            Self::Ink => text!("Ink painting", "水墨山水"),
        }
    }
}
