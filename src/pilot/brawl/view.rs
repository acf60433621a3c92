//! The square of the board round one head, as that snake believes it to be.

use crate::engine::item::Role;
use crate::engine::status::SHIELDED;
use crate::engine::{Cell, Dir, Grid, Segment, Sight, Snake, Tail, Way};

/// How many cells a snake sees to each side.
const REACH: usize = 12;
const SIDE: usize = 2 * REACH + 1;

/// Another snake's head.
#[derive(Clone, Copy)]
pub(super) struct Head {
    pub cell: Cell,
    pub heading: Dir,
    /// In cells a step.
    pub speed: u32,
    pub is_shielded: bool,
}

/// A cell that a search has come to.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub way: Way,
    /// Steps from now.
    pub time: u32,
    /// The first direction of the route that led here.
    pub first: Dir,
}

pub(super) struct View<'a> {
    pub sight: Sight<'a>,
    pub me: &'a Snake,
    pub grid: Grid,
    pub heads: Vec<Head>,
    centre: Cell,
    /// For each cell of the square, the first step on which no body is in the way.
    clear_from: [u16; SIDE * SIDE],
}

impl<'a> View<'a> {
    /// The other snakes are seen as they were `lag` steps ago, and taken to have gone straight on.
    /// That is why a snake can be cut off.
    pub fn new(sight: Sight<'a>, me: &'a Snake, lag: usize) -> Self {
        let (grid, centre, clear_from) = (sight.grid(), me.head(), [0; SIDE * SIDE]);
        let mut view = Self { sight, me, grid, heads: Vec::new(), centre, clear_from };
        let light = sight.light_reach().map_or(u32::MAX, u32::from);
        for snake in sight.snakes().iter().filter(|snake| !snake.is_gone()) {
            let is_own = snake.seat == me.seat;
            let speed = 1 + usize::from(snake.is_boosting());
            let is_moving_rival = !is_own && snake.is_alive();
            let unseen = if is_moving_rival { (lag * speed).min(snake.length() - 1) } else { 0 };
            let is_lit = |cell| is_own || grid.distance(centre, cell) <= light;
            for (index, cell) in snake.cells().enumerate().skip(unseen) {
                if view.slot(cell).is_some() && is_lit(cell) {
                    view.cover(snake, index, cell);
                }
            }
            let Segment { mut cell, entered: heading, .. } = snake.segment(unseen);
            if is_moving_rival && view.slot(cell).is_some() && is_lit(cell) {
                for index in (0..unseen).rev() {
                    cell = grid.neighbour(cell, heading).unwrap_or(cell);
                    view.cover(snake, index, cell);
                }
                let is_shielded = sight.board().is_under(snake, &SHIELDED);
                view.heads.push(Head { cell, heading, speed: speed as u32, is_shielded });
            }
        }
        view
    }

    /// Notes that the segment at `index` lies on a cell.
    fn cover(&mut self, snake: &Snake, index: usize, cell: Cell) {
        let is_own = snake.seat == self.me.seat;
        if let Some(slot) = self.slot(cell)
            && snake.segment(index).layer == self.me.layer
            && !self.sight.lets_through(cell, is_own)
        {
            // A rival's tail stays put if it eats, and any tail does until a step's second pulse.
            let waits = !is_own || self.sight.tail() == Tail::Solid;
            let leaves = snake.length() - index + snake.growth as usize + usize::from(waits);
            let leaves =
                if snake.is_alive() { leaves.min(u16::MAX.into()) as u16 } else { u16::MAX };
            self.clear_from[slot] = self.clear_from[slot].max(leaves);
        }
    }

    /// A cell's place in the square, if it is within sight.
    fn slot(&self, cell: Cell) -> Option<usize> {
        let along = |at: u8, centre: u8, side: u8| {
            let (mut offset, side) = (i32::from(at) - i32::from(centre), i32::from(side));
            if self.grid.wraps {
                offset = (offset + side / 2).rem_euclid(side) - side / 2;
            }
            usize::try_from(offset + REACH as i32).ok().filter(|&place| place < SIDE)
        };
        let column = along(cell.x, self.centre.x, self.grid.width)?;
        Some(along(cell.y, self.centre.y, self.grid.height)? * SIDE + column)
    }

    /// The step from a cell, if a head that takes it on step `time` survives. Time 0 is the first
    /// pulse of the next step, when no tail has moved yet.
    pub fn step(&self, from: Cell, dir: Dir, time: u32) -> Option<Way> {
        let way = self.sight.board().way(from, dir);
        let is_clear =
            |cell| self.slot(cell).is_none_or(|slot| time >= self.clear_from[slot].into());
        let lives = way.crash().is_none()
            && is_clear(way.entered)
            && is_clear(way.landing)
            && self.sight.doom(way.entered).is_none_or(|doom| time + 1 < doom);
        lives.then_some(way)
    }

    /// The steps that the head could take now and survive, straight on first.
    pub fn first_steps(&self) -> impl Iterator<Item = Visit> {
        let allowed = onward(self.me.heading).into_iter();
        allowed.filter_map(|first| {
            Some(Visit { way: self.step(self.centre, first, 1)?, time: 1, first })
        })
    }

    /// A breadth-first search of the square, which goes on for as long as `visit` says so. It
    /// passes no trap and pushes nothing.
    pub fn spread(&self, starts: &[Visit], mut visit: impl FnMut(&Visit) -> bool) {
        let mut is_taken = [false; SIDE * SIDE];
        let mut is_new = |way: &Way| {
            let take = |slot: usize| !std::mem::replace(&mut is_taken[slot], true);
            way.pushes || self.slot(way.landing).is_none_or(take)
        };
        let mut queue = Vec::with_capacity(SIDE * SIDE / 4);
        queue.extend(starts.iter().filter(|start| is_new(&start.way)));
        let mut done = 0;
        while let Some(&from @ Visit { way, time, first }) = queue.get(done) {
            done += 1;
            if !visit(&from) {
                return;
            }
            if way.pushes || is_trap(&way) || !self.sees(way.landing) {
                continue;
            }
            for dir in onward(way.dir) {
                if let Some(way) = self.step(way.landing, dir, time + 1).filter(&mut is_new) {
                    queue.push(Visit { way, time: time + 1, first });
                }
            }
        }
    }

    pub fn sees(&self, cell: Cell) -> bool {
        self.slot(cell).is_some()
    }
}

pub(super) fn is_trap(way: &Way) -> bool {
    way.meets.is_some_and(|item| item.role == Role::Trap)
}

/// Straight on comes first, so that routes have few bends.
fn onward(heading: Dir) -> [Dir; 3] {
    [heading, heading.clockwise(), heading.clockwise().opposite()]
}
