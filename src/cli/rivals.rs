//! The computer's snakes in a run.

use tanchishe::engine::{MAX_SNAKES, Run, Turns};
use tanchishe::pilot::{Pilot, Skill};

/// A pilot for every seat but the first.
pub struct Rivals(Vec<Pilot>);

impl Rivals {
    pub fn new(skill: Skill, players: usize) -> Self {
        Self((1..players).map(|_| Pilot::new(skill)).collect())
    }

    /// Sets their boosts, and gives their next turns, with the first seat's left empty.
    pub fn drive(&mut self, run: &mut Run) -> Turns {
        let mut turns = [None; MAX_SNAKES];
        for (seat, pilot) in (1..).zip(&mut self.0) {
            turns[seat] = pilot.drive(run, seat);
        }
        turns
    }
}
