//! Drawing in two or four places at once.

use crate::engine::level::Tile;
use crate::engine::{Cell, Grid};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry {
    pub left_right: bool,
    pub up_down: bool,
}

impl Symmetry {
    /// None, left and right, up and down, then both.
    pub fn next(self) -> Self {
        Self { left_right: !self.left_right, up_down: self.up_down != self.left_right }
    }

    /// A tile on its cell, and then its mirror images. A cell on an axis comes only once.
    pub fn images(self, cell: Cell, tile: Tile, grid: Grid) -> Vec<(Cell, Tile)> {
        let far = grid.reflect(cell);
        let mut images = vec![(cell, tile)];
        if self.left_right && far.x != cell.x {
            images.push((Cell::new(far.x, cell.y), tile.reflected(true, false)));
        }
        if self.up_down && far.y != cell.y {
            for (image, tile) in images.clone() {
                images.push((Cell::new(image.x, far.y), tile.reflected(false, true)));
            }
        }
        images
    }
}
