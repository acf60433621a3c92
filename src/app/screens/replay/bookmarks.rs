//! Copies of a replay's game at even steps, so that a seek need not play from the start.

use crate::app::game_loop::{Recorded, Source};
use crate::engine::Game;

/// Each holds a whole board, so they are few.
const MOST: u32 = 48;
const FEWEST_STEPS_BETWEEN: u32 = 256;

pub struct Bookmarks {
    marks: Vec<Recorded>,
    /// Runs ahead, a little on each frame, and leaves the marks.
    scout: Recorded,
    spacing: u32,
}

impl Bookmarks {
    pub fn new(start: &Recorded) -> Self {
        let spacing = FEWEST_STEPS_BETWEEN.max(start.replay.steps / MOST);
        Self { marks: vec![start.clone()], scout: start.clone(), spacing }
    }

    pub fn are_complete(&self) -> bool {
        self.scout.is_at_end()
    }

    /// The game as it ends, once the scout has got there.
    pub fn end(&self) -> Option<&Game> {
        self.are_complete().then(|| self.scout.game())
    }

    pub fn scout(&mut self, mut effort: usize) {
        while effort > 0 && !self.are_complete() {
            let due = self.marks.len() as u32 * self.spacing;
            effort = self.scout.run_to(due, effort);
            if self.scout.game().steps() == due {
                self.marks.push(self.scout.clone());
            }
        }
    }

    /// Moves `shown` towards a step, from the last mark before that step if it is nearer.
    pub fn approach(&mut self, shown: &mut Recorded, target: u32, effort: usize) {
        let index = (target / self.spacing) as usize;
        if index >= self.marks.len() {
            self.scout(effort);
        }
        let mark = &self.marks[index.min(self.marks.len() - 1)];
        if !(mark.game().steps()..=target).contains(&shown.game().steps()) {
            *shown = mark.clone();
        }
        if index < self.marks.len() || self.are_complete() {
            shown.run_to(target, effort);
        }
    }
}
