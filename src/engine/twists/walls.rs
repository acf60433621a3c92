//! Every other food adds a wall cell, never touching another and never making a dead end.

use super::{Group, Spec, Twist};
use crate::engine::item::WALL;
use crate::engine::{Board, Dice, text};

pub static SPEC: Spec = Spec {
    id: 4,
    name: "walls",
    group: Group::Hazards,
    title: text!("Walls", "砌墙"),
    blurb: text!("Every other food adds a wall.", "每吃两个食物就多一块墙。"),
    icon: "M3 5h18v14H3zm0 7h18M9 5v7m6 0v7",
    items: &[&WALL],
    keeps_distances: true,
    begin: |_, _, dice| Box::new(Walls { dice, built: 0 }),
    ..Spec::DEFAULT
};

#[derive(Clone)]
struct Walls {
    dice: Dice,
    built: u32,
}

impl Twist for Walls {
    fn settle(&mut self, board: &mut Board) {
        while self.built < board.eaten / 2 {
            self.built += 1;
            if let Some(cell) = board.pick(&mut self.dice.roll(self.built), Board::suits_obstacle) {
                board.put(cell, &WALL, 0);
            }
        }
    }
}
