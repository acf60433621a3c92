//! Whether a game that the pilot plays alone is still getting anywhere.
//!
//! Eating does not show that it is. A snake that can cross itself may eat for ever, and never cover
//! any more of the board.

use crate::engine::{Match, Sight, Snake};

/// How long the pilot goes on without progress, in steps for each cell of the board.
const PATIENCE: usize = 12;

#[derive(Default)]
pub(super) struct Progress {
    eaten: u32,
    most_covered: usize,
    /// The steps that the pilot has been asked about since the last progress.
    idle_steps: usize,
    pub is_stalled: bool,
}

impl Progress {
    /// Progress is a food towards a level's goal, or one after which the body covers more cells
    /// than ever before. Among rivals it is not needed, since the walls or the clock end the game.
    pub(super) fn watch(&mut self, sight: &Sight, me: &Snake) {
        let (rules, eaten) = (sight.rules(), sight.board().eaten);
        self.idle_steps += 1;
        if eaten != self.eaten {
            let covered = cells_covered(me);
            // Fewer foods than before mean that this is another game.
            if covered > self.most_covered || rules.aim().foods.is_some() || eaten < self.eaten {
                (self.most_covered, self.idle_steps) = (covered, 0);
            }
            self.eaten = eaten;
        }
        let may_never_end = rules.players == 1 && rules.match_kind != Match::Timed;
        self.is_stalled = may_never_end && self.idle_steps > PATIENCE * sight.grid().area();
    }
}

fn cells_covered(snake: &Snake) -> usize {
    (0..snake.length()).filter(|&index| snake.index_beneath(index).is_none()).count()
}
