//! Every other food adds a gate two cells wide. A head that crosses it comes out in the other lane.

use super::{Group, Pairing, Placed, Placing, Spec, Thing, Twist};
use crate::engine::board::way::Stage;
use crate::engine::item::{Ink, Item, Layer, Piece, Role};
use crate::engine::sound::{Sound, Tone};
use crate::engine::{Board, Cell, Dice, Dir, DirSet, Move, Way, text};

pub static SPEC: Spec = Spec {
    id: 21,
    name: "gates",
    group: Group::Moving,
    title: text!("Gates", "换道门"),
    blurb: text!(
        "Every other food adds a gate. Cross it, and you change lanes.",
        "每吃两个食物多一道门，穿过去会换到旁边那条道。"
    ),
    icon: "M3 8h5l8 8h5M3 16h5l8-8h5",
    items: &[&GATE],
    placing: Some(&Placing { things: &[&PLACED], begin: place }),
    begin: |board, _, dice| begin(board, Some(dice)),
    ..Spec::DEFAULT
};

static PLACED: Thing = Thing {
    blurb: text!("Cross it, and you come out in its other lane.", "穿过去会换到旁边那条道。"),
    is_mark: true,
    pairing: Pairing::SideBySide,
    ..Thing::plain(&GATE, &[('G', DirSet::NONE)])
};

static CROSSING: Sound = Sound(&[Tone::new(440, 440, 35), Tone::new(587, 587, 55)]);

/// One lane of a gate. It points at the other.
static GATE: Item = Item {
    name: text!("Gate", "换道门"),
    field: "gates",
    symbol: 'G',
    role: Role::Harmless,
    art: &[
        Layer::Fill(Ink::Dark, "M7 0l10 0l0 18.7l-10 0M6.2 18a1 1 0 0 0 11.5 0 1 1 0 0 0-11.5 0"),
        Layer::Fill(Ink::Magic, "M8.2 0l7.6 0l0 18.7l-7.6 0"),
        Layer::Fill(
            Ink::Light,
            "M12 1l2.9 3.6l0 2.4l-2.9-3.4l-2.9 3.4l0-2.4M12 5.8l2.9 3.6l0 2.4l-2.9-3.4l-2.9 3.4l0-2.4",
        ),
        Layer::Fill(Ink::Gold, "M7.4 18a1 1 0 0 0 9.1 0 1 1 0 0 0-9.1 0"),
        Layer::Fill(Ink::Dark, "M10.3 18a1 1 0 0 0 3.4 0 1 1 0 0 0-3.4 0"),
    ],
};

#[derive(Clone)]
struct Gates {
    /// None where a level has placed all the gates.
    dice: Option<Dice>,
    built: u32,
}

fn begin(board: &mut Board, dice: Option<Dice>) -> Box<dyn Twist> {
    board.add_movement_rule(Stage::Cross, change_lanes);
    Box::new(Gates { dice, built: 0 })
}

fn place(board: &mut Board, placed: &Placed) -> Box<dyn Twist> {
    for (cell, other) in placed.pairs(&PLACED) {
        match other {
            Some(other) => {
                build(board, cell, if other.y == cell.y { Dir::Right } else { Dir::Down })
            }
            None => board.set_mark(cell, Some(Piece::of(&GATE))),
        }
    }
    begin(board, None)
}

/// The lane that a head comes out in, if entering this cell in this direction crosses a gate.
fn other_lane(board: &Board, cell: Cell, dir: Dir) -> Option<Cell> {
    let lane = board.mark(cell).filter(|mark| *mark.item == GATE)?;
    let side = lane.dirs.iter().find(|side| side.is_across(dir))?;
    // The closing walls can shut one lane.
    board
        .grid
        .neighbour(cell, side)
        .filter(|&other| !board.is_solid(cell) && !board.is_solid(other))
}

fn change_lanes(board: &Board, way: Way) -> Way {
    match other_lane(board, way.entered, way.dir) {
        Some(other) if way.barrier.is_none() => board.way_into(way.from, way.dir, Some(other)),
        _ => way,
    }
}

fn suits_lane(board: &Board, cell: Cell) -> bool {
    board.is_free(cell) && board.is_in_the_open(cell) && board.suits_obstacle(cell)
}

fn build(board: &mut Board, cell: Cell, side: Dir) {
    let Some(other) = board.grid.neighbour(cell, side) else { return };
    board.set_lasting_mark(cell, Piece::pointing(&GATE, side));
    board.set_lasting_mark(other, Piece::pointing(&GATE, side.opposite()));
}

impl Twist for Gates {
    fn moved(&mut self, board: &mut Board, moves: &[Option<Move>]) {
        if moves.iter().flatten().any(|step| other_lane(board, step.entered, step.dir).is_some()) {
            board.play(&CROSSING);
        }
    }

    fn settle(&mut self, board: &mut Board) {
        let Some(dice) = self.dice else { return };
        while self.built < board.eaten / 2 {
            self.built += 1;
            let mut roll = dice.roll(self.built);
            let side = [Dir::Right, Dir::Down][roll.below(2)];
            let fits = |board: &Board, cell| {
                suits_lane(board, cell)
                    && board
                        .grid
                        .neighbour(cell, side)
                        .is_some_and(|other| suits_lane(board, other))
            };
            let Some(cell) = board.pick(&mut roll, fits) else { continue };
            build(board, cell, side);
            // A twin needs a gate of its own, to stay the snake's reflection.
            if let Some(far) = board.opposite(cell) {
                build(board, far, side.opposite());
            }
        }
    }
}
