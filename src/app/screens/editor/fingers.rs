//! What fingers and the mouse do on the board: one draws, and two move it and zoom.

use super::viewport::{Spot, Viewport};
use crate::app::controls::{Contact, Pointer};
use crate::app::render::Room;
use crate::engine::{Cell, Dir};

/// A pinch zooms in steps of this factor, so that two fingers can also slide without zooming.
const PINCH_STEP: f32 = 1.25;

/// In CSS pixels from the middle of the board, which stays in place while its size changes.
type Offset = (f32, f32);

pub enum Gesture {
    Press(Cell),
    Drag(Cell),
    Release,
    /// What began as a stroke was not meant as one.
    Cancel,
    Show(Viewport),
}

/// How things stood when the fingers took hold of the board.
struct Grip {
    viewport: Viewport,
    held: Spot,
    cell_size: f32,
    spread: f32,
}

#[derive(Default)]
pub struct Fingers {
    down: Vec<(i32, Offset)>,
    grip: Option<Grip>,
}

impl Fingers {
    /// With `is_moving`, one finger moves the board too.
    pub fn follow(
        &mut self,
        pointer: Pointer,
        viewport: Viewport,
        room: Room,
        is_moving: bool,
    ) -> Option<Gesture> {
        let Pointer { id, contact, at, surface } = pointer;
        let offset = (at.0 - surface.0 / 2.0, at.1 - surface.1 / 2.0);
        let cell_size = surface.0 / f32::from(viewport.shown.width);
        let spot = |(x, y): Offset| {
            let (centre, cell_height) =
                (viewport.centre(), surface.1 / f32::from(viewport.shown.height));
            (centre.0 + x / cell_size, centre.1 + y / cell_height)
        };
        let cell = viewport.cell_at(spot(offset));

        // Only the arrows round a zoomed view can be pressed outside the floor.
        let beyond = [at.1 < 0.0, at.0 > surface.0, at.1 > surface.1, at.0 < 0.0];
        if let Some(side) = beyond.iter().position(|&is_beyond| is_beyond)
            && contact == Contact::Down
            && self.down.is_empty()
        {
            return Some(Gesture::Show(viewport.paged(Dir::ALL[side])));
        }

        let was_down = self.down.iter().any(|finger| finger.0 == id);
        self.down.retain(|finger| finger.0 != id);
        if contact == Contact::Down || (contact == Contact::Moved && was_down) {
            self.down.push((id, offset));
        } else if !was_down {
            return None;
        }
        if contact == Contact::Moved {
            return Some(match &self.grip {
                Some(grip) => Gesture::Show(self.pull(grip, room)),
                None => Gesture::Drag(cell),
            });
        }

        // The last finger of a pinch goes on moving the board, and must not draw.
        let grips =
            is_moving || self.down.len() > 1 || (self.grip.is_some() && contact != Contact::Down);
        self.grip = (grips && !self.down.is_empty()).then(|| Grip {
            viewport,
            held: spot(self.middle()),
            cell_size,
            spread: self.spread(),
        });
        Some(match contact {
            Contact::Down if self.down.len() == 1 => Gesture::Press(cell),
            Contact::Up => Gesture::Release,
            _ => Gesture::Cancel,
        })
    }

    /// The view in which what the fingers took hold of is still between them.
    fn pull(&self, grip: &Grip, room: Room) -> Viewport {
        let steps = (self.spread() / grip.spread).log(PINCH_STEP).round();
        let size = grip.cell_size * PINCH_STEP.powf(steps);
        let zoomed =
            if steps == 0.0 { grip.viewport } else { grip.viewport.with_cell_size(size, room) };
        let (x, y) = self.middle();
        zoomed.centred_on((grip.held.0 - x / size, grip.held.1 - y / size))
    }

    fn ends(&self) -> [Offset; 2] {
        [self.down[0].1, self.down[self.down.len() - 1].1]
    }

    fn middle(&self) -> Offset {
        let [a, b] = self.ends();
        (a.0.midpoint(b.0), a.1.midpoint(b.1))
    }

    /// Never zero, even for one finger.
    fn spread(&self) -> f32 {
        let [a, b] = self.ends();
        (a.0 - b.0).hypot(a.1 - b.1).max(1.0)
    }
}
