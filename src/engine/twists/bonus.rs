//! Every fifth food brings a star that is worth less with every few steps, and then goes.

use super::{Group, Notes, Pickup, Spec, Twist};
use crate::engine::item::{Ink, Item, Layer, Role};
use crate::engine::{Board, Cell, Dice, text};

pub static SPEC: Spec = Spec {
    id: 3,
    name: "bonus",
    group: Group::Food,
    title: text!("Bonus", "奖励"),
    blurb: text!(
        "Every fifth food brings a star. The sooner you get it, the more it is worth.",
        "每吃五个食物出现一颗星，越早吃到分越高。"
    ),
    icon: "m12 3 3 6 6 1-4.5 4.5 1 6.5-5.5-3-5.5 3 1-6.5L3 10l6-1z",
    items: &[&STAR],
    versus: false,
    keeps_distances: true,
    begin: |_, rules, dice| Box::new(Bonus { dice, points: rules.points, offered: 0, star: None }),
    ..Spec::DEFAULT
};

const FOODS_PER_STAR: u32 = 5;
/// What a new star is worth, in foods.
const TOP_WORTH: u32 = 9;

const POINTS: &str =
    "m12 1.5 3.3 6.5 7.2 1.2-5.2 5.1 1.2 7.2-6.5-3.3-6.5 3.3 1.2-7.2L1.5 9.2 8.7 8z";

static STAR: Item = Item {
    name: text!("Star", "星星"),
    field: "bonus",
    symbol: '$',
    role: Role::Prize,
    art: &[Layer::Fill(Ink::Gold, POINTS), Layer::Line(Ink::Dark, POINTS)],
};

#[derive(Clone)]
struct Bonus {
    dice: Dice,
    points: u32,
    offered: u32,
    /// Where the star is, and the step on which it goes.
    star: Option<(Cell, u32)>,
}

/// Long enough to cross the board.
fn lifetime(board: &Board) -> u32 {
    u32::from(board.grid.width) + u32::from(board.grid.height)
}

impl Twist for Bonus {
    fn picked_up(&mut self, board: &mut Board, pickup: Pickup) {
        if *pickup.piece.item == STAR {
            let worth = u64::from(self.points) * u64::from(pickup.piece.tag);
            board.team(pickup.snake).for_each(|snake| snake.score += worth);
            self.star = None;
        }
    }

    fn settle(&mut self, board: &mut Board) {
        let is_due = board.eaten / FOODS_PER_STAR > self.offered;
        if let Some((cell, _)) = self.star.take_if(|&mut (_, end)| is_due || board.step == end) {
            board.take(cell, &STAR);
        }
        if is_due {
            self.offered += 1;
            let cell = board.pick(&mut self.dice.roll(self.offered), |_, _| true);
            self.star = cell.map(|cell| (cell, board.step + lifetime(board)));
        }
        if let Some((cell, end)) = self.star {
            let worth = (TOP_WORTH * (end - board.step)).div_ceil(lifetime(board));
            board.put(cell, &STAR, worth as u8);
        }
    }

    fn counter(&self, board: &Board) -> Option<(&'static str, u32)> {
        Some(("bonus_steps", self.star.map_or(0, |(_, end)| end - board.step)))
    }

    fn note(&self, board: &Board, notes: &mut Notes) {
        notes.list(self.star, |notes, (_, end)| notes.number(end - board.step));
    }
}
