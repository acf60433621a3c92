//! Boost: two cells a step, paid for in length.
//!
//! With `boost=on` a step has two *pulses*. Only the snakes that boost move on the first, and all
//! move on the second. So a head never takes more than one cell at a time, and every rule of
//! movement and collision holds for each cell.

use crate::engine::{Game, Match, Snake};

/// A snake sheds a cell on one boosted step in this many.
const STEPS_PER_SCRAP: u32 = 3;

impl Game {
    /// Presses or releases a seat's boost until further notice. It does nothing part way through a
    /// step, or without `boost=on`.
    pub fn hold_boost(&mut self, seat: usize, is_held: bool) {
        if self.is_before_halfway() && self.outcome.is_none() {
            self.board.snakes[seat].holds_boost = is_held;
        }
    }

    /// Whether the first of a step's two pulses has been taken.
    pub fn is_mid_step(&self) -> bool {
        self.is_mid_step
    }

    /// Whether the next pulse is the first of two.
    #[inline]
    pub(in crate::engine) fn is_before_halfway(&self) -> bool {
        self.rules.boost && !self.is_mid_step
    }

    /// The length of the next pulse, in milliseconds.
    #[inline]
    pub fn pulse_ms(&self) -> u32 {
        match (self.rules.boost, self.is_mid_step) {
            (false, _) => self.tick,
            (true, false) => self.tick / 2,
            (true, true) => self.tick.div_ceil(2),
        }
    }

    /// Whether the next pulse moves a snake.
    pub fn moves_next(&self, snake: usize) -> bool {
        let snake = &self.board.snakes[snake];
        if self.is_before_halfway() { snake.is_boosting() } else { self.takes_last_pulse(snake) }
    }

    /// A lone snake that has won on the first pulse stays where it is.
    #[inline]
    pub(super) fn takes_last_pulse(&self, snake: &Snake) -> bool {
        let has_an_aim = || self.rules.players == 1 && self.rules.match_kind != Match::Timed;
        snake.is_alive() && !(self.is_mid_step && has_an_aim() && self.is_aim_met())
    }

    /// Makes the snakes that boosted on this step pay for it.
    pub(super) fn shed(&mut self) {
        for seat in 0..self.rules.players {
            let snake = &mut self.board.snakes[seat];
            if !snake.is_boosting() || snake.length() <= self.rules.length {
                continue;
            }
            // The count carries over, so that short bursts cost as much as one long one.
            let is_due = snake.boosted.is_multiple_of(STEPS_PER_SCRAP);
            snake.boosted += 1;
            if is_due && let Some(cell) = snake.shed_tail() {
                snake.score = snake.score.saturating_sub(self.rules.points.into());
                self.board.drop_scrap(cell, seat);
            }
        }
    }
}
