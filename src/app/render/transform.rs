//! Placing a drawing: moved, turned, scaled or mirrored.

use super::point::{Point, point};

/// Where a drawing's origin goes, and what becomes of one unit along each of its axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub origin: Point,
    pub x: Point,
    pub y: Point,
}

/// Puts a drawing's origin at a place.
pub const fn at(x: f32, y: f32) -> Transform {
    Transform { origin: point(x, y), x: point(1.0, 0.0), y: point(0.0, 1.0) }
}

/// Each step is measured in the drawing's own units, as the steps before have left them.
impl Transform {
    pub fn apply(self, local: Point) -> Point {
        self.origin + self.x * local.x + self.y * local.y
    }

    pub fn shift(self, x: f32, y: f32) -> Self {
        Self { origin: self.apply(point(x, y)), ..self }
    }

    pub fn scale(self, factor: f32) -> Self {
        self.stretch(factor, factor)
    }

    /// A negative factor mirrors.
    pub fn stretch(self, x: f32, y: f32) -> Self {
        Self { x: self.x * x, y: self.y * y, ..self }
    }

    /// Clockwise.
    pub fn rotate(self, degrees: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        Self { x: self.x * cos + self.y * sin, y: self.y * cos - self.x * sin, ..self }
    }

    /// The same place with no turn or scale, for a thing that is lit from above wherever it is.
    pub fn upright(self) -> Self {
        at(self.origin.x, self.origin.y)
    }
}
