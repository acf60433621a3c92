//! Where a crowd starts: the board is cut into equal plots, with a snake in each.

use super::start::{CLEAR_AHEAD, StartPose, reflected, trailing};
use crate::engine::{Dir, Grid};

/// Room for a head, and the clear cells ahead of it.
const LEAST_WIDTH: usize = 1 + CLEAR_AHEAD;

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
            .filter(|plots| plots.width() >= LEAST_WIDTH && plots.height() > 0)
            .max_by_key(|plots| plots.width().min(plots.height()))
    }

    fn width(&self) -> usize {
        usize::from(self.grid.width) / self.columns
    }

    fn height(&self) -> usize {
        usize::from(self.grid.height) / self.rows
    }

    /// Each snake heads away from the nearer side. Those that head left lie a little higher, so
    /// that they pass the others.
    pub(super) fn start(&self, plot: usize, length: usize) -> StartPose {
        let (column, row) = (plot % self.columns, plot / self.columns);
        let from_side = column.min(self.columns - 1 - column);
        let heads_left = from_side < column;
        let inset = (self.width() - LEAST_WIDTH) / 2;
        let middle = (2 * row + 1) * usize::from(self.grid.height) / (2 * self.rows);
        let y = middle - if heads_left { (self.height() / 2).min(2) } else { 0 };
        let x = from_side * self.width() + inset;
        let cells = trailing(self.grid.width.into(), x, y, length.min(inset + 1));
        reflected(self.grid, (cells, Dir::Right), heads_left, false)
    }
}
