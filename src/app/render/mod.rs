//! The board as a picture. A [`Painter`] turns a [`Scene`] into [`Shape`]s for the cells that
//! changed, and knows nothing of the canvas that they end up on. An [`ArenaPainter`] does the
//! same for a board that a camera moves over.
//!
//! What never moves is drawn once, as [`Mark`]s: the [`ground`] under a game, and the
//! [`Backdrop`] behind it.
//!
//! Lengths are in cells, from the top left of the floor as the screen shows it.

mod arena;
mod art;
mod cell_view;
mod draw_list;
mod effects;
mod items;
mod layout;
mod look;
mod nicknames;
mod orientation;
mod painter;
mod photo;
mod point;
mod shape;
mod snake;
mod stage;
#[cfg(test)]
mod tests;
mod transform;
mod world;

use crate::engine::{Cell, Game, Lang, Moves, Snake};

pub use arena::{ArenaPainter, Clearing, MapBox, Purpose, Tiles, Viewport};
pub use art::css_colour;
pub use items::FoodStyle;
pub use layout::{Layout, Room, SPILL};
pub use look::{Look, Theme};
pub use orientation::{Orientation, should_turn};
pub use painter::Painter;
pub use photo::{Caption, Fit, Label, MAX_QR_VERSION, Photo, Print};
pub use point::Point;
pub use shape::{ART_BOX, Shape};
pub use snake::SnakeStyle;
pub use transform::Transform;
pub use world::ground::ground;
pub use world::palette::Colour;
pub use world::sketch::{Mark, Outline, Paint};
pub use world::{Backdrop, World};

/// How long a crash or a win takes to play out. The picture is still after that.
pub const ENDING_MS: f32 = 900.0;

/// A game, caught part of the way through its current tick.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub game: &'a Game,
    /// What the next step will do as things stand. It changes the instant a key is pressed.
    pub next: Moves,
    /// How much of the pulse has passed, from 0 to 1.
    pub progress: f32,
}

/// All that a picture depends on.
pub struct Scene<'a> {
    pub moment: Moment<'a>,
    pub ghost: Option<Moment<'a>>,
    /// A planned route or a hint, from the cell after the head.
    pub route: &'a [Cell],
    /// Milliseconds since the game's outcome came, or 0 while there is none.
    pub since_end: f32,
    /// Where steps wait for the player: the milliseconds since the last one, which the game's own
    /// time leaves out.
    pub since_step: Option<f32>,
    pub look: Look,
    pub reduced_motion: bool,
    /// Whether the board is shown turned by a quarter. See [`should_turn`].
    pub is_turned: bool,
    /// The seat that a camera follows, on a board too large to show whole.
    pub follows: Option<usize>,
    /// The language of the names beside the snakes.
    pub lang: Lang,
    /// Changes whenever a different game is shown, or the same one after a seek.
    pub scene_id: u32,
}

/// Tells one picture of a game that nobody steers from another.
#[derive(Clone, Copy, PartialEq)]
pub struct SceneKey {
    scene_id: u32,
    look: Look,
    orientation: Orientation,
    follows: Option<usize>,
    time: f64,
    since_end: f32,
    since_step: Option<f32>,
}

impl SceneKey {
    /// Whether nothing but time tells the two apart.
    pub fn is_same_game(self, other: Self) -> bool {
        let Self { time, since_end, since_step, .. } = other;
        Self { time, since_end, since_step, ..self } == other
    }
}

impl Scene<'_> {
    pub fn key(&self) -> SceneKey {
        let Self { scene_id, look, since_end, since_step, .. } = *self;
        SceneKey {
            scene_id,
            look,
            orientation: self.orientation(),
            follows: self.follows,
            time: self.moment.time(),
            since_end,
            since_step,
        }
    }

    pub fn orientation(&self) -> Orientation {
        Orientation::new(self.moment.game.board().grid, self.is_turned)
    }
}

impl Moment<'_> {
    /// The run's time in milliseconds: the only clock that the picture has.
    fn time(&self) -> f64 {
        self.game.elapsed() as f64 + f64::from(self.progress * self.game.pulse_ms() as f32)
    }

    /// How far a snake is on its way to the next cell. That takes two pulses unless it boosts.
    fn progress_of(&self, snake: &Snake) -> f32 {
        match self.game.rules().boost && !snake.is_boosting() {
            true => (f32::from(self.game.is_mid_step()) + self.progress) / 2.0,
            false => self.progress,
        }
    }
}
