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

/// Whose part of the screen a pointer is in. Two people sit side by side at a wide screen, and face
/// to face at a tall one. More take a corner each, clockwise from the bottom left.
pub(super) fn person_at(pointer: Pointer, people: usize) -> usize {
    let Pointer { at: (x, y), surface: (width, height), .. } = pointer;
    let (is_right, is_top) = (x > width / 2.0, y < height / 2.0);
    match (people, is_right, is_top) {
        (..=1, ..) => 0,
        (2, ..) => usize::from(if width > height { is_right } else { is_top }),
        (_, false, false) => 0,
        (_, false, true) => 1,
        (_, true, true) => 2,
        (_, true, false) => 3,
    }
}

impl Swipes {
    /// `people` share the screen.
    pub fn follow(&mut self, pointer: Pointer, people: usize) -> Option<Intent> {
        let Pointer { id, contact, at, .. } = pointer;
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
            self.0.push(Drag { id, anchor: at, last: None, person: person_at(pointer, people) });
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
        Some(Intent::Swipe(Hands::Person(self.person), dir))
    }
}
