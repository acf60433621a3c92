//! Turns that wait for their step.

use crate::engine::{Dir, Snake};

/// A longer queue feels like lag.
const MOST_TURNS: usize = 3;

#[derive(Clone, Default)]
pub struct TurnQueue(Vec<Dir>);

impl TurnQueue {
    /// Queues a turn unless the one before makes it pointless, and says whether it did.
    pub fn push(&mut self, dir: Dir, snake: &Snake) -> bool {
        let is_a_turn = match self.0.last() {
            Some(&last) => dir != last && (dir != last.opposite() || snake.length() == 1),
            None => snake.would_turn(dir),
        };
        let is_queued = is_a_turn && self.0.len() < MOST_TURNS;
        if is_queued {
            self.0.push(dir);
        }
        is_queued
    }

    pub fn next(&self) -> Option<Dir> {
        self.0.first().copied()
    }

    pub fn pop(&mut self) {
        if !self.0.is_empty() {
            self.0.remove(0);
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
