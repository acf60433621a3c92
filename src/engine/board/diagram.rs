//! A board as text, for terminals and tests.

use std::fmt;

use crate::engine::{Board, Cell};

impl Board {
    fn symbol(&self, cell: Cell) -> char {
        let snakes = || self.snakes.iter();
        if let Some(snake) = snakes().find(|snake| snake.head() == cell && !snake.is_gone()) {
            if snake.is_alive() { ['^', '>', 'v', '<'][snake.heading as usize] } else { 'X' }
        } else if let Some(index) = snakes().position(|snake| snake.index_at(cell).is_some()) {
            if index == 0 { 'o' } else { ['b', 'c', 'd'][(index - 1) % 3] }
        } else {
            self.piece(cell).or(self.mark(cell)).map_or('.', |piece| piece.item.symbol)
        }
    }
}

/// A head is an arrow, or `X` once it has crashed. The first body is `o`, and food is `*`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for y in 0..self.grid.height {
            let row: String = (0..self.grid.width).map(|x| self.symbol(Cell::new(x, y))).collect();
            writeln!(f, "{row}")?;
        }
        Ok(())
    }
}
