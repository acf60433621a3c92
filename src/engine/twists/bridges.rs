//! Every other food adds a tile. A head leaps any row of them, to the next ordinary cell.

use super::{Group, Placed, Placing, Spec, Thing, Twist};
use crate::engine::board::placement::SAFE_STEPS;
use crate::engine::board::way::Stage;
use crate::engine::item::{Ink, Item, Layer, Piece, Role};
use crate::engine::sound::{Sound, Tone};
use crate::engine::{Board, Cell, Dice, DirSet, Move, Way, text};

pub static SPEC: Spec = Spec {
    id: 22,
    name: "bridges",
    group: Group::Moving,
    title: text!("Bridges", "跳板"),
    blurb: text!(
        "Every other food adds a tile. You leap right over them.",
        "每吃两个食物多一块跳板，碰到就会一跃而过。"
    ),
    icon: "M3 17q9-20 18 0m-4-1 4 1 1-4M9 20h6",
    items: &[&TILE],
    placing: Some(&Placing { things: &[&PLACED], begin: place }),
    begin: |board, _, dice| begin(board, Some(dice)),
    ..Spec::DEFAULT
};

static PLACED: Thing = Thing {
    blurb: text!(
        "You leap right over it, to the next ordinary cell.",
        "碰到就会一跃而过，落在后面的格子上。"
    ),
    is_mark: true,
    ..Thing::plain(&TILE, &[('=', DirSet::NONE)])
};

static LEAP: Sound = Sound(&[Tone::new(300, 880, 110), Tone::new(520, 390, 40)]);

static TILE: Item = Item {
    name: text!("Bridge", "跳板"),
    field: "bridges",
    symbol: '=',
    role: Role::Harmless,
    art: &[
        Layer::Fill(Ink::Dark, "M1 12a1 1 0 0 0 22.1 0 1 1 0 0 0-22.1 0"),
        Layer::Fill(Ink::Leaf, "M2.2 12a1 1 0 0 0 19.7 0 1 1 0 0 0-19.7 0"),
        Layer::Fill(Ink::Light, "M4.3 12a1 1 0 0 0 15.4 0 1 1 0 0 0-15.4 0"),
        Layer::Fill(
            Ink::Dark,
            "M6 15.1q.7-7.9 6.2-7.7q3.6 .3 4.6 3.9l1.9-.3l-2.4 4.6l-3.6-3.6l1.9-.5q-.7-1.9-2.6-1.9q-3.4 .2-3.8 5.5M10.3 15.6a1.3 .9 0 0 0 2.9 0 1.3 .9 0 0 0-2.9 0",
        ),
    ],
};

#[derive(Clone)]
struct Bridges {
    /// None where a level has placed all the tiles.
    dice: Option<Dice>,
    laid: u32,
}

fn begin(board: &mut Board, dice: Option<Dice>) -> Box<dyn Twist> {
    board.add_movement_rule(Stage::Cross, leap);
    Box::new(Bridges { dice, laid: 0 })
}

fn place(board: &mut Board, placed: &Placed) -> Box<dyn Twist> {
    placed.pieces.iter().for_each(|&(cell, tile)| board.set_lasting_mark(cell, tile));
    begin(board, None)
}

fn is_tile(board: &Board, cell: Cell) -> bool {
    board.mark(cell).is_some_and(|mark| *mark.item == TILE)
}

/// A level's tiles can run right round a board whose edges join, so a leap stops where it began.
fn leap(board: &Board, mut way: Way) -> Way {
    while way.barrier.is_none() && way.entered != way.from && is_tile(board, way.entered) {
        way = board.way_into(way.from, way.dir, board.grid.neighbour(way.entered, way.dir));
    }
    way
}

/// Tiles may touch each other, but have plain floor on every other side.
fn suits_tile(board: &Board, cell: Cell) -> bool {
    let mut around = board.grid.ring(cell).into_iter().flatten();
    board.grid.depth(cell) > 0
        && board.is_in_the_open(cell)
        && around.all(|near| is_tile(board, near) || !board.may_divert(near))
        && !board.is_near_head(cell, SAFE_STEPS)
}

impl Twist for Bridges {
    fn moved(&mut self, board: &mut Board, moves: &[Option<Move>]) {
        let has_leapt = |step: &Move| {
            board
                .grid
                .neighbour(step.entered, step.dir.opposite())
                .is_some_and(|behind| is_tile(board, behind))
        };
        if moves.iter().flatten().any(has_leapt) {
            board.play(&LEAP);
        }
    }

    fn settle(&mut self, board: &mut Board) {
        let Some(dice) = self.dice else { return };
        while self.laid < board.eaten / 2 {
            self.laid += 1;
            let mut roll = dice.roll(self.laid);
            // A twin needs a tile of its own, to stay the snake's reflection.
            let fits = |board: &Board, cell| {
                suits_tile(board, cell)
                    && board
                        .opposite(cell)
                        .is_none_or(|far| board.is_free(far) && suits_tile(board, far))
            };
            let lengthens = |board: &Board, cell| {
                board.grid.neighbours(cell).any(|near| is_tile(board, near)) && fits(board, cell)
            };
            // Left to chance alone, tiles would seldom form rows.
            let in_a_row = (roll.below(2) == 0).then(|| board.pick(&mut roll, lengthens)).flatten();
            let Some(cell) = in_a_row.or_else(|| board.pick(&mut roll, fits)) else { continue };
            for cell in [cell, board.opposite(cell).unwrap_or(cell)] {
                board.set_lasting_mark(cell, Piece::of(&TILE));
            }
            // So that nothing else is put on it.
            board.survey();
        }
    }
}
