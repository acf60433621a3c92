//! A food has one to three shielded sides, and a head that enters by one crashes.

use super::{Group, Spec, Twist};
use crate::engine::board::way::Stage;
use crate::engine::item::{Cause, Piece, Role};
use crate::engine::sound::{Sound, Tone};
use crate::engine::{Board, Cell, Dice, Dir, DirSet, Food, Way, text};

pub static SPEC: Spec = Spec {
    id: 18,
    name: "shields",
    group: Group::Food,
    title: text!("Shields", "盾牌"),
    blurb: text!(
        "Food hides behind shields. Come at it from an open side.",
        "食物躲在盾牌后面，要从没有盾的一侧下口。"
    ),
    icon: "m12 3 8 3v6q0 6-8 9-8-3-8-9V6z",
    begin: |board, _, dice| {
        board.add_movement_rule(Stage::Arrive, guard);
        Box::new(Shields { dice, seen: 0 })
    },
    ..Spec::DEFAULT
};

static HIT_SHIELD: Cause = Cause { name: "shield", told: text!("Hit a shield", "撞到了盾牌") };

static CLATTER: Sound = Sound(&[Tone::new(1760, 1700, 30), Tone::new(1320, 1280, 50)]);

#[derive(Clone)]
struct Shields {
    dice: Dice,
    /// How many foods had been served when shields were last handed out.
    seen: u32,
}

fn shields_on(board: &Board, cell: Cell) -> DirSet {
    board
        .piece(cell)
        .filter(|piece| piece.item.role == Role::Food)
        .map(|piece| piece.dirs)
        .unwrap_or_default()
}

fn guard(board: &Board, way: Way) -> Way {
    let hits = shields_on(board, way.entered).has(way.dir.opposite());
    Way { barrier: way.barrier.or(hits.then_some(&HIT_SHIELD)), ..way }
}

impl Shields {
    /// One side that has a cell beside it always stays open. The shields go with the food, so any
    /// side is a way out.
    fn shield(&self, board: &mut Board, food: Food) {
        let Some(piece) = board.piece(food.cell) else { return };
        let mut sides = Dir::ALL.to_vec();
        sides.retain(|&side| board.grid.neighbour(food.cell, side).is_some());
        let mut roll = self.dice.roll(food.number);
        for _ in 0..1 + roll.below(sides.len() - 1) {
            sides.remove(roll.below(sides.len()));
        }
        board.put_piece(food.cell, Piece { dirs: DirSet::from_iter(sides), ..piece });
    }
}

impl Twist for Shields {
    fn ate(&mut self, board: &mut Board, _: usize) {
        board.play(&CLATTER);
    }

    fn suits_food(&self, board: &Board, cell: Cell) -> bool {
        board.suits_obstacle(cell)
    }

    fn settle(&mut self, board: &mut Board) {
        let seen = std::mem::replace(&mut self.seen, board.served);
        for index in board.food.partition_point(|food| food.number < seen)..board.food.len() {
            // Where shields would be unfair, the food goes without.
            let food = board.food[index];
            board.survey();
            if board.suits_obstacle(food.cell) {
                self.shield(board, food);
            }
        }
    }

    fn list(&self, board: &Board) -> Option<(&'static str, Vec<(Cell, DirSet)>)> {
        let all = board.food.iter().map(|food| (food.cell, shields_on(board, food.cell)));
        Some(("shields", all.filter(|(_, sides)| !sides.is_empty()).collect()))
    }
}
