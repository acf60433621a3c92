//! A level as a game that is only looked at.

use crate::engine::{Game, Level, Options, Snake};

impl Game {
    /// What the level places, with a head on each start. The level need not be playable, so this
    /// game must never take a step.
    pub fn still(level: &Level) -> Self {
        let mut board = level.board();
        for (seat, (cell, heading)) in level.starts().into_iter().enumerate() {
            let mut snake = Snake::new(level.grid, &[cell], heading);
            snake.seat = seat;
            board.snakes.push(snake);
        }
        let mut game = Self::new(&Options::default().rules().expect("the defaults fit"), 0);
        (game.rules.grid, game.board) = (level.grid, board);
        game
    }
}
