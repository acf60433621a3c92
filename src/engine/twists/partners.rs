//! For twists that give each food a partner, which comes with the food and goes with it.

use super::Pickup;
use crate::engine::board::Food;
use crate::engine::item::{FOOD, Item, Piece};
use crate::engine::{Board, Cell};

#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub food: Food,
    /// How the food looked before it had a partner.
    pub look: Piece,
    partner: Option<Cell>,
    tag: u8,
}

#[derive(Clone)]
pub(super) struct Partners {
    item: &'static Item,
    pairs: Vec<Pair>,
    /// What the board had served and held when the pairs last matched its food.
    settled: (u32, usize),
}

impl Partners {
    pub(super) fn new(item: &'static Item) -> Self {
        Self { item, pairs: Vec::new(), settled: (0, 0) }
    }

    /// The pair whose partner this pickup was, if any.
    pub(super) fn picked_up(&mut self, pickup: Pickup) -> Option<Pair> {
        let pair = self.pairs.iter_mut().find(|pair| pair.partner == Some(pickup.cell))?;
        pair.partner = None;
        Some(*pair)
    }

    /// Clears the partners of food that has gone. For each new food, `place` gets a number that no
    /// other pair has, and says where it has put the partner.
    pub(super) fn settle(
        &mut self,
        board: &mut Board,
        place: &dyn Fn(&mut Board, Food, u8) -> Option<Cell>,
    ) {
        let now = (board.served, board.food.len());
        let (known, _) = match std::mem::replace(&mut self.settled, now) {
            before if before == now => return,
            before => before,
        };
        self.pairs.retain(|pair| {
            let stays = board.food.contains(&pair.food);
            if let Some(cell) = pair.partner.filter(|_| !stays) {
                board.take(cell, self.item);
            }
            stays
        });
        for food in board.food.clone().into_iter().filter(|food| food.number >= known) {
            let look = board.piece(food.cell).unwrap_or(Piece { item: &FOOD, tag: 0 });
            let tag = (1..u8::MAX)
                .find(|&tag| self.pairs.iter().all(|pair| pair.tag != tag))
                .unwrap_or(0);
            self.pairs.push(Pair { food, look, tag, partner: place(board, food, tag) });
        }
    }
}
