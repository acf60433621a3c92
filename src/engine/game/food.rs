//! Serves new food, as the `serving` option says.

use crate::engine::item::{FOOD, Ink, Item, Layer, Piece, Role};
use crate::engine::level::Tile;
use crate::engine::{Board, Cell, Game, Serving, text};

const FEAST: usize = 24;
const SIDES_OF_A_DIE: usize = 6;
const WAVE: u8 = 5;

/// A numbered food whose turn has not come. A head passes over it.
pub static WAITING_FOOD: Item = Item {
    name: text!("Later food", "还没轮到的食物"),
    field: "numbers",
    symbol: 'n',
    role: Role::Harmless,
    art: &[Layer::Fill(Ink::Food, "M12 2.5a9.5 9.5 0 1 0 .01 0zm0 1.8a7.7 7.7 0 1 1-.01 0")],
};

impl Game {
    /// Serves the plain food that a level places.
    pub(super) fn place_food(&mut self) {
        let Some(level) = self.rules.level.clone() else { return };
        let cells: Vec<_> = level.cells_with(Tile::Food).collect();
        self.board.ready_made = self.board.served;
        self.board.servings = self.board.servings.max(cells.len());
        // Their cells are kept for them, since a twist may add to a food as it is served.
        cells.iter().for_each(|&cell| self.board.put(cell, &FOOD, 0));
        cells.into_iter().for_each(|cell| self.serve_at(cell));
        self.placed_food = self.board.served;
    }

    /// Runs at the start, after each meal, and whenever no food is left.
    pub(super) fn serve_food(&mut self) {
        self.open_exits();
        if !self.serves_food || self.is_exit_open {
            return;
        }
        let is_cleared = self.board.food.is_empty();
        match self.rules.serving {
            Serving::Steady => self.top_up(self.rules.foods),
            Serving::Feast => self.top_up(if self.board.eaten == 0 { 1 } else { FEAST }),
            Serving::Dice if is_cleared => {
                self.top_up(1 + self.serving_dice.roll(self.board.served).below(SIDES_OF_A_DIE));
            }
            Serving::Numbers if is_cleared => self.serve_next_number(),
            Serving::Dice | Serving::Numbers => {}
        }
    }

    fn top_up(&mut self, servings: usize) {
        self.board.servings = servings;
        while self.board.food.len() < self.board.food_wanted() {
            let Some(cell) = self.cell_for_food(self.board.served) else { return };
            self.serve_at(cell);
        }
    }

    /// Only the next in order is a food, so a twist need know nothing of the others.
    fn serve_next_number(&mut self) {
        // The closing walls may have taken some.
        self.waiting.retain(|&cell| self.board.item(cell) == Some(&WAITING_FOOD));
        if self.waiting.is_empty() {
            for number in 1..=WAVE {
                let Some(cell) = self.cell_for_food(self.board.served + u32::from(number)) else {
                    break;
                };
                self.board.put(cell, &WAITING_FOOD, number);
                self.waiting.push(cell);
            }
        }
        if self.waiting.is_empty() {
            return;
        }
        let cell = self.waiting.remove(0);
        let tag = self.board.piece(cell).map_or(0, |piece| piece.tag);
        self.serve_at(cell);
        if let Some(piece) = self.board.piece(cell).filter(|piece| piece.tag == 0) {
            self.board.put_piece(cell, Piece { tag, ..piece });
        }
    }

    fn cell_for_food(&mut self, number: u32) -> Option<Cell> {
        let suits =
            |board: &Board, cell| self.twists.iter().all(|twist| twist.suits_food(board, cell));
        self.board.prefer(&mut self.food_dice.roll(number), suits)
    }

    fn serve_at(&mut self, cell: Cell) {
        self.board.serve(cell, &FOOD, 0);
        self.twists.iter_mut().for_each(|twist| twist.served(&mut self.board, cell));
    }
}
