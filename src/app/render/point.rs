//! Places and directions on the board, in cells.

use std::ops::{Add, Mul, Sub};

use crate::engine::{Cell, Dir};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub(super) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub(super) fn centre_of(cell: Cell) -> Self {
        point(f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5)
    }

    pub(super) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The same direction at length 1. No direction at all counts as right.
    pub(super) fn unit(self) -> Self {
        let length = self.length();
        if length < 1e-4 { point(1.0, 0.0) } else { self * (1.0 / length) }
    }

    pub(super) fn clockwise(self) -> Self {
        point(-self.y, self.x)
    }

    /// The direction some degrees clockwise from right.
    pub(super) fn at_angle(degrees: f32) -> Self {
        point(1.0, 0.0).rotated(degrees)
    }

    /// Turned clockwise.
    pub(super) fn rotated(self, degrees: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        self * cos + self.clockwise() * sin
    }

    /// A direction about `share` of the way round to another.
    pub(super) fn turned(self, to: Self, share: f32) -> Self {
        (self + (to - self) * share).unit()
    }

    pub(super) fn abs(self) -> Self {
        point(self.x.abs(), self.y.abs())
    }

    pub(super) fn round(self) -> Self {
        point(self.x.round(), self.y.round())
    }

    pub(super) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The top left corner of the box round two points.
    pub(super) fn min(self, other: Self) -> Self {
        point(self.x.min(other.x), self.y.min(other.y))
    }

    /// The bottom right corner of the box round two points.
    pub(super) fn max(self, other: Self) -> Self {
        point(self.x.max(other.x), self.y.max(other.y))
    }
}

impl From<Dir> for Point {
    fn from(dir: Dir) -> Self {
        let (x, y) = dir.offset();
        point(x as f32, y as f32)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// Holds a share between 0 and 1.
pub(super) fn share(value: f32) -> f32 {
    value.clamp(0.0, 1.0)
}

/// Rises from 0 to 1, quickly at first.
pub(super) fn ease_out(value: f32) -> f32 {
    let left = 1.0 - share(value);
    1.0 - left * left
}

/// Rises from 0 to 1 and falls back, as `value` goes from 0 to 1.
pub(super) fn arch(value: f32) -> f32 {
    4.0 * share(value) * (1.0 - share(value))
}
