//! The space that an arena is drawn in, and the part of the board that shows there.

use std::ops::Range;

use crate::app::render::Room;
use crate::app::render::point::{Point, point};
use crate::engine::{Cell, Grid};

/// Every pixel is painted on every frame, and more than these would be too fine to see in motion.
const MAX_RATIO: f64 = 2.0;
const MAX_PIXELS: f64 = 4e6;

/// What a picture is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Someone steers by it, or watches it fill the screen.
    Play,
    /// It is small, so it comes close and has no names.
    Preview,
    /// One picture, which the followed snake fills.
    Card,
    /// It grows with each pixel that changes, so the camera mostly stands still.
    Clip,
}

/// The part of a viewport that a panel leaves free, in CSS pixels from its top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clearing {
    pub corner: Point,
    pub size: Point,
}

/// A square for the small map, in CSS pixels from the viewport's top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapBox {
    pub corner: Point,
    pub side: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In the canvas's pixels.
    pub size: [u32; 2],
    /// How many of those make a CSS pixel.
    pub ratio: f64,
    pub purpose: Purpose,
    pub map: Option<MapBox>,
}

impl Viewport {
    pub fn new(room: Room, purpose: Purpose) -> Self {
        let ratio = room.ratio.min(MAX_RATIO).min((MAX_PIXELS / (room.width * room.height)).sqrt());
        let size = [room.width, room.height].map(|side| ((side * ratio).ceil() as u32).max(1));
        Self { size, ratio, purpose, map: None }
    }

    pub(super) fn extent(self) -> Point {
        point(self.size[0] as f32, self.size[1] as f32)
    }
}

/// Where the board lies in a viewport, in the canvas's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// Where the top left of the floor is.
    pub corner: Point,
    /// A whole number, unless the camera is drawing back or coming closer.
    pub cell: f32,
    pub extent: Point,
}

impl View {
    /// The top left and bottom right of what shows, in cells.
    pub fn bounds(self) -> [Point; 2] {
        [Point::default(), self.extent].map(|pixel| (pixel - self.corner) * (1.0 / self.cell))
    }

    pub fn pixel(self, place: Point) -> Point {
        self.corner + place * self.cell
    }

    /// Whether any of a thing shows that reaches some cells from a place.
    pub fn shows(self, place: Point, reach: f32) -> bool {
        let (at, reach) = (self.pixel(place), reach * self.cell);
        let within = |at: f32, side: f32| -reach < at && at < side + reach;
        within(at.x, self.extent.x) && within(at.y, self.extent.y)
    }

    /// The columns and the rows that show, on the board or off it.
    pub fn spans(self) -> [Range<i32>; 2] {
        let [low, high] = self.bounds();
        [(low.x, high.x), (low.y, high.y)].map(|(low, high)| low.floor() as i32..high.ceil() as i32)
    }

    pub fn cells(self, grid: Grid) -> impl Iterator<Item = Cell> {
        let on_board = |span: Range<i32>, side: u8| {
            let [start, end] = [span.start, span.end].map(|at| at.clamp(0, side.into()) as u8);
            start..end
        };
        let [columns, rows] = self.spans();
        let columns = on_board(columns, grid.width);
        on_board(rows, grid.height).flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y)))
    }
}
