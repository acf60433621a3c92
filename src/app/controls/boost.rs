//! Boost is held, not pressed, so these keep track of what is down.

use super::swipe::person_at;
use super::{Contact, Hands, Pointer};

/// A finger that moves further than this, in CSS pixels, is steering.
const RESTING_REACH: f32 = 18.0;

#[derive(Clone, Copy, PartialEq)]
enum Job {
    Steering,
    /// It came down beside another, and has rested here since. It boosts between the other's swipes too.
    Second((f32, f32)),
    OnButton,
}

struct Finger {
    id: i32,
    person: usize,
    job: Job,
}

#[derive(Default)]
pub struct BoostHolds {
    /// Each key's position, and whose it is.
    keys: Vec<(String, Hands)>,
    fingers: Vec<Finger>,
}

impl BoostHolds {
    pub fn press_key(&mut self, position: String, hands: Hands) {
        self.release_key(&position);
        self.keys.push((position, hands));
    }

    pub fn release_key(&mut self, position: &str) {
        self.keys.retain(|(held, _)| held != position);
    }

    /// Windows reports no release of one Shift while the other is down.
    pub fn release_shifts(&mut self) {
        self.keys.retain(|(held, _)| !held.starts_with("Shift"));
    }

    pub fn release_keys(&mut self) {
        self.keys.clear();
    }

    pub fn release_fingers(&mut self) {
        self.fingers.clear();
    }

    /// Only someone who has the screen alone has a button.
    pub fn press_button(&mut self, id: i32) {
        self.fingers.retain(|finger| finger.id != id);
        self.fingers.push(Finger { id, person: 0, job: Job::OnButton });
    }

    /// `people` share the screen.
    pub fn follow(&mut self, pointer: Pointer, people: usize) {
        let Pointer { id, contact, at, .. } = pointer;
        if contact != Contact::Moved {
            self.fingers.retain(|finger| finger.id != id);
        }
        if contact == Contact::Down {
            let person = person_at(pointer, people);
            let job = if self.on_board(person) > 0 { Job::Second(at) } else { Job::Steering };
            self.fingers.push(Finger { id, person, job });
        } else if let Some(finger) = self.fingers.iter_mut().find(|finger| finger.id == id)
            && let Job::Second((x, y)) = finger.job
            && (at.0 - x).hypot(at.1 - y) > RESTING_REACH
        {
            finger.job = Job::Steering;
        }
    }

    pub fn hands(&self) -> impl Iterator<Item = Hands> {
        let boosts = |it: &&Finger| it.job != Job::Steering || self.on_board(it.person) > 1;
        let fingers = self.fingers.iter().filter(boosts).map(|finger| Hands::Person(finger.person));
        self.keys.iter().map(|&(_, hands)| hands).chain(fingers)
    }

    /// How many of a person's fingers are down, other than on the button.
    fn on_board(&self, person: usize) -> usize {
        self.fingers.iter().filter(|it| it.person == person && it.job != Job::OnButton).count()
    }
}
