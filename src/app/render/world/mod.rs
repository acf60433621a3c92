//! What a game is played on, and what lies round it. Each world is one file.

mod courtyard;
pub mod ground;
mod ink;
mod lanterns;
mod meadow;
mod motifs;
pub mod palette;
pub mod plain;
mod pond;
pub mod sketch;
#[cfg(test)]
mod tests;
pub mod wall;

use super::point::point;
use super::{Look, Room, Theme};
use crate::engine::{Text, text};
use palette::Palette;
use sketch::{Mark, Sketch};

/// Every window has this area in units of scenery, whatever its size and shape. An upright phone
/// is about 100 by 216, and a laptop 186 by 116.
const WINDOW_AREA: f64 = 21_600.0;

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

    pub(super) fn scenery(self) -> &'static Scenery {
        match self {
            Self::Meadow => &meadow::SCENERY,
            Self::Courtyard => &courtyard::SCENERY,
            Self::Pond => &pond::SCENERY,
            Self::Lanterns => &lanterns::SCENERY,
            Self::Ink => &ink::SCENERY,
        }
    }

    pub const fn title(self) -> Text {
        match self {
            Self::Meadow => text!("Meadow", "青青草地"),
            Self::Courtyard => text!("Courtyard", "红墙庭院"),
            Self::Pond => text!("Lotus pond", "十里荷塘"),
            Self::Lanterns => text!("Lantern night", "元宵灯会"),
            Self::Ink => text!("Ink painting", "水墨山水"),
        }
    }
}

/// All that makes one world.
pub struct Scenery {
    pub day: Palette,
    pub night: Palette,
    /// Lies across the whole chequer, as faintly as `floor`. An arena is too large to have one.
    pub wash: fn(&mut Sketch),
    /// Adds to the chequer. It must stay so faint that it is never taken for an item.
    pub floor: fn(&mut Sketch),
    /// Builds on a slab of the border's colour.
    pub rim: fn(&mut Sketch),
    /// Ornaments at the rim's corners. They stay when the edges join.
    pub corners: fn(&mut Sketch),
    /// The board hides the middle, so what is worth seeing stands at the bottom and the sides.
    pub backdrop: fn(&mut Sketch),
}

/// The picture that fills a window behind the board.
#[derive(Clone, Copy, PartialEq)]
pub struct Backdrop {
    theme: Theme,
    world: World,
    pub room: Room,
}

impl Backdrop {
    pub fn new(look: Look, room: Room) -> Self {
        Self { theme: look.theme, world: look.world, room }
    }

    /// CSS pixels to a unit of the marks.
    pub fn unit(self) -> f64 {
        (self.room.width * self.room.height / WINDOW_AREA).sqrt()
    }

    /// The room must not be empty.
    pub fn marks(self) -> Vec<Mark> {
        let look = Look { theme: self.theme, world: self.world, ..Look::default() };
        let [width, height] = [self.room.width, self.room.height].map(|side| side / self.unit());
        let mut sketch = look.sketch(point(width as f32, height as f32));
        match look.scenery() {
            Some(scenery) => (scenery.backdrop)(&mut sketch),
            None => plain::backdrop(&mut sketch, self.theme),
        }
        sketch.marks
    }
}
