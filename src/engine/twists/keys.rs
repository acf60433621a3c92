//! Each food sits in a solid lock until its key is picked up.

use super::kit::partners::Partners;
use super::kit::placing::pair_tag;
use super::{Group, Notes, Pickup, Placed, Placing, Spec, Thing, Twist};
use crate::engine::item::{Cause, FOOD, Ink, Item, Layer, Role};
use crate::engine::{Board, Cell, Dice, DirSet, Hindrance, Text, text};

pub static SPEC: Spec = Spec {
    id: 8,
    name: "keys",
    group: Group::Food,
    title: text!("Keys", "钥匙"),
    blurb: text!("Food is locked up. Fetch its key first.", "食物被锁住了，先去拿钥匙。"),
    icon: "M7 8a4 4 0 1 0 .01 0M11 12h10v4m-4-4v3",
    items: &[&KEY, &LOCK],
    placing: Some(&Placing { things: &[&PLACED_KEY, &PLACED_LOCK], begin: place }),
    keeps_distances: true,
    begin: |_, _, dice| Box::new(Keys { dice, keys: Partners::new(&KEY) }),
    ..Spec::DEFAULT
};

static PLACED_KEY: Thing = Thing {
    blurb: text!("It opens a lock. Numbers show which.", "用来开锁，有编号的要对号。"),
    ..Thing::plain(&KEY, &[('K', DirSet::NONE)])
};

static PLACED_LOCK: Thing = Thing {
    blurb: text!("Solid until its key turns it into food.", "不能撞，拿到钥匙后变成食物。"),
    has_food: true,
    ..Thing::plain(&LOCK, &[('L', DirSet::NONE)])
};

const NO_KEY: Text = text!(
    "The lock in row {0}, column {1} has no key that the snake can get to.",
    "第 {0} 行第 {1} 列的锁没有拿得到的钥匙。"
);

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

    fn note(&self, _: &Board, notes: &mut Notes) {
        self.keys.note(notes);
    }
}

/// Each of a level's locks, and the key that opens it.
#[derive(Clone)]
struct PlacedKeys(Vec<(Cell, Option<Cell>)>);

/// Keys and locks pair in reading order, and the last key opens any locks that are left over.
fn place(board: &mut Board, placed: &Placed) -> Box<dyn Twist> {
    let keys = placed.cells(&PLACED_KEY);
    for (index, &key) in keys.iter().enumerate() {
        board.put(key, &KEY, pair_tag(index, keys.len()));
    }
    let mut locks = Vec::new();
    for (index, lock) in placed.cells(&PLACED_LOCK).into_iter().enumerate() {
        let index = index.min(keys.len().saturating_sub(1));
        board.serve(lock, &LOCK, pair_tag(index, keys.len()));
        locks.push((lock, keys.get(index).copied()));
    }
    Box::new(PlacedKeys(locks))
}

impl Twist for PlacedKeys {
    fn picked_up(&mut self, board: &mut Board, pickup: Pickup) {
        for &(lock, key) in &self.0 {
            if key == Some(pickup.cell) && board.item(lock) == Some(&LOCK) {
                board.put(lock, &FOOD, 0);
            }
        }
    }

    fn withholds(&self, _: &Board, is_reached: &dyn Fn(Cell) -> bool) -> Vec<Hindrance> {
        let keyless = self.0.iter().filter(|(_, key)| !key.is_some_and(is_reached));
        keyless.map(|&(lock, _)| Hindrance::at(lock, NO_KEY)).collect()
    }
}
