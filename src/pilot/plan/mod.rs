//! Best effort for a lone snake: moves that have been tried out on a copy of the game.
//!
//! The copy runs the real rules, so whatever a twist does in answer to a move is allowed for.

mod pockets;
mod search;
mod walk;

use super::memory::Memory;
use crate::engine::Sight;
use search::Search;
use walk::Step;

/// A longer snake would take more than a frame to rehearse.
const LONGEST_SNAKE: usize = 400;
/// After this many unfed steps for each cell, no safe route is likely to turn up.
const GIVES_UP_AFTER: usize = 10;

#[derive(Default)]
pub(super) struct Plan {
    /// They end in a loop that the snake could keep to, if one was found.
    moves: Vec<Step>,
    /// How many of the moves to make before thinking again.
    firm: usize,
}

impl Plan {
    /// Drops the move that has just been made, and thinks again if need be. Returns the effort.
    pub(super) fn update(&mut self, sight: &Sight, memory: &Memory) -> usize {
        // Neither a rival's moves nor a stagger can be foreseen.
        if sight.rules().players > 1
            || sight.is_dazed(0)
            || sight.snakes()[0].length() > LONGEST_SNAKE
            || memory.hunger(sight) >= GIVES_UP_AFTER * sight.grid().area()
        {
            *self = Self::default();
            return 0;
        }
        if !self.moves.is_empty() {
            self.moves.remove(0);
            self.firm -= 1;
        }
        if self.firm > 0 && !memory.has_news {
            return 0;
        }
        let mut search = Search::new(sight, memory);
        *self = search.plan(&self.moves);
        search.effort
    }

    pub(super) fn firm_moves(&self) -> &[Step] {
        &self.moves[..self.firm]
    }
}
