//! Each food is hidden under a target until a crate is pushed onto it. A crate that can no longer
//! be brought to any target comes back elsewhere.

mod placed;
mod push_map;

use std::ops::RangeInclusive;

use self::push_map::{PushMap, UNREACHABLE};
use super::{Group, Notes, Spec, Twist, portals, shields};
use crate::engine::board::way::Stage;
use crate::engine::item::{Cause, Ink, Item, Layer, Piece, Role};
use crate::engine::sound::{Sound, Tone};
use crate::engine::{Board, Cell, Dice, Dir, Food, Move, Way, text};

pub static SPEC: Spec = Spec {
    id: 16,
    name: "crates",
    group: Group::Food,
    title: text!("Crates", "推箱子"),
    blurb: text!(
        "Push a crate onto the target to get the food. Never push it into anything solid.",
        "把箱子推到标记上才有食物，别把箱子推到硬东西上。"
    ),
    icon: "M4 4h16v16H4zm0 0 16 16m0-16L4 20",
    items: &[&CRATE, &TARGET],
    placing: Some(&placed::PLACING),
    // A target has no far end, and a shield could come up right in front of the head.
    excludes: &[&portals::SPEC, &shields::SPEC],
    keeps_distances: true,
    begin: |board, _, dice| {
        board.add_movement_rule(Stage::Arrive, push);
        Box::new(Crates { dice, ..Crates::default() })
    },
    ..Spec::DEFAULT
};

/// How many pushes from a target a new crate is.
const PUSHES: RangeInclusive<u16> = 1..=5;
/// A crate that finds no fair cell tries again on each of this many steps. Then a food is released.
const MOST_TRIES: u32 = 12;

static JAMMED: Cause = Cause {
    name: "crate",
    told: text!("Pushed a crate into something solid", "把箱子推到了硬东西上"),
};
static SCRAPE: Sound = Sound(&[Tone::new(240, 180, 60)]);
static OPENED: Sound = Sound(&[Tone::new(392, 392, 50), Tone::new(587, 587, 90)]);
static LOST: Sound = Sound(&[Tone::new(260, 130, 120)]);

static CRATE: Item = Item {
    name: text!("Crate", "箱子"),
    field: "crates",
    symbol: 'B',
    role: Role::Harmless,
    art: &[
        Layer::Fill(
            Ink::Dark,
            "M3.1 .7l17.8 0q2.4 0 2.4 2.4l0 17.8q0 2.4-2.4 2.4l-17.8 0q-2.4 0-2.4-2.4l0-17.8q0-2.4 2.4-2.4z",
        ),
        Layer::Fill(
            Ink::Gold,
            "M3.4 1.9l17.2 0q1.5 0 1.5 1.5l0 17.2q0 1.5-1.5 1.5l-17.2 0q-1.5 0-1.5-1.5l0-17.2q0-1.5 1.5-1.5z",
        ),
        Layer::Fill(Ink::Dark, "M4.6 4.6l14.8 0l0 14.8l-14.8 0z"),
        Layer::Fill(
            Ink::Wall,
            "M7.4 5.7l9.2 0l-4.6 4.1M18.3 7.4l0 9.2l-4.1-4.6M16.6 18.3l-9.2 0l4.6-4.1M5.7 16.6l0-9.2l4.1 4.6",
        ),
        Layer::Fill(
            Ink::Gold,
            "M4.6 4.6l1.6 0l13.2 13.2l0 1.6l-1.6 0l-13.2-13.2M19.4 4.6l0 1.6l-13.2 13.2l-1.6 0l0-1.6l13.2-13.2",
        ),
    ],
};

static TARGET: Item = Item {
    name: text!("Crate mark", "箱子标记"),
    field: "targets",
    symbol: 'T',
    role: Role::Harmless,
    art: &[
        Layer::Fill(
            Ink::Dark,
            "M1 1l8.6 0l0 4.3l-4.3 0l0 4.3l-4.3 0M23 1l0 8.6l-4.3 0l0-4.3l-4.3 0l0-4.3M23 23l-8.6 0l0-4.3l4.3 0l0-4.3l4.3 0M1 23l0-8.6l4.3 0l0 4.3l4.3 0l0 4.3M7.4 12a1 1 0 0 0 9.1 0 1 1 0 0 0-9.1 0",
        ),
        Layer::Fill(
            Ink::Gold,
            "M1.9 1.9l6.7 0l0 2.4l-4.3 0l0 4.3l-2.4 0zM22.1 1.9l0 6.7l-2.4 0l0-4.3l-4.3 0l0-2.4zM22.1 22.1l-6.7 0l0-2.4l4.3 0l0-4.3l2.4 0zM1.9 22.1l0-6.7l2.4 0l0 4.3l4.3 0l0 2.4z",
        ),
        Layer::Fill(Ink::Food, "M8.6 12a1 1 0 0 0 6.7 0 1 1 0 0 0-6.7 0"),
    ],
};

#[derive(Clone, Default)]
struct Crates {
    dice: Dice,
    /// Each food that is under a target: its cell, and how it looks once released.
    hidden: Vec<(Cell, Piece)>,
    crates: Vec<Cell>,
    pushes: PushMap,
    /// The foods served, eaten and hidden when `pushes` was worked out.
    mapped: (u32, u32, usize),
    placed: u32,
    failed_tries: u32,
}

fn push(board: &Board, way: Way) -> Way {
    push_until(board, way, |item| item.kills().is_some() || *item == CRATE)
}

