//! What the player chooses: a theme, and colours of their own.

use super::world::palette::{Colour, PALETTES, Palette};
use super::{FoodStyle, SnakeStyle, World};

/// `Light` and `Dark` are the classic look. The last five belong to the presets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Light,
    Dark,
    Contrast,
    Handset,
    Neon,
    Grid,
    Pixel,
    Gentle,
    Arcade,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub theme: Theme,
    pub world: World,
    pub snake: SnakeStyle,
    pub food: FoodStyle,
    /// The player's own head, body and food, as `0xRRGGBB`.
    pub colours: [Option<Colour>; 3],
}

impl Look {
    pub(super) fn palette(self) -> &'static Palette {
        &PALETTES[self.theme as usize]
    }

    /// The colours of head, body and food.
    pub fn colours_in_use(self) -> [Colour; 3] {
        let [head, body, food] = self.colours;
        let own = self.palette();
        [head.unwrap_or(own.head), body.unwrap_or(own.body), food.unwrap_or(own.food)]
    }

    pub fn seat_colour(self, seat: usize) -> Colour {
        match seat {
            0 => self.colours_in_use()[1],
            _ => self.palette().rivals[(seat - 1) % 3],
        }
    }

    pub fn floor_colour(self) -> Colour {
        self.palette().floor
    }
}
