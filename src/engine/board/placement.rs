//! Where new things may go, so that the board stays fair.

use super::floor::Reach;
use crate::engine::item::Role;
use crate::engine::{Board, Cell, Dir, Roll, Snake};

/// Nothing deadly appears unannounced within this many steps of a head.
pub const SAFE_STEPS: u32 = 3;

/// Draws tried before the free cells are counted. Only a crowded board gets that far.
const QUICK_DRAWS: usize = 32;

impl Board {
    /// Whether a cell holds nothing, and a snake could get to it.
    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        let square = self.square(cell);
        self.item(cell).is_none()
            && square.reach != Reach::CutOff
            && !self.is_blocked(cell)
            && !self.has_body(cell)
    }

    /// One of the free cells outside dead ends that `suits` accepts, each as likely as the next.
    pub(crate) fn pick(
        &mut self,
        roll: &mut Roll,
        suits: &dyn Fn(&Self, Cell) -> bool,
    ) -> Option<Cell> {
        self.survey();
        self.draw(roll, &|board, cell| board.is_open(cell) && suits(board, cell))
    }

    /// As [`Self::pick`], but any free cell is better than none.
    pub(crate) fn prefer(
        &mut self,
        roll: &mut Roll,
        suits: &dyn Fn(&Self, Cell) -> bool,
    ) -> Option<Cell> {
        self.pick(roll, suits).or_else(|| self.draw(roll, &|_, _| true))
    }

    fn draw(&mut self, roll: &mut Roll, suits: &dyn Fn(&Self, Cell) -> bool) -> Option<Cell> {
        let fits = |&cell: &Cell| self.is_free(cell) && suits(self, cell);
        for _ in 0..QUICK_DRAWS {
            let cell = self.grid.cell(roll.below(self.grid.area()));
            if fits(&cell) {
                return Some(cell);
            }
        }
        let mut choices = Vec::new();
        self.grid.cells().filter(fits).for_each(|cell| choices.push(cell));
        self.toil += 2 * self.grid.area();
        choices.get(roll.below(choices.len())).copied()
    }

    /// The first of `dirs` that is safest for a snake's next step, if the rest stay still.
    pub(crate) fn safest(&self, snake: &Snake, dirs: [Dir; 4]) -> Dir {
        const DEADLY: u8 = 2;
        let risk = |cell: Cell| match self.role(cell) {
            Some(Role::Solid(_) | Role::Hazard(_)) => DEADLY,
            _ if self.has_body(cell) => DEADLY,
            role => u8::from(role == Some(Role::Warning)),
        };
        let mut best = (u8::MAX, snake.heading);
        for dir in dirs.into_iter().filter(|&dir| Some(dir) != snake.neck()) {
            let worst = self.grid.neighbour(snake.head(), dir).map_or(DEADLY, |cell| {
                let twins = self
                    .opposite(cell)
                    .map_or(0, |far| if far == cell { DEADLY } else { risk(far) });
                risk(cell).max(twins).max(self.link(cell).map_or(0, risk))
            });
            if worst < best.0 {
                best = (worst, dir);
            }
        }
        best.1
    }

    pub(crate) fn is_near_head(&self, cell: Cell, steps: u32) -> bool {
        self.living().any(|snake| self.leads_to(snake.head(), cell, steps))
    }

    fn leads_to(&self, from: Cell, to: Cell, steps: u32) -> bool {
        let by_way_of = |dir| {
            self.grid.neighbour(from, dir).is_some_and(|entered| {
                entered == to || self.leads_to(self.link(entered).unwrap_or(entered), to, steps - 1)
            })
        };
        from == to || (steps > 0 && Dir::ALL.into_iter().any(by_way_of))
    }

    /// Whether a new obstacle here would touch no other, surprise no one and trap no one.
    pub(crate) fn suits_obstacle(&self, cell: Cell) -> bool {
        !self.grid.ring(cell).into_iter().flatten().any(|near| self.is_blocked(near))
            && self.can_block(cell)
            && !self.is_near_head(cell, SAFE_STEPS)
    }
}
