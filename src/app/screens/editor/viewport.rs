//! The part of the board that is on show. It is drawn as large as it fits, so to show fewer cells
//! is to zoom in.

use crate::app::render::Room;
use crate::engine::{Cell, Dir, Grid};

/// The sizes of a cell that the zoom button stops at, in CSS pixels. The last suits a finger.
const STOPS: [f32; 2] = [16.0, 32.0];
/// A stop is skipped unless it enlarges the cells this much.
const LEAST_GAIN: f32 = 1.25;
const FEWEST_CELLS: u8 = 4;

/// A place on the board or a distance over it, in cells.
pub type Spot = (f32, f32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub board: Grid,
    /// The top left cell on show.
    pub corner: Cell,
    pub shown: Grid,
}

impl Viewport {
    pub fn whole(board: Grid) -> Self {
        Self { board, corner: Cell::default(), shown: board }
    }

    pub fn is_whole(self) -> bool {
        self.shown == self.board
    }

    /// Shows as many cells of this size, in CSS pixels, as the room holds inside a rim.
    pub fn with_cell_size(self, size: f32, room: Room) -> Self {
        let fitting =
            |side: f64, most: u8| ((side as f32 / size - 1.0) as u8).clamp(FEWEST_CELLS, most);
        let shown = Grid::new(
            fitting(room.width, self.board.width),
            fitting(room.height, self.board.height),
        );
        Self { shown, ..self }.centred_on(self.centre())
    }

    /// The next closer view around a cell, or after the closest the whole board.
    pub fn zoomed(self, around: Cell, room: Room) -> Self {
        let size = |side: f64, cells: u8| side as f32 / (f32::from(cells) + 1.0);
        let size = size(room.width, self.shown.width).min(size(room.height, self.shown.height));
        match STOPS.into_iter().find(|&stop| stop >= size * LEAST_GAIN) {
            Some(stop) => self.with_cell_size(stop, room).centred_on(centre_of(around)),
            None => Self::whole(self.board),
        }
    }

    pub fn centre(self) -> Spot {
        let along = |first: u8, count: u8| f32::from(first) + f32::from(count) / 2.0;
        (along(self.corner.x, self.shown.width), along(self.corner.y, self.shown.height))
    }

    /// As near to that as the board's edges allow.
    pub fn centred_on(self, (x, y): Spot) -> Self {
        let first = |centre: f32, count: u8, all: u8| {
            ((centre - f32::from(count) / 2.0).round() as u8).min(all - count)
        };
        let x = first(x, self.shown.width, self.board.width);
        let y = first(y, self.shown.height, self.board.height);
        Self { corner: Cell::new(x, y), ..self }
    }

    /// Moved by half of itself.
    pub fn paged(self, dir: Dir) -> Self {
        let ((x, y), (dx, dy)) = (self.centre(), dir.offset());
        let by = |sign: i32, count: u8| (sign * i32::from(count / 2)) as f32;
        self.centred_on((x + by(dx, self.shown.width), y + by(dy, self.shown.height)))
    }

    /// Moved no further than it takes to show a cell.
    pub fn showing(self, cell: Cell) -> Self {
        let first = |first: u8, count: u8, at: u8| first.clamp(at.saturating_sub(count - 1), at);
        let x = first(self.corner.x, self.shown.width, cell.x);
        let y = first(self.corner.y, self.shown.height, cell.y);
        Self { corner: Cell::new(x, y), ..self }
    }

    /// The cell on show that is nearest to a place on the board.
    pub fn cell_at(self, (x, y): Spot) -> Cell {
        let along = |at: f32, first: u8, count: u8| (at as u8).clamp(first, first + count - 1);
        Cell::new(
            along(x, self.corner.x, self.shown.width),
            along(y, self.corner.y, self.shown.height),
        )
    }

    pub fn shows(self, cell: Cell) -> bool {
        self.showing(cell) == self
    }
}

fn centre_of(cell: Cell) -> Spot {
    (f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5)
}
