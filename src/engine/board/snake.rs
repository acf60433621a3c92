//! One snake: its body, and a map that says in constant time what part of it lies on a cell.

use std::collections::VecDeque;

use super::status::Statuses;
use crate::engine::item::{Cause, RIVAL, Role};
use crate::engine::{Cell, Dir, Grid};

/// How many of its latest meals a snake remembers.
const MEALS_KEPT: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub cell: Cell,
    /// The way the head was moving when it came to this cell.
    pub entered: Dir,
    /// The layer that the head was in. A head passes over segments in another.
    pub layer: u8,
    /// The serial number of the segment laid on this cell before this one.
    beneath: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crash {
    pub cause: &'static Cause,
    /// Where the head was going, or nothing if something struck it where it stood.
    pub toward: Option<Dir>,
    /// The game's time after the fatal step, in milliseconds.
    pub time: u64,
    /// The seat that got a kill for it.
    pub by: Option<usize>,
}

/// A food, prize or trap that a snake took off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meal {
    pub step: u32,
    /// The game's time after that step, in milliseconds.
    pub time: u64,
    /// Where it lay.
    pub cell: Cell,
    pub role: Role,
    /// The way that the head was going.
    pub dir: Dir,
    /// What the score rose by.
    pub points: u64,
}

#[derive(Clone)]
pub struct Snake {
    grid: Grid,
    /// Head first.
    body: VecDeque<Segment>,
    /// The head's serial number. Segments are numbered from 1 as they are laid.
    laid: u32,
    /// For each cell, the serial number of the last segment laid there.
    visits: Vec<u32>,
    meals: Vec<Meal>,
    pub heading: Dir,
    /// The layer that the head is in.
    pub layer: u8,
    /// The player who steers it.
    pub seat: usize,
    pub score: u64,
    /// For how many more steps the tail stays put.
    pub growth: u32,
    /// Whether the tail stayed put on the last step.
    pub grew: bool,
    pub crash: Option<Crash>,
    pub statuses: Statuses,
    /// Whether its player holds boost.
    pub(crate) holds_boost: bool,
    /// The steps on which it has boosted.
    pub(crate) boosted: u32,
    /// Whether it has shed its tail cell since it last moved.
    pub shed: bool,
    /// How many heads have run into its body.
    pub kills: u32,
    /// Its greatest length so far.
    pub longest: usize,
    /// The game's time when it last came onto the board, in milliseconds.
    pub born: u64,
    /// While it is gone, the first step on which it may come back.
    pub(crate) due_back: Option<u32>,
    /// What another snake dies of on touching this one.
    pub(crate) contact: &'static Cause,
}

impl Snake {
    /// A snake on adjoining `cells`, head first.
    pub fn new(grid: Grid, cells: &[Cell], heading: Dir) -> Self {
        let mut snake = Self {
            grid,
            body: VecDeque::new(),
            laid: 0,
            visits: vec![0; grid.area()],
            meals: Vec::new(),
            heading,
            layer: 0,
            seat: 0,
            score: 0,
            growth: 0,
            grew: false,
            crash: None,
            statuses: Statuses::default(),
            holds_boost: false,
            boosted: 0,
            shed: false,
            kills: 0,
            longest: 0,
            born: 0,
            due_back: None,
            contact: &RIVAL,
        };
        snake.lie_on(cells, heading);
        snake
    }

    /// Starts a new life on adjoining `cells`, head first.
    pub(crate) fn lie_on(&mut self, cells: &[Cell], heading: Dir) {
        let grid = self.grid;
        self.body.clear();
        self.meals.clear();
        self.statuses = Statuses::default();
        (self.heading, self.layer, self.grew, self.shed) = (heading, 0, false, false);
        (self.crash, self.due_back) = (None, None);
        for (index, &cell) in cells.iter().enumerate().rev() {
            // No step led to the tail, so it takes the direction of the segment before it.
            let index = index.min(cells.len().saturating_sub(2));
            let leads_here = |&dir: &Dir| {
                cells.get(index + 1).and_then(|&from| grid.neighbour(from, dir))
                    == Some(cells[index])
            };
            self.lay(cell, Dir::ALL.into_iter().find(leads_here).unwrap_or(heading), 0);
        }
        self.longest = self.longest.max(cells.len());
    }

    #[inline]
    pub fn head(&self) -> Cell {
        self.body[0].cell
    }

    pub fn length(&self) -> usize {
        self.body.len()
    }

