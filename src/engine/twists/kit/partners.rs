//! For twists that give each food a partner, which comes with the food and goes with it.

use super::hooks::Pickup;
use crate::engine::board::notes::Notes;
use crate::engine::item::{FOOD, Item, Piece};
use crate::engine::{Board, Cell, Food};

/// The lowest number for a pair that is not among those `taken`, or 0 if all are.
pub fn spare_tag(taken: impl Iterator<Item = u8>) -> u8 {
    let mut is_taken = [false; 256];
    taken.for_each(|tag| is_taken[usize::from(tag)] = true);
    (1..u8::MAX).find(|&tag| !is_taken[usize::from(tag)]).unwrap_or(0)
}

#[derive(Clone, Copy)]
pub struct Pair {
    /// The food's number.
    pub food: u32,
    /// How the food looked before it had a partner.
    pub look: Piece,
    partner: Option<Cell>,
    tag: u8,
}

#[derive(Clone)]
pub struct Partners {
    item: &'static Item,
    pairs: Vec<Pair>,
    /// How many foods the board had served, and how many it held, when the pairs were last updated.
    settled: (u32, usize),
}

impl Partners {
    pub fn new(item: &'static Item) -> Self {
        Self { item, pairs: Vec::new(), settled: (0, 0) }
    }

    /// The pair whose partner this pickup was, if any.
    pub fn picked_up(&mut self, pickup: Pickup) -> Option<Pair> {
        let pair = self.pairs.iter_mut().find(|pair| pair.partner == Some(pickup.cell))?;
        pair.partner = None;
        Some(*pair)
    }

    pub fn note(&self, notes: &mut Notes) {
        notes.list(&self.pairs, |notes, pair| {
            notes.number(pair.food);
            notes.piece(pair.look);
            notes.list(pair.partner, Notes::cell);
            notes.number(pair.tag.into());
        });
    }

    /// Clears the partners of food that has gone. For each new food, `place` gets a number that no
    /// other pair has, and says where it has put the partner.
    pub fn settle(
        &mut self,
        board: &mut Board,
        place: impl Fn(&mut Board, Food, u8) -> Option<Cell>,
    ) {
        let now = (board.served, board.food.len());
        if now == self.settled {
            return;
        }
        let (known, _) = std::mem::replace(&mut self.settled, now);
        self.pairs.retain(|pair| {
            let stays = board.food_cell(pair.food).is_some();
            if let Some(cell) = pair.partner.filter(|_| !stays) {
                board.take(cell, self.item);
            }
            stays
        });
        for food in board.plain_food_since(known) {
            let look = board.piece(food.cell).unwrap_or(Piece::of(&FOOD));
            let tag = spare_tag(self.pairs.iter().map(|pair| pair.tag));
            self.pairs.push(Pair {
                food: food.number,
                look,
                tag,
                partner: place(board, food, tag),
            });
        }
    }
}
