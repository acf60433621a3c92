//! A level's own crates. Each stays where it is pushed, even if it can never be brought home.

use super::push_map::{PushMap, UNREACHABLE};
use super::{CRATE, OPENED, SCRAPE, TARGET, lift_pushed, push_until};
use crate::engine::board::way::Stage;
use crate::engine::item::{FOOD, WALL, WARNING};
use crate::engine::twists::{Placed, Placing, Thing, Twist};
use crate::engine::{Board, Cell, Dir, DirSet, Hindrance, Move, Text, Way, text};

pub static PLACING: Placing = Placing { things: &[&PLACED_CRATE, &PLACED_TARGET], begin };

static PLACED_CRATE: Thing = Thing {
    blurb: text!("Push it along, but only onto a free cell.", "可以推着走，但前面必须是空地。"),
    ..Thing::plain(&CRATE, &[('B', DirSet::NONE)])
};

static PLACED_TARGET: Thing = Thing {
    blurb: text!("Push a crate onto it to get its food.", "把箱子推上去，才会出现食物。"),
    has_food: true,
    ..Thing::plain(&TARGET, &[('T', DirSet::NONE)])
};

const NO_CRATE: Text = text!(
    "The crate mark in row {0}, column {1} has no crate that can be pushed onto it.",
    "第 {0} 行第 {1} 列的箱子标记没有推得过去的箱子。"
);

#[derive(Clone)]
struct PlacedCrates {
    crates: Vec<Cell>,
}

fn begin(board: &mut Board, placed: &Placed) -> Box<dyn Twist> {
    let crates = placed.cells(&PLACED_CRATE);
    crates.iter().for_each(|&cell| board.put(cell, &CRATE, 0));
    placed.cells(&PLACED_TARGET).into_iter().for_each(|cell| board.serve(cell, &TARGET, 0));
    board.add_movement_rule(Stage::Arrive, push);
    Box::new(PlacedCrates { crates })
}

fn push(board: &Board, way: Way) -> Way {
    push_until(board, way, |item| *item != TARGET && *item != WARNING)
}

/// Anything but a wall may be gone in time.
fn is_floor(board: &Board, cell: Cell) -> bool {
    board.item(cell) != Some(&WALL)
}

fn targets(board: &Board) -> impl Iterator<Item = Cell> {
    board.food.iter().map(|food| food.cell).filter(|&cell| board.item(cell) == Some(&TARGET))
}

impl Twist for PlacedCrates {
    fn moved(&mut self, board: &mut Board, moves: &[Option<Move>]) {
        for step in moves.iter().flatten().filter(|step| step.pushes) {
            self.crates.retain(|&cell| cell != step.entered);
            let Some(to) = lift_pushed(board, step) else { continue };
            if board.item(to) == Some(&TARGET) {
                board.put(to, &FOOD, 0);
                board.play(&OPENED);
            } else if board.item(to).is_none_or(|item| *item == WARNING) {
                board.put(to, &CRATE, 0);
                self.crates.push(to);
                board.play(&SCRAPE);
            }
        }
    }

    fn errands(&self, board: &Board) -> Vec<(Cell, Dir)> {
        PushMap::new(board, targets(board), is_floor).errands(board, &self.crates, is_floor)
    }

    fn withholds(&self, board: &Board, is_reached: &dyn Fn(Cell) -> bool) -> Vec<Hindrance> {
        let pushes = PushMap::new(board, targets(board), is_floor);
        let is_of_use = |&&cell: &&Cell| is_reached(cell) && pushes.at(board, cell) != UNREACHABLE;
        let crates = self.crates.iter().filter(is_of_use).count();
        targets(board).skip(crates).map(|target| Hindrance::at(target, NO_CRATE)).collect()
    }
}
