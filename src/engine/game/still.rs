//! A level as a game that is only looked at.

use crate::engine::level::Tile;
use crate::engine::{Board, Cell, Game, Grid, Level, Options, Snake};

impl Game {
    /// What a level places on as many cells as `part` has, from `corner` on, with a head on each
    /// start. The level need not be playable, so this game must never take a step.
    pub fn still(level: &Level, corner: Cell, part: Grid) -> Self {
        let (whole, mut board) = (level.board(), Board::new(part, 0));
        // No survey of the floor is wanted.
        board.reshaped = true;
        let rivals: Vec<_> = level.cells().filter(|it| matches!(it.1, Tile::Rival(_))).collect();
        for cell in part.cells() {
            let source = Cell::new(corner.x + cell.x, corner.y + cell.y);
            if let Some(piece) = whole.piece(source) {
                board.put_piece(cell, piece);
            }
            board.set_mark(cell, whole.mark(source));
            if let Some(heading) = level.tile(source).heading() {
                let mut snake = Snake::new(part, &[cell], heading);
                snake.seat = rivals.iter().position(|it| it.0 == source).map_or(0, |nth| nth + 1);
                board.snakes.push(snake);
            }
        }
        board.snakes.sort_by_key(|snake| snake.seat);
        let mut game = Self::new(&Options::default().rules().expect("the defaults fit"), 0);
        (game.rules.grid, game.rules.players, game.board) = (part, rivals.len() + 1, board);
        game
    }
}
