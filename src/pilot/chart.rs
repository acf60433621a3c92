//! When each cell can be entered, and the one search that every decision is made with.

use super::memory::{Memory, glimmers};
use crate::engine::item::{Item, Role};
use crate::engine::twists::PilotHints;
use crate::engine::{Cell, Dir, Segment, Sight, Snake, Tail, Way};

pub(super) const NEVER: u32 = u32::MAX;

/// A head's arrival on a cell.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub cell: Cell,
    /// The cell that it stepped into, which is another after a jump.
    pub entered: Cell,
    /// The direction that it cannot take next, since its neck is there.
    pub back: Option<Dir>,
    /// Steps from now.
    pub time: u32,
    pub is_mine: bool,
    /// Whether it pushed something out of the cell that it entered.
    pub pushes: bool,
    /// The index, in its search, of the arrival before this one.
    pub after: usize,
}

impl Arrival {
    /// A snake's head where it is now.
    pub(super) fn of(snake: &Snake, is_mine: bool) -> Self {
        let cell = snake.head();
        Self { cell, entered: cell, back: snake.neck(), time: 0, is_mine, pushes: false, after: 0 }
    }

    /// The direction of the step that led here.
    pub(super) fn dir(&self) -> Option<Dir> {
        self.back.map(Dir::opposite)
    }
}

#[derive(Clone)]
pub(super) struct Chart<'a> {
    pub sight: Sight<'a>,
    pub me: &'a Snake,
    pub memory: &'a Memory,
    pub hints: PilotHints,
    /// Whether a trap counts as a wall.
    pub shuns_traps: bool,
    errands: Vec<(Cell, Dir)>,
    /// For each cell, the first step on which no body is in the way.
    clear_from: Vec<u32>,
}

impl<'a> Chart<'a> {
    pub(super) fn new(sight: Sight<'a>, me: &'a Snake, memory: &'a Memory) -> Self {
        let clear_from = vec![0; sight.grid().area()];
        let (hints, errands) = (sight.hints(), sight.errands());
        let mut chart = Self { sight, me, memory, hints, shuns_traps: true, errands, clear_from };
        for snake in sight.snakes() {
            let is_own = std::ptr::eq(snake, me);
            // A rival's tail stays put if it eats, and there is no telling whether it will.
            let delay = snake.growth + u32::from(snake.seat != me.seat);
            let mut leaves = if snake.is_alive() { delay } else { NEVER };
            for index in (0..snake.length()).rev() {
                let Segment { cell, layer, .. } = snake.segment(index);
                leaves = leaves.saturating_add(1);
                if layer == me.layer && (snake.seat == me.seat || memory.is_lit(cell)) {
                    chart.cover(cell, leaves, is_own);
                }
            }
        }
        chart
    }

    /// Notes a segment that the tail leaves on step `leaves`.
    pub(super) fn cover(&mut self, cell: Cell, leaves: u32, is_own: bool) {
        let clear_from = leaves.saturating_add(u32::from(self.sight.tail() == Tail::Solid));
        let is_solid = !self.sight.lets_through(cell, is_own);
        self.clear_from[self.sight.grid().index(cell)] = if is_solid { clear_from } else { 0 };
    }

    pub(super) fn clear_from(&self, cell: Cell) -> u32 {
        self.clear_from[self.sight.grid().index(cell)]
    }

    /// The role of what is known to lie on a cell.
    pub(super) fn role(&self, cell: Cell) -> Option<Role> {
        self.known_role(cell, self.sight.board().item(cell))
    }

    /// An item that does not glimmer is known only if its cell has been seen.
    fn known_role(&self, cell: Cell, item: Option<&Item>) -> Option<Role> {
        let role = item?.role;
        (glimmers(role) || self.memory.has_seen(cell)).then_some(role)
    }

    /// Whether a head that enters a cell on step `time`, and meets `item` there, survives.
    fn is_open(&self, cell: Cell, item: Option<&Item>, time: u32) -> bool {
        let is_safe = match self.known_role(cell, item) {
            Some(Role::Solid(_)) => false,
            Some(Role::Hazard(_)) => time > self.hints.hazard_steps,
            Some(Role::Trap) => !self.shuns_traps,
            _ => true,
        };
        is_safe
            && time >= self.clear_from(cell)
            && self.sight.doom(cell).is_none_or(|doom| time < doom)
    }

    /// Whether a step brings some food nearer to being served.
    pub(super) fn is_errand(&self, step: &Arrival) -> bool {
        step.dir().is_some_and(|dir| self.errands.contains(&(step.entered, dir)))
    }

    /// Where a step leads, unless it is deadly.
    pub(super) fn step(&self, from: &Arrival, dir: Dir) -> Option<Arrival> {
        if Some(dir) == from.back {
            return None;
        }
        let (board, time) = (self.sight.board(), from.time + 1);
        let Way { dir, entered, landing, meets, pushes, barrier, .. } = board.way(from.cell, dir);
        let is_hidden_jump = landing != entered && !self.memory.has_seen(entered);
        let cell = if is_hidden_jump { entered } else { landing };
        let twin_lives =
            |far| far != cell && far != from.cell && self.is_open(far, board.item(far), time);
        let lives = barrier.is_none()
            && self.is_open(entered, meets, time)
            && time >= self.clear_from(cell)
            && board.opposite(entered).is_none_or(twin_lives);
        lives.then_some(Arrival {
            cell,
            entered,
            back: Some(dir.opposite()),
            time,
            pushes,
            ..*from
        })
    }

    /// The next steps that a snake would survive, if no other head met it.
    pub(super) fn steps(&self, snake: &Snake) -> Vec<Arrival> {
        let head = Arrival::of(snake, std::ptr::eq(snake, self.me));
        let mut steps = Vec::new();
        // Counted from the heading, so that ties favour no seat.
        let mut dir = snake.heading;
        for _ in Dir::ALL {
            steps.extend(self.step(&head, dir));
            dir = dir.clockwise();
        }
        steps
    }

    /// A breadth-first search from `heads`: the first arrival on each cell, soonest first. It stops
    /// at the first arrival that `is_enough` accepts. It pushes nothing, except on an errand.
    pub(super) fn spread(
        &self,
        heads: &[Arrival],
        mut is_enough: impl FnMut(&Arrival) -> bool,
    ) -> Vec<Arrival> {
        let board = self.sight.board();
        let mut is_taken = vec![false; board.grid.area()];
        // A twin takes the opposite cell, so no route may have both.
        let mut take = |cell| {
            let is_new = !std::mem::replace(&mut is_taken[board.grid.index(cell)], true);
            is_taken[board.grid.index(board.opposite(cell).unwrap_or(cell))] = true;
            is_new
        };
        let mut arrivals = heads.to_vec();
        for head in heads {
            take(head.cell);
        }
        let mut after = 0;
        while let Some(&from) = arrivals.get(after) {
            // Straight on comes first, so that routes have few bends.
            let mut dir = from.back.unwrap_or(self.me.heading.opposite()).opposite();
            for _ in Dir::ALL {
                if let Some(arrival) = self.step(&from, dir)
                    && (!arrival.pushes || self.is_errand(&arrival))
                    && take(arrival.cell)
                {
                    arrivals.push(Arrival { after, ..arrival });
                    if is_enough(&arrival) {
                        return arrivals;
                    }
                }
                dir = dir.clockwise();
            }
            after += 1;
            self.memory.searched.update(|cells| cells + 1);
        }
        arrivals
    }
}