/// The rule of pushing, where a body or an item that `stops` a crate jams it.
fn push_until(board: &Board, way: Way, stops: impl Fn(&'static Item) -> bool) -> Way {
    if way.meets != Some(&CRATE) {
        return way;
    }
    let is_hard = |cell| board.has_body(cell) || board.item(cell).is_some_and(&stops);
    let jams = board.grid.neighbour(way.entered, way.dir).is_none_or(is_hard);
    Way { pushes: !jams, barrier: way.barrier.or(jams.then_some(&JAMMED)), ..way }
}

/// Takes up the crate that a step has pushed, and says where it goes. It goes nowhere if another
/// head has got there on this very step.
fn lift_pushed(board: &mut Board, step: &Move) -> Option<Cell> {
    board.take(step.entered, &CRATE);
    board.grid.neighbour(step.entered, step.dir).filter(|&to| !board.has_body(to))
}

/// Whether a crate can lie on a cell, or a head stand there to push one, once passing things have gone.
fn is_floor(board: &Board, cell: Cell) -> bool {
    board.is_open(cell) && board.link(cell).is_none()
}

impl Crates {
    fn map_pushes(&mut self, board: &mut Board) {
        board.survey();
        board.extra_cost += 2 * board.grid.area();
        self.pushes = PushMap::new(board, self.hidden.iter().map(|&(target, _)| target), is_floor);
    }

    fn release(&mut self, board: &mut Board, index: usize) {
        let (cell, look) = self.hidden.remove(index);
        board.put_piece(cell, look);
        board.play(&OPENED);
    }

    /// Puts a crate on a fair cell, and says whether there was one.
    fn place_crate(&mut self, board: &mut Board) -> bool {
        self.placed += 1;
        let suits = |board: &Board, cell| {
            PUSHES.contains(&self.pushes.at(board, cell)) && board.suits_obstacle(cell)
        };
        let Some(cell) = board.pick(&mut self.dice.roll(self.placed), suits) else { return false };
        board.put(cell, &CRATE, 0);
        self.crates.push(cell);
        true
    }

    fn hide_new_food(&mut self, board: &mut Board) {
        let (seen, ..) = self.mapped;
        for Food { cell, .. } in board.plain_food_since(seen) {
            let Some(look) = board.piece(cell) else { continue };
            self.hidden.push((cell, look));
            board.put(cell, &TARGET, look.tag);
        }
    }
}

impl Twist for Crates {
    fn moved(&mut self, board: &mut Board, moves: &[Option<Move>]) {
        for step in moves.iter().flatten().filter(|step| step.pushes) {
            let Some(index) = self.crates.iter().position(|&cell| cell == step.entered) else {
                continue;
            };
            self.crates.swap_remove(index);
            let to = lift_pushed(board, step);
            let is_home =
                |&(cell, _): &(Cell, Piece)| Some(cell) == to && board.item(cell) == Some(&TARGET);
            if let Some(target) = self.hidden.iter().position(is_home) {
                self.release(board, target);
            } else if let Some(to) = to.filter(|&to| board.is_free(to)) {
                board.put(to, &CRATE, 0);
                self.crates.push(to);
                board.play(&SCRAPE);
            } else {
                board.play(&LOST);
            }
        }
    }

    /// With floor all round, a crate can come from any side.
    fn suits_food(&self, board: &Board, cell: Cell) -> bool {
        board.is_in_the_open(cell)
    }

    fn settle(&mut self, board: &mut Board) {
        // The closing walls take both.
        self.hidden.retain(|&(cell, _)| board.has_food(cell));
        self.crates.retain(|&cell| board.item(cell) == Some(&CRATE));
        self.hide_new_food(board);
        // Twists after this one build on the step of a meal, so the map is made again on the next.
        let now = (board.served, board.eaten, self.hidden.len());
        if std::mem::replace(&mut self.mapped, now) != now
            || board.fed_on == Some(board.step.wrapping_sub(1))
            || board.reshaped
        {
            self.map_pushes(board);
        }

        for index in (0..self.crates.len()).rev() {
            let cell = self.crates[index];
            if self.pushes.at(board, cell) == UNREACHABLE || index >= self.hidden.len() {
                board.take(self.crates.remove(index), &CRATE);
                board.play(&LOST);
            }
        }
        while self.crates.len() < self.hidden.len() && self.place_crate(board) {}
        self.failed_tries =
            if self.crates.len() < self.hidden.len() { self.failed_tries + 1 } else { 0 };
        if self.failed_tries > MOST_TRIES
            && let Some(index) = self
                .hidden
                .iter()
                .position(|&(cell, _)| board.item(cell) == Some(&TARGET) && !board.has_body(cell))
        {
            self.release(board, index);
        }
    }

    fn errands(&self, board: &Board) -> Vec<(Cell, Dir)> {
        self.pushes.errands(board, &self.crates, is_floor)
    }

    fn note(&self, board: &Board, notes: &mut Notes) {
        notes.list(&self.hidden, |notes, &(cell, look)| {
            notes.cell(cell);
            notes.piece(look);
        });
        notes.list(self.crates.iter().copied(), Notes::cell);
        // The map can lag behind the board.
        notes.list(board.grid.cells(), |notes, cell| {
            notes.number(self.pushes.at(board, cell).into())
        });
        let has_just_fed = board.fed_on == Some(board.step);
        for number in [self.mapped.2 as u32, self.placed, self.failed_tries, has_just_fed.into()] {
            notes.number(number);
        }
    }
}
