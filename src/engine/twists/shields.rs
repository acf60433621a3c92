//! A food has one to three shielded sides, and a head that enters by one crashes.

use super::{Group, Placed, Placing, Spec, Thing, Twist};
use crate::engine::board::way::Stage;
use crate::engine::item::{Cause, FOOD, Piece, Role};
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
    placing: Some(&Placing { things: &[&PLACED], begin: place }),
    keeps_distances: true,
    begin: |board, _, dice| begin(board, Some(dice)),
    ..Spec::DEFAULT
};

/// Each letter is open where the food is.
static PLACED: Thing = Thing {
    name: text!("Shielded food", "带盾的食物"),
    blurb: text!("Come at it from an open side.", "要从没有盾的一侧下口。"),
    has_food: true,
    ..Thing::plain(
        &FOOD,
        &[
            ('U', DirSet::of(Dir::Up).others()),
            ('C', DirSet::of(Dir::Right).others()),
            ('N', DirSet::of(Dir::Down).others()),
            ('J', DirSet::of(Dir::Left).others()),
            ('H', DirSet::of(Dir::Left).and(Dir::Right)),
            ('Z', DirSet::of(Dir::Up).and(Dir::Down)),
        ],
    )
};

static HIT_SHIELD: Cause = Cause { name: "shield", told: text!("Hit a shield", "撞到了盾牌") };

static CLATTER: Sound = Sound(&[Tone::new(1760, 1700, 30), Tone::new(1320, 1280, 50)]);

#[derive(Clone)]
struct Shields {
    /// None where a level has placed all the shields.
    dice: Option<Dice>,
    /// How many foods had been served when shields were last handed out.
    seen: u32,
}

fn begin(board: &mut Board, dice: Option<Dice>) -> Box<dyn Twist> {
    board.add_movement_rule(Stage::Arrive, guard);
    Box::new(Shields { dice, seen: 0 })
}

fn place(board: &mut Board, placed: &Placed) -> Box<dyn Twist> {
    for &(cell, piece) in &placed.pieces {
        board.serve(cell, &FOOD, 0);
        board.put_piece(cell, piece);
    }
    begin(board, None)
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

/// One side that has a cell beside it always stays open. The shields go with the food, so any
/// side is a way out.
fn shield(board: &mut Board, food: Food, dice: Dice) {
    let Some(piece) = board.piece(food.cell) else { return };
    let mut sides = Dir::ALL.to_vec();
    sides.retain(|&side| board.grid.neighbour(food.cell, side).is_some());
    let mut roll = dice.roll(food.number);
    for _ in 0..1 + roll.below(sides.len() - 1) {
        sides.remove(roll.below(sides.len()));
    }
    board.put_piece(food.cell, Piece { dirs: DirSet::from_iter(sides), ..piece });
}

impl Twist for Shields {
    fn ate(&mut self, board: &mut Board, _: usize) {
        if self.dice.is_some() {
            board.play(&CLATTER);
        }
    }

    fn suits_food(&self, board: &Board, cell: Cell) -> bool {
        self.dice.is_none() || board.suits_obstacle(cell)
    }

    fn settle(&mut self, board: &mut Board) {
        let Some(dice) = self.dice else { return };
        for food in board.plain_food_since(std::mem::replace(&mut self.seen, board.served)) {
            // Where shields would be unfair, the food goes without.
            board.survey();
            if board.suits_obstacle(food.cell) {
                shield(board, food, dice);
            }
        }
    }

    fn list(&self, board: &Board) -> Option<(&'static str, Vec<(Cell, DirSet)>)> {
        let all = board.food.iter().map(|food| (food.cell, shields_on(board, food.cell)));
        Some(("shields", all.filter(|(_, sides)| !sides.is_empty()).collect()))
    }
}
