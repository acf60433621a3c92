//! The way that a body takes through one cell.

use std::f32::consts::FRAC_PI_2;

use crate::app::render::point::{Point, share};
use crate::engine::Dir;

/// A place on the middle line of a body.
#[derive(Clone, Copy)]
pub struct Station {
    pub at: Point,
    /// Towards the head.
    pub along: Point,
    /// How wide the body is here, as a share of its usual width.
    pub size: f32,
}

/// Its directions are those of the screen.
#[derive(Clone, Copy)]
pub struct Strand {
    pub from: Dir,
    pub to: Dir,
    pub arrives_by_jump: bool,
    pub leaves_by_jump: bool,
}

impl Strand {
    /// The place `along` of the way through the cell: on a straight line, or a quarter circle.
    pub fn station(self, centre: Point, along: f32) -> Station {
        let (from, to) = (Point::from(self.from), Point::from(self.to));
        // A body narrows where it goes into a jump, and where it comes out.
        let narrowing = |jumps, gap: f32| if jumps { share(0.6 + gap * 0.8) } else { 1.0 };
        let size =
            narrowing(self.arrives_by_jump, along) * narrowing(self.leaves_by_jump, 1.0 - along);
        if !self.bends() || along < 0.0 {
            return Station { at: centre + from * (along - 0.5), along: from, size };
        }
        let (sin, cos) = (along * FRAC_PI_2).sin_cos();
        let inner_corner = centre + (to - from) * 0.5;
        let at = inner_corner + (from * sin - to * cos) * 0.5;
        Station { at, along: from * cos + to * sin, size }
    }

    /// Six bits that tell it from any other strand.
    pub fn code(self) -> u64 {
        let (arrives, leaves) = (u64::from(self.arrives_by_jump), u64::from(self.leaves_by_jump));
        arrives << 5 | leaves << 4 | (self.from as u64) << 2 | self.to as u64
    }

    pub fn bends(self) -> bool {
        self.to != self.from && self.to != self.from.opposite()
    }

    pub fn is_straight(self) -> bool {
        !self.bends() && !self.arrives_by_jump && !self.leaves_by_jump
    }
}
