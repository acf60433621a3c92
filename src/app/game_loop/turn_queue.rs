//! Turns that wait for their step.

use std::collections::VecDeque;

use crate::engine::{Dir, Snake};

/// A longer queue feels like lag.
const MOST_TURNS: usize = 3;

#[derive(Clone, Default)]
pub struct TurnQueue(VecDeque<Dir>);

impl TurnQueue {
    /// Queues a turn unless the one before makes it pointless, and says whether it did.
    pub fn push(&mut self, dir: Dir, snake: &Snake) -> bool {
        let is_a_turn = match self.0.back() {
            Some(&last) => dir != last && (dir != last.opposite() || snake.length() == 1),
            None => snake.would_turn(dir),
        };
        let is_queued = is_a_turn && self.0.len() < MOST_TURNS;
        if is_queued {
            self.0.push_back(dir);
        }
        is_queued
    }

    /// Queues a step, straight on or not, unless it would go backwards. Says whether it did.
    /// Nothing is dropped for coming too soon, since the player has counted the steps.
    pub fn push_step(&mut self, dir: Dir, snake: &Snake) -> bool {
        let neck = match self.0.back() {
            Some(last) => (snake.length() > 1 || snake.growth > 0).then(|| last.opposite()),
            None => snake.neck(),
        };
        let is_queued = neck != Some(dir);
        if is_queued {
            self.0.push_back(dir);
        }
        is_queued
    }

    /// Takes back the last to be queued, and says whether there was one.
    pub fn take_back(&mut self) -> bool {
        self.0.pop_back().is_some()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn next(&self) -> Option<Dir> {
        self.0.front().copied()
    }

    pub fn pop(&mut self) {
        self.0.pop_front();
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