    /// The segment at `index`, where the head is 0.
    pub fn segment(&self, index: usize) -> Segment {
        self.body[index]
    }

    /// The serial number of the segment at `index`. It stays with the segment until the snake
    /// turns round.
    pub fn serial(&self, index: usize) -> u32 {
        self.laid - index as u32
    }

    /// Its last few meals, oldest first.
    pub fn meals(&self) -> &[Meal] {
        &self.meals
    }

    pub(crate) fn remember(&mut self, meal: Meal) {
        if self.meals.len() == MEALS_KEPT {
            self.meals.remove(0);
        }
        self.meals.push(meal);
    }

    /// The body's cells, head first.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        self.body.iter().map(|segment| segment.cell)
    }

    /// The index of the topmost segment on a cell.
    #[inline]
    pub fn index_at(&self, cell: Cell) -> Option<usize> {
        self.index_of(self.visits[self.grid.index(cell)])
    }

    /// The index of the topmost segment on a cell in one layer.
    #[inline]
    pub fn index_in_layer(&self, cell: Cell, layer: u8) -> Option<usize> {
        let mut index = self.index_at(cell)?;
        while self.body[index].layer != layer {
            index = self.index_beneath(index)?;
        }
        Some(index)
    }

    /// The index of the segment under the one at `index`, where the snake crosses itself.
    pub fn index_beneath(&self, index: usize) -> Option<usize> {
        self.index_of(self.body[index].beneath)
    }

    #[inline]
    fn index_of(&self, serial: u32) -> Option<usize> {
        Some((self.laid - serial) as usize).filter(|&index| index < self.body.len())
    }

    /// The one direction that the head cannot take. A snake of length 1 has none.
    #[inline]
    pub fn neck(&self) -> Option<Dir> {
        (self.body.len() > 1).then(|| self.body[0].entered.opposite())
    }

    /// Whether asking for `dir` changes where the snake goes.
    #[inline]
    pub fn would_turn(&self, dir: Dir) -> bool {
        dir != self.heading && Some(dir) != self.neck()
    }

    pub fn is_alive(&self) -> bool {
        self.crash.is_none()
    }

    /// Whether it takes two cells on this step.
    pub fn is_boosting(&self) -> bool {
        self.holds_boost && self.is_alive()
    }

    /// Whether it has crashed and left the board. It is then on no cell, though its segments still
    /// tell where it lay.
    pub fn is_gone(&self) -> bool {
        self.due_back.is_some()
    }

    /// Its length, or 0 while it is gone.
    pub fn length_on_board(&self) -> usize {
        if self.is_gone() { 0 } else { self.length() }
    }

    pub(crate) fn leave(&mut self, due_back: u32) {
        // This ages every visit past the tail, so no cell need be wiped.
        self.laid += self.body.len() as u32;
        self.due_back = Some(due_back);
    }

    /// Gives up the tail's cell, and says which it was.
    pub(crate) fn shed_tail(&mut self) -> Option<Cell> {
        self.shed = true;
        self.body.pop_back().map(|segment| segment.cell)
    }

    #[inline(always)]
    pub(crate) fn advance(&mut self, cell: Cell, dir: Dir) {
        self.grew = self.growth > 0;
        if self.grew {
            self.growth -= 1;
            self.longest = self.longest.max(self.body.len() + 1);
        } else {
            self.body.pop_back();
        }
        (self.heading, self.shed) = (dir, false);
        self.lay(cell, dir, self.layer);
    }

    /// Moves the head to a layer, and leaves the rest of the body where it is.
    pub(crate) fn enter_layer(&mut self, layer: u8) {
        (self.layer, self.body[0].layer) = (layer, layer);
    }

    /// Makes the tail the head, facing away from the body.
    pub(crate) fn reverse(&mut self) {
        let body = std::mem::take(&mut self.body);
        // Numbering starts afresh, or a long snake that turns round often would run out of numbers.
        self.visits.fill(0);
        self.laid = 0;
        let mut entered = body[0].entered;
        for segment in body {
            self.lay(segment.cell, entered.opposite(), segment.layer);
            entered = segment.entered;
        }
        self.heading = entered.opposite();
    }

    #[inline]
    fn lay(&mut self, cell: Cell, entered: Dir, layer: u8) {
        self.laid += 1;
        let beneath = std::mem::replace(&mut self.visits[self.grid.index(cell)], self.laid);
        self.body.push_front(Segment { cell, entered, layer, beneath });
    }
}
