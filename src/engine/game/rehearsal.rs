//! A copy of a game on which a player can try moves out.
//!
//! Nothing new is placed on its board, so it gives away nothing that the dice would decide.

use crate::engine::{Cell, Dir, Game, Sight, Stepped};

#[derive(Clone)]
pub struct Rehearsal {
    game: Game,
}

impl Rehearsal {
    /// Copies a game, less whatever lies on the `unseen` cells.
    pub fn new(sight: &Sight, unseen: impl IntoIterator<Item = Cell>) -> Self {
        let mut game = sight.game.clone();
        game.board.is_rehearsal = true;
        game.board.snakes.iter_mut().for_each(|snake| snake.holds_boost = false);
        for cell in unseen {
            game.board.empty(cell);
            if game.board.mark(cell).is_some() {
                game.board.set_mark(cell, None);
            }
        }
        Self { game }
    }

    pub fn sight(&self) -> Sight<'_> {
        self.game.sight()
    }

    /// Takes one step. The game goes on when its food runs out, since more would have come.
    pub fn go(&mut self, dir: Dir) -> Stepped {
        self.game.outcome = None;
        self.game.go(Some(dir))
    }

    /// Whether the real game would be won by now.
    pub fn is_won(&self) -> bool {
        let board = &self.game.board;
        let is_full =
            || board.food.is_empty() && !board.grid.cells().any(|cell| board.is_free(cell));
        if self.game.aim.foods.is_some() { self.game.is_aim_met() } else { is_full() }
    }

    /// What the last step cost: see [`Game::effort`].
    pub fn effort(&self, stepped: Stepped) -> usize {
        self.game.effort(stepped)
    }
}
