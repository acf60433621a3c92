//! How large the board is drawn. A cell is a whole number of device pixels, so that cells can be
//! repainted one at a time and leave no seam.

use super::Look;
use super::point::{Point, point};
use crate::engine::Grid;

/// iOS refuses a canvas of more than this squared.
const MAX_SIDE: f64 = 4096.0;
/// In CSS pixels.
const MAX_CELL: f64 = 96.0;
const MIN_BORDER: f64 = 2.0;
/// How far a world's rim may stick out of the room, in CSS pixels.
pub const SPILL: f64 = 4.0;
/// How far from the floor a rim's leaves and corners reach, in cells.
const RIM_REACH: f64 = 0.56;
/// The border of a close view, in cells.
const SLIVER: f64 = 0.16;
/// How far the ground reaches beyond the floor, in cells: room for a shadow, and for what hangs from a rim.
const MARGIN: u32 = 2;

/// In device pixels. On a smaller cell, outlines and writing smudge more than they help.
pub const DETAILED_CELL: u32 = 15;

/// The space that the board may take, in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Room {
    pub width: f64,
    pub height: f64,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
}

/// In device pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub cell: u32,
    pub border: u32,
    pub width: u32,
    pub height: u32,
}

impl Layout {
    /// The grid is the one that the screen shows.
    pub fn new(room: Room, grid: Grid, look: Look) -> Self {
        let border_cells = f64::from(look.palette().border_width);
        let thinnest = (MIN_BORDER * room.ratio).ceil();
        let rim_reach = if look.scenery().is_some() { RIM_REACH } else { 0.0 };
        let fitting = |room_side: f64, cells: u8| {
            let (side, cells) = (room_side * room.ratio, f64::from(cells));
            let limits = [
                side / (cells + 2.0 * border_cells),
                (side - 2.0 * thinnest) / cells,
                (side + 2.0 * SPILL * room.ratio) / (cells + 2.0 * rim_reach),
                MAX_SIDE / (cells + f64::from(2 * MARGIN)),
            ];
            limits.into_iter().fold(f64::MAX, f64::min)
        };
        let largest = fitting(room.width, grid.width).min(fitting(room.height, grid.height));
        let cell = (largest.min(MAX_CELL * room.ratio) as u32).max(1);
        let border = (f64::from(cell) * border_cells).max(thinnest) as u32;
        Self::with(cell, border.min(cell), grid)
    }

    /// The board covers the room, with only a sliver of its rim: enough for a head's overhang.
    pub fn covering(room: Room, grid: Grid) -> Self {
        let cell = |side: f64, cells: u8| side * room.ratio / (f64::from(cells) + 2.0 * SLIVER);
        let cell = cell(room.width, grid.width).max(cell(room.height, grid.height)).ceil().max(1.0);
        Self::with(cell as u32, (cell * SLIVER).ceil() as u32, grid)
    }

    pub(super) fn with(cell: u32, border: u32, grid: Grid) -> Self {
        let side = |cells: u8| u32::from(cells) * cell + 2 * border;
        Self { cell, border, width: side(grid.width), height: side(grid.height) }
    }

    /// How far the ground sticks out on each side of the border.
    pub fn overhang(self) -> u32 {
        MARGIN * self.cell - self.border
    }

    /// In cells.
    pub(super) fn border_width(self) -> f32 {
        self.border as f32 / self.cell as f32
    }

    /// A length in cells, rounded to whole device pixels and never to none.
    pub(super) fn snap(self, length: f32) -> f32 {
        let cell = self.cell as f32;
        (length * cell + 0.5).floor().max(1.0) / cell
    }

    /// The nearest place that is a whole number of pixels from the middle of a cell. A sprite
    /// can lie exactly there.
    pub(super) fn on_pixel(self, place: Point) -> Point {
        let (cell, middle) = (self.cell as f32, point(0.5, 0.5));
        ((place - middle) * cell).round() * (1.0 / cell) + middle
    }

    /// Whether a cell can spare a pixel for a rule, a gap or a mark.
    pub(super) fn shows_gaps(self) -> bool {
        self.cell >= 6
    }

    /// Whether cells are so small that the head and the food need pointing out.
    pub(super) fn is_tiny(self) -> bool {
        self.cell < 10
    }

    pub(super) fn shows_detail(self) -> bool {
        self.cell >= DETAILED_CELL
    }
}
