//! Drawing as data: all that a canvas can be asked to do in a frame.

use super::{Colour, Point, Transform};

/// The side of the box that [`Shape::Art`] is drawn in.
pub const ART_BOX: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// Copies some columns and rows of the bare [`ground`](super::ground).
    Ground {
        from: [i32; 2],
        to: [i32; 2],
        cells: [i32; 2],
    },
    /// `reach` is half its width and height.
    Rectangle {
        centre: Point,
        reach: Point,
        colour: Colour,
    },
    /// Begins an outline. `Curve`s and `Skip`s continue it, and `Stroke` and `Fill` paint it.
    Start(Point),
    Curve {
        control: Point,
        to: Point,
    },
    /// Carries on from another place.
    Skip(Point),
    Stroke {
        width: f32,
        colour: Colour,
    },
    Fill(Colour),
    /// An SVG path in a box of [`ART_BOX`]. `place` gives the middle of the box, and its sides.
    Art {
        path: &'static str,
        place: Transform,
        /// In the units of the path. With none, the path is filled.
        line_width: Option<f32>,
        colour: Colour,
    },
    /// One or two digits, half a cell high.
    Number {
        value: u8,
        centre: Point,
        colour: Colour,
    },
    /// A line of bold text. It is squeezed if it would be wider than its `size`.
    Text {
        text: &'static str,
        centre: Point,
        size: Point,
        colour: Colour,
        outline: Option<Colour>,
    },
    /// The shapes up to `EndSprite` do not show. They make a sprite of what lies within `reach`
    /// of `centre`. Sprites are numbered in order, and a new number 0 ends all earlier ones.
    BeginSprite {
        number: usize,
        centre: Point,
        reach: Point,
    },
    EndSprite,
    /// Copies a sprite, to the nearest pixel.
    Sprite {
        number: usize,
        centre: Point,
    },
    /// Moves the shapes that follow, until the next `Shift`.
    Shift(Point),
    /// For the shapes that follow: where the top left of the floor is and how large a cell is,
    /// in pixels. Until the first, the [`Layout`](super::Layout) says so.
    View {
        corner: Point,
        cell: f32,
    },
}
