//! Swipes. One fires as soon as the finger has gone far enough, and one drag can make many.

use super::{Contact, Hands, Intent, Pointer};
use crate::engine::Dir;

/// How far a finger must go, in CSS pixels.
const THRESHOLD: f32 = 18.0;

struct Drag {
    id: i32,
    anchor: (f32, f32),
    last: Option<Dir>,
    person: usize,
}

#[derive(Default)]
pub struct Swipes(Vec<Drag>);

/// The direction nearest to a movement.
pub(super) fn bearing((dx, dy): (f32, f32)) -> Dir {
    match (dx.abs() > dy.abs(), dx > 0.0, dy > 0.0) {
        (true, true, _) => Dir::Right,
        (true, false, _) => Dir::Left,
        (false, _, true) => Dir::Down,
        (false, _, false) => Dir::Up,
    }
}

impl Swipes {
    pub fn follow(&mut self, pointer: Pointer) -> Option<Intent> {
        let Pointer { id, contact, at, surface: (width, height) } = pointer;
        let intent = match contact {
            Contact::Moved | Contact::Up => {
                self.0.iter_mut().find(|drag| drag.id == id)?.move_to(at)
            }
            Contact::Down | Contact::Cancelled => None,
        };
        if contact != Contact::Moved {
            self.0.retain(|drag| drag.id != id);
        }
        if contact == Contact::Down {
            // Two people sit side by side at a wide screen, and face to face at a tall one.
            let is_second = if width > height { at.0 > width / 2.0 } else { at.1 < height / 2.0 };
            self.0.push(Drag { id, anchor: at, last: None, person: is_second.into() });
        }
        intent
    }
}

impl Drag {
    fn move_to(&mut self, at: (f32, f32)) -> Option<Intent> {
        let (dx, dy) = (at.0 - self.anchor.0, at.1 - self.anchor.1);
        let (along, across) = (dx.abs().max(dy.abs()), dx.abs().min(dy.abs()));
        if along < THRESHOLD {
            return None;
        }
        self.anchor = at;
        let dir = bearing((dx, dy));
        // A slanting drag is one swipe, not a zigzag.
        let is_slanting = self.last.is_some() && across > along * 0.75;
        if is_slanting || self.last.replace(dir) == Some(dir) {
            return None;
        }
        Some(Intent::Steer(Hands::Person(self.person), dir))
    }
}
