//! Where a crowd starts: the board is cut into equal plots, with a snake in each.

use super::start::{StartPose, reflected, trailing};
use crate::engine::{Dir, Grid};

/// Room for three cells of body and four clear cells ahead.
const LEAST_WIDTH: usize = 7;
const LEAST_HEIGHT: usize = 2;

pub(crate) struct Plots {
    grid: Grid,
    columns: usize,
    rows: usize,
}

impl Plots {
    /// The roomiest plots for this many players, unless the board is too small.
    pub(crate) fn new(grid: Grid, players: usize) -> Option<Self> {
        (1..=players)
            .map(|columns| Self { grid, columns, rows: players.div_ceil(columns) })
            .filter(|plots| plots.width() >= LEAST_WIDTH && plots.height() >= LEAST_HEIGHT)
            .max_by_key(|plots| plots.width().min(plots.height()))
    }

    fn width(&self) -> usize {
        usize::from(self.grid.width) / self.columns
    }

    fn height(&self) -> usize {
        usize::from(self.grid.height) / self.rows
    }

    /// The snakes of a row all head one way, so that none meets another head-on, and those of the
    /// next row head the other way.
    pub(super) fn start(&self, plot: usize, length: usize) -> StartPose {
        let (column, row) = (plot % self.columns, plot / self.columns);
        let inset = (self.width() - 1) / 3;
        let y = (2 * row + 1) * usize::from(self.grid.height) / (2 * self.rows);
        let x = column * self.width() + inset;
        let cells = trailing(self.grid.width.into(), x, y, length.min(inset + 1));
        reflected(self.grid, (cells, Dir::Right), row % 2 == 1, false)
    }
}
