//! A level in the game's own art, whether or not it can be played.

use crate::app::render::{Look, Moment, Scene};
use crate::app::shell::Context;
use crate::engine::level::Tile;
use crate::engine::{Cell, Game, Grid, Lang, Level, Moves};

pub struct LevelPicture {
    game: Game,
    scene_id: u32,
}

impl LevelPicture {
    pub fn new(level: &Level, cx: &mut Context) -> Self {
        Self::of_part(level, Cell::default(), level.grid, cx)
    }

    pub fn of_tile(tile: Tile, cx: &mut Context) -> Self {
        Self::new(&Level { tiles: vec![tile], ..Level::blank(Grid::new(1, 1)) }, cx)
    }

    /// Of as many cells as `part` has, with `corner` at their top left.
    pub fn of_part(level: &Level, corner: Cell, part: Grid, cx: &mut Context) -> Self {
        Self { game: Game::still(level, corner, part), scene_id: cx.serial() }
    }

    pub fn scene(&self, look: Look) -> Scene<'_> {
        Scene {
            moment: Moment { game: &self.game, next: Moves::default(), progress: 0.0 },
            ghost: None,
            route: &[],
            since_end: 0.0,
            since_step: None,
            look,
            reduced_motion: true,
            is_turned: false,
            follows: None,
            lang: Lang::En,
            scene_id: self.scene_id,
        }
    }
}
