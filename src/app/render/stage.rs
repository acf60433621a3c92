//! A scene at a size, and the answers that several parts of the picture need from it.

use super::point::{Point, share};
use super::world::palette::{Colour, Inks, Palette};
use super::{ENDING_MS, Layout, Orientation, Scene};
use crate::engine::item::Ink;
use crate::engine::{Board, Cell, Dir};

pub(super) struct Stage<'a> {
    pub scene: &'a Scene<'a>,
    pub board: &'a Board,
    pub layout: Layout,
    pub orientation: Orientation,
    pub palette: &'static Palette,
    pub inks: &'static Inks,
}

impl<'a> Stage<'a> {
    pub(super) fn new(scene: &'a Scene<'a>, layout: Layout) -> Self {
        let palette = scene.look.palette();
        let (board, orientation) = (scene.moment.game.board(), scene.orientation());
        Self { scene, board, layout, orientation, palette, inks: palette.inks }
    }

    /// Where the middle of a cell is drawn.
    pub(super) fn centre(&self, cell: Cell) -> Point {
        Point::centre_of(self.orientation.screen_cell(cell))
    }

    /// Which way a direction of the board is drawn.
    pub(super) fn way(&self, dir: Dir) -> Point {
        self.orientation.screen_dir(dir).into()
    }

    pub(super) fn ink(&self, ink: Ink) -> Colour {
        match ink {
            Ink::Food => self.scene.look.colours_in_use()[2],
            Ink::Leaf => self.inks.leaf,
            Ink::Wall => self.inks.wall,
            Ink::Stone => self.inks.stone,
            Ink::Gold => self.inks.gold,
            Ink::Magic => self.inks.magic,
            Ink::Danger => self.inks.danger,
            Ink::Dark => self.inks.dark,
            Ink::Light => self.inks.light,
        }
    }

    /// How far the crash or the win has played out. With reduced motion it is over at once.
    pub(super) fn ending(&self) -> f32 {
        let plays = self.scene.moment.game.outcome().is_some() && !self.scene.reduced_motion;
        if plays { share(self.scene.since_end / ENDING_MS) } else { 1.0 }
    }

    /// Milliseconds into a cycle of blinks or the like. With reduced motion it stays at `start`.
    pub(super) fn cycle(&self, period: u32, start: u32) -> f32 {
        let time = if self.scene.reduced_motion { 0 } else { self.scene.moment.time() as u64 };
        ((time + u64::from(start)) % u64::from(period)) as f32
    }

    /// How much of a tick has passed since a food was eaten, up to a whole one.
    pub(super) fn since_meal(&self) -> f32 {
        let moment = &self.scene.moment;
        let is_fresh =
            self.board.fed_on == Some(self.board.step) && moment.game.outcome().is_none();
        if is_fresh && !self.scene.reduced_motion { moment.progress } else { 1.0 }
    }

    pub(super) fn food_nearest(&self, cell: Cell) -> Option<Cell> {
        let cells = self.board.food.iter().map(|food| food.cell);
        cells.min_by_key(|&food| self.board.grid.distance(cell, food))
    }
}
