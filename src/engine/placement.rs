//! Where new things may go, so that the board stays fair.

use super::item::Role;
use super::{Board, Cell, Dir, Roll, Snake};

/// Nothing deadly appears unannounced within this many steps of a head.
pub const SAFE_STEPS: u32 = 3;

/// Draws tried before the free cells are counted. Only a crowded board gets that far.
const QUICK_DRAWS: usize = 32;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Reach {
    #[default]
    Open,
    /// A snake can get in, but not out again.
    DeadEnd,
    CutOff,
}

impl Board {
    /// Whether no head can stand on a cell for as long as the solid items stay as they are.
    /// Where a twin mirrors the snake, what blocks the one blocks the other, and the two would
    /// meet on a centre cell.
    pub(super) fn is_blocked(&self, cell: Cell) -> bool {
        self.is_solid(cell)
            || self.opposite(cell).is_some_and(|far| far == cell || self.is_solid(far))
    }

    /// Whether a cell holds nothing, and a snake could get to it.
    pub(super) fn is_free(&self, cell: Cell) -> bool {
        let square = self.square(cell);
        self.item(cell).is_none()
            && square.reach != Reach::CutOff
            && !self.is_blocked(cell)
            && !self.has_body(cell)
    }

    /// A cell that is floor, but that no snake can get to.
    pub fn is_cut_off(&self, cell: Cell) -> bool {
        self.square(cell).reach == Reach::CutOff && self.item(cell).is_none()
    }

    /// One of the free cells outside dead ends that `suits` accepts, each as likely as the next.
    pub(super) fn pick(
        &mut self,
        roll: &mut Roll,
        suits: &dyn Fn(&Self, Cell) -> bool,
    ) -> Option<Cell> {
        self.survey();
        self.draw(roll, &|cell| self.square(cell).reach == Reach::Open && suits(self, cell))
    }

    /// As [`Self::pick`], but any free cell is better than none.
    pub(super) fn prefer(
        &mut self,
        roll: &mut Roll,
        suits: &dyn Fn(&Self, Cell) -> bool,
    ) -> Option<Cell> {
        self.pick(roll, suits).or_else(|| self.draw(roll, &|_| true))
    }

    fn draw(&self, roll: &mut Roll, suits: &dyn Fn(Cell) -> bool) -> Option<Cell> {
        let fits = |&cell: &Cell| self.is_free(cell) && suits(cell);
        for _ in 0..QUICK_DRAWS {
            let cell = self.grid.cell(roll.below(self.grid.area()));
            if fits(&cell) {
                return Some(cell);
            }
        }
        let mut choices = Vec::new();
        self.grid.cells().filter(fits).for_each(|cell| choices.push(cell));
        choices.get(roll.below(choices.len())).copied()
    }

    /// The first of `dirs` that is safest for a snake's next step, if the rest stay still.
    pub(super) fn safest(&self, snake: &Snake, dirs: [Dir; 4]) -> Dir {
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

    pub(super) fn is_near_head(&self, cell: Cell, steps: u32) -> bool {
        self.living().any(|snake| self.leads_to(snake.head(), cell, steps))
    }

    fn leads_to(&self, from: Cell, to: Cell, steps: u32) -> bool {
        let by_way_of =
            |dir| self.next(from, dir).is_some_and(|next| self.leads_to(next, to, steps - 1));
        from == to || (steps > 0 && Dir::ALL.into_iter().any(by_way_of))
    }

    /// Whether a new obstacle here would touch no other, surprise no one and trap no one.
    pub(super) fn suits_obstacle(&self, cell: Cell) -> bool {
        !self.grid.ring(cell).into_iter().flatten().any(|near| self.is_blocked(near))
            && self.can_block(cell)
            && !self.is_near_head(cell, SAFE_STEPS)
    }

    /// Whether the floor stays in one piece, with no new dead end, if this cell turns solid.
    pub(super) fn can_block(&self, cell: Cell) -> bool {
        if let Some(far) = self.opposite(cell) {
            // Both cells are blocked at once, and each is judged alone only if they are well apart.
            if self.item(far).is_some() || self.grid.distance(cell, far) <= 4 {
                return self.is_blocked(cell);
            }
        }
        let ring = self.grid.ring(cell);
        let open = ring.map(|near| near.is_some_and(|near| !self.is_blocked(near)));
        // A way through the cell can go round it if the open cells about it form one arc.
        let arcs = (0..8).step_by(2).filter(|&i| open[i] && !(open[i + 1] && open[(i + 2) % 8]));
        let is_needed = |(i, near): (usize, Option<Cell>)| {
            near.is_some_and(|near| {
                let keeps_ways_out = if self.is_blocked(near) {
                    !self.is_locked(near)
                } else {
                    self.exits(near) > 2
                };
                self.link(near).is_some() || (i % 2 == 0 && !keeps_ways_out)
            })
        };
        arcs.count() <= 1 && !ring.into_iter().enumerate().any(is_needed)
    }

    /// Whether a blocked cell is to open again, for the sake of the food on it.
    fn is_locked(&self, cell: Cell) -> bool {
        self.has_food(cell) || self.opposite(cell).is_some_and(|far| self.has_food(far))
    }

    fn exits(&self, cell: Cell) -> usize {
        let is_open =
            |&dir: &Dir| self.grid.neighbour(cell, dir).is_some_and(|near| !self.is_blocked(near));
        Dir::ALL.into_iter().filter(is_open).count()
    }

    /// Works out again which cells a snake can get to, and which it can also leave.
    pub(super) fn survey(&mut self) {
        if !std::mem::take(&mut self.reshaped) {
            return;
        }
        self.squares.iter_mut().for_each(|square| square.reach = Reach::CutOff);
        let mut found = Vec::new();
        self.living().for_each(|snake| found.push(snake.head()));
        let mut narrow = Vec::new();
        while let Some(cell) = found.pop() {
            if self.square(cell).reach != Reach::CutOff || self.is_blocked(cell) {
                continue;
            }
            self.square_mut(cell).reach = Reach::Open;
            let before = found.len();
            for dir in Dir::ALL {
                found.extend(self.lasting_next(cell, dir));
            }
            if found.len() - before < 2 {
                narrow.push(cell);
            }
        }
        // A dead end is peeled from its tip, a cell at a time.
        while let Some(cell) = narrow.pop() {
            let is_open = |cell: &Cell| self.square(*cell).reach == Reach::Open;
            let mut ways = Dir::ALL
                .into_iter()
                .filter_map(|dir| self.grid.neighbour(cell, dir))
                .filter(is_open);
            let (first, second) = (ways.next(), ways.next());
            if is_open(&cell) && second.is_none() && self.link(cell).is_none() {
                self.square_mut(cell).reach = Reach::DeadEnd;
                narrow.extend(first);
            }
        }
    }

    /// As [`Self::next`], but never into a solid cell, nor by a jump that is eaten with its food.
    fn lasting_next(&self, cell: Cell, dir: Dir) -> Option<Cell> {
        let entered = self.grid.neighbour(cell, dir).filter(|&near| !self.is_blocked(near))?;
        Some(self.link(entered).filter(|_| !self.has_food(entered)).unwrap_or(entered))
    }
}
