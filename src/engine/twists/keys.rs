//! Each food sits in a solid lock until its key is picked up.

use super::kit::partners::Partners;
use super::{Group, Pickup, Spec, Twist};
use crate::engine::item::{Cause, Ink, Item, Layer, Role};
use crate::engine::{Board, Cell, Dice, text};

pub static SPEC: Spec = Spec {
    id: 8,
    name: "keys",
    group: Group::Food,
    title: text!("Keys", "钥匙"),
    blurb: text!("Food is locked up. Fetch its key first.", "食物被锁住了，先去拿钥匙。"),
    icon: "M7 8a4 4 0 1 0 .01 0M11 12h10v4m-4-4v3",
    items: &[&KEY, &LOCK],
    begin: |_, _, dice| Box::new(Keys { dice, keys: Partners::new(&KEY) }),
    ..Spec::DEFAULT
};

static HIT_LOCK: Cause = Cause { name: "lock", told: text!("Hit a lock", "撞到了锁") };

const KEY_SHAPE: &str = "M12.5 6.5H23V15h-4v-4h-6.5a6 6 0 1 1 0-4.5z";

static KEY: Item = Item {
    name: text!("Key", "钥匙"),
    field: "keys",
    symbol: 'k',
    role: Role::Prize,
    art: &[
        Layer::Fill(Ink::Gold, KEY_SHAPE),
        Layer::Line(Ink::Dark, KEY_SHAPE),
        Layer::Fill(Ink::Dark, "M7 7a2 2 0 1 0 .01 0"),
    ],
};

const SHACKLE: &str = "M5 10V8a7 7 0 0 1 14 0v2h-4V8a3 3 0 0 0-6 0v2";
const CASE: &str = "M2 10h20v10q0 3-3 3H5q-3 0-3-3z";

static LOCK: Item = Item {
    name: text!("Lock", "锁"),
    field: "locks",
    symbol: 'L',
    role: Role::Solid(&HIT_LOCK),
    art: &[
        Layer::Fill(Ink::Stone, SHACKLE),
        Layer::Line(Ink::Dark, SHACKLE),
        Layer::Fill(Ink::Gold, CASE),
        Layer::Line(Ink::Dark, CASE),
        Layer::Fill(Ink::Food, "M12 12a4.5 4.5 0 1 0 .01 0"),
    ],
};

#[derive(Clone)]
struct Keys {
    dice: Dice,
    keys: Partners,
}

impl Twist for Keys {
    fn picked_up(&mut self, board: &mut Board, pickup: Pickup) {
        if let Some(pair) = self.keys.picked_up(pickup)
            && let Some(cell) = board.food_cell(pair.food)
        {
            board.put_piece(cell, pair.look);
        }
    }

    fn suits_food(&self, board: &Board, cell: Cell) -> bool {
        board.suits_obstacle(cell)
    }

    fn settle(&mut self, board: &mut Board) {
        let dice = self.dice;
        self.keys.settle(board, |board, food, tag| {
            // Where a lock would be unfair, or there is no room for its key, the food lies open.
            board.survey();
            if !board.suits_obstacle(food.cell) {
                return None;
            }
            let clear_of_lock = |board: &Board, cell| board.opposite(cell) != Some(food.cell);
            let key = board.pick(&mut dice.roll(food.number), clear_of_lock)?;
            let tag = if board.food_wanted() > 1 { tag } else { 0 };
            board.put(food.cell, &LOCK, tag);
            board.put(key, &KEY, tag);
            Some(key)
        });
    }
}
