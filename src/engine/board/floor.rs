//! The shape of the floor: which cells a snake can get to, and which it can also leave.

use crate::engine::{Board, Cell, Dir};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Reach {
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
    pub(crate) fn is_blocked(&self, cell: Cell) -> bool {
        self.is_solid(cell)
            || self.opposite(cell).is_some_and(|far| far == cell || self.is_solid(far))
    }

    /// Whether a snake can get to a cell and away again, as of the last [`Self::survey`].
    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        self.square(cell).reach == Reach::Open && !self.is_blocked(cell)
    }

    /// A cell that is floor, but that no snake can get to.
    pub fn is_cut_off(&self, cell: Cell) -> bool {
        self.square(cell).reach == Reach::CutOff && self.item(cell).is_none()
    }

    /// Whether the floor stays in one piece, with no new dead end, if this cell turns solid.
    pub(crate) fn can_block(&self, cell: Cell) -> bool {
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

    /// How many of the cells beside this one are open.
    fn exits(&self, cell: Cell) -> usize {
        let leads_on =
            |&dir: &Dir| self.grid.neighbour(cell, dir).is_some_and(|near| self.is_open(near));
        Dir::ALL.into_iter().filter(leads_on).count()
    }

    /// A cell is about to turn solid. Most obstacles go where they change no other cell's reach.
    pub(crate) fn note_closing(&mut self, cell: Cell) {
        self.reshaped = self.reshaped || !self.can_block(cell);
    }

    /// A cell is solid no more. In the midst of open floor, it just joins that floor.
    pub(crate) fn note_opening(&mut self, cell: Cell) {
        for cell in [cell, self.opposite(cell).unwrap_or(cell)] {
            let is_settled = |near: Cell| self.is_blocked(near) || self.is_open(near);
            let changes_nothing = self.exits(cell) >= 2
                && Dir::ALL
                    .into_iter()
                    .all(|dir| self.grid.neighbour(cell, dir).is_none_or(is_settled));
            self.reshaped |= !changes_nothing;
            self.square_mut(cell).reach = Reach::Open;
        }
    }

    /// Works out again which cells a snake can get to, and which it can also leave.
    pub(crate) fn survey(&mut self) {
        if !std::mem::take(&mut self.reshaped) {
            return;
        }
        self.toil += 2 * self.grid.area();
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
