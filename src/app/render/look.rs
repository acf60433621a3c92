//! What the player chooses: a theme, a world, a snake, a food, and colours of their own.

use super::world::Scenery;
use super::world::palette::{Colour, Palette, contrast, is_dark, mix};
use super::world::plain;
use super::world::sketch::Sketch;
use super::{FoodStyle, Point, SnakeStyle, World};

/// The least contrast with the floor at which a snake or a food is still easy to find.
pub(super) const MIN_CONTRAST: f32 = 2.0;

/// `Light` and `Dark` show a world by day and by night. The last five belong to the presets.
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
        match self.theme {
            Theme::Light => &self.world.scenery().day,
            Theme::Dark => &self.world.scenery().night,
            Theme::Contrast => &plain::CONTRAST,
            Theme::Handset => &plain::HANDSET,
            Theme::Neon => &plain::NEON,
            Theme::Grid => &plain::GRID,
            Theme::Pixel => &plain::PIXEL,
            Theme::Gentle => &plain::GENTLE,
            Theme::Arcade => &plain::ARCADE,
        }
    }

    /// None for a theme that has a look of its own.
    pub(super) fn scenery(self) -> Option<&'static Scenery> {
        matches!(self.theme, Theme::Light | Theme::Dark).then(|| self.world.scenery())
    }

    pub(super) fn sketch(self, size: Point) -> Sketch {
        Sketch::new(size, self.palette(), self.theme == Theme::Dark)
    }

    /// A colour, made lighter or darker if that is needed for it to show on this floor.
    pub fn visible(self, colour: Colour) -> Colour {
        let palette = self.palette();
        let extreme = if is_dark(palette.floor) { 0xffffff } else { 0x000000 };
        let shows = |&shade: &Colour| {
            palette.floor_tones().iter().all(|&tone| contrast(shade, tone) >= MIN_CONTRAST)
        };
        (0..16).map(|parts| mix(colour, extreme, parts)).find(shows).unwrap_or(extreme)
    }

    /// The colours of head, body and food. The player's own were chosen for one floor, and are
    /// adjusted to show on this one.
    pub fn colours_in_use(self) -> [Colour; 3] {
        let Palette { head, body, food, .. } = *self.palette();
        let usual = [head, body, food];
        std::array::from_fn(|part| self.colours[part].map_or(usual[part], |own| self.visible(own)))
    }

    pub fn seat_colour(self, seat: usize) -> Colour {
        match seat {
            0 => self.colours_in_use()[1],
            1..=3 => self.palette().rivals[seat - 1],
            // Further seats wear the collection's snakes.
            _ => SnakeStyle::for_seat(seat).colour().unwrap_or(self.palette().body),
        }
    }

    /// What a seat wears in an arena. Nobody wears the same as the player.
    pub fn arena_style(self, seat: usize) -> SnakeStyle {
        match SnakeStyle::for_seat(seat) {
            _ if seat == 0 => self.snake,
            style if style == self.snake => SnakeStyle::Classic,
            style => style,
        }
    }

    /// The one colour that stands for a seat in an arena.
    pub fn arena_colour(self, seat: usize) -> Colour {
        self.arena_style(seat).colour().unwrap_or_else(|| self.seat_colour(seat.min(1)))
    }

    pub fn floor_colour(self) -> Colour {
        self.palette().floor
    }
}
