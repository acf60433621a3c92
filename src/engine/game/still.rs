//! A level as a game that is only looked at.

use crate::engine::item::{WALL, WARP};
use crate::engine::level::Tile;
use crate::engine::{Board, Game, Level, Options, Snake};

impl Game {
    /// What the level places, with a head on each start. The level need not be playable, so this
    /// game must never take a step.
    pub fn still(level: &Level) -> Self {
        let mut board = Board::new(level.grid, 0);
        for (cell, &tile) in level.grid.cells().zip(&level.tiles) {
            match tile {
                Tile::Wall => board.put(cell, &WALL, 0),
                Tile::Warp(digit) => board.put(cell, &WARP, if digit == 0 { 10 } else { digit }),
                Tile::Floor | Tile::Start(_) => {}
            }
        }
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
