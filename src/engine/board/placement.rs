//! Where new things may go, so that the board stays fair.

use super::floor::Access;
use crate::engine::item::{Item, Role};
use crate::engine::{Board, Cell, Dir, Roll, Snake, Way};

/// Nothing deadly appears unannounced within this many steps of a head.
pub const SAFE_STEPS: u32 = 3;

/// Cells tried at random before all the free ones are listed, which only a crowded board needs.
const QUICK_DRAWS: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Risk {
    Safe,
    Warned,
    Deadly,
}

impl Board {
    /// Whether a cell holds nothing, and a snake could get to it.
    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        let square = self.square(cell);
        self.item(cell).is_none()
            && square.access != Access::CutOff
            && !self.is_blocked(cell)
            && !self.has_body(cell)
    }

    /// One of the free cells that `suits` accepts, each as likely as the next. Dead ends and
    /// marked cells are left out.
    pub(crate) fn pick(
        &mut self,
        roll: &mut Roll,
        suits: impl Fn(&Self, Cell) -> bool,
    ) -> Option<Cell> {
        self.survey();
        self.draw(roll, |board, cell| {
            board.is_open(cell) && board.mark(cell).is_none() && suits(board, cell)
        })
    }

    /// As [`Self::pick`], but any free cell is better than none.
    pub(crate) fn prefer(
        &mut self,
        roll: &mut Roll,
        suits: impl Fn(&Self, Cell) -> bool,
    ) -> Option<Cell> {
        self.pick(roll, suits).or_else(|| self.draw(roll, |_, _| true))
    }

    fn draw(&mut self, roll: &mut Roll, suits: impl Fn(&Self, Cell) -> bool) -> Option<Cell> {
        if self.is_rehearsal {
            return None;
        }
        let fits = |&cell: &Cell| self.is_free(cell) && suits(self, cell);
        for _ in 0..QUICK_DRAWS {
            let cell = self.grid.cell(roll.below(self.grid.area()));
            if fits(&cell) {
                return Some(cell);
            }
        }
        let choices: Vec<_> = self.grid.cells().filter(fits).collect();
        self.extra_cost += 2 * self.grid.area();
        choices.get(roll.below(choices.len())).copied()
    }

    /// The first of `dirs` that is safest for a snake's next step, if the rest stay still.
    pub(crate) fn safest(&self, snake: &Snake, dirs: [Dir; 4]) -> Dir {
        let allowed = dirs.into_iter().filter(|&dir| Some(dir) != snake.neck());
        allowed.min_by_key(|&dir| self.risk(self.way(snake.head(), dir))).unwrap_or(snake.heading)
    }

    fn risk(&self, way: Way) -> Risk {
        let twin = self.opposite(way.entered);
        let stops_twin = |far| self.way(far, way.dir.opposite()).barrier.is_some();
        if way.barrier.is_some()
            || twin == Some(way.entered)
            || self.opposite(way.from).is_some_and(stops_twin)
        {
            return Risk::Deadly;
        }
        let at = |cell: Cell, item: Option<&Item>| match item.map(|item| item.role) {
            Some(Role::Solid(_) | Role::Hazard(_)) => Risk::Deadly,
            _ if self.has_body(cell) => Risk::Deadly,
            Some(Role::Warning) => Risk::Warned,
            _ => Risk::Safe,
        };
        let landing = (way.landing != way.entered).then_some(way.landing);
        let others = twin.into_iter().chain(landing).map(|cell| at(cell, self.item(cell)));
        others.fold(at(way.entered, way.meets), Risk::max)
    }

    /// Whether any head could be on a cell within this many steps.
    pub(crate) fn is_near_head(&self, cell: Cell, steps: u32) -> bool {
        self.living().any(|snake| self.leads_to(snake.head(), cell, steps))
    }

    fn leads_to(&self, from: Cell, to: Cell, steps: u32) -> bool {
        let leads_there = |dir| {
            let way = self.open_way(from, dir);
            way.barrier.is_none()
                && (way.entered == to || self.leads_to(way.landing, to, steps - 1))
        };
        from == to || (steps > 0 && Dir::ALL.into_iter().any(leads_there))
    }

    /// Whether a cell has floor on all eight sides, so that a head can turn any way there.
    pub(crate) fn is_in_the_open(&self, cell: Cell) -> bool {
        self.grid.ring(cell).into_iter().all(|near| near.is_some_and(|near| !self.is_blocked(near)))
    }

    /// Whether a new obstacle here would touch no other, surprise no one and trap no one.
    pub(crate) fn suits_obstacle(&self, cell: Cell) -> bool {
        !self.grid.ring(cell).into_iter().flatten().any(|near| self.is_blocked(near))
            && self.can_block(cell)
            && !self.is_near_head(cell, SAFE_STEPS)
    }
}
