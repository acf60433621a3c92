//! The shape of the floor: which cells a snake can get to, and which it can also leave.

use crate::engine::{Board, Cell, Dir, Snake};

/// How a snake can get to a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Access {
    #[default]
    Open,
    /// A snake can get in, but not out again.
    DeadEnd,
    CutOff,
}

impl Board {
    /// Whether no head can stand on a cell while the solid items stay as they are. With a twin,
    /// that includes the cells opposite them, and the centre, where the two would meet.
    #[inline]
    pub(crate) fn is_blocked(&self, cell: Cell) -> bool {
        self.is_solid(cell)
            || self.opposite(cell).is_some_and(|far| far == cell || self.is_solid(far))
    }

    /// Whether a snake can get to a cell and away again, as of the last [`Self::survey`].
    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        self.square(cell).access == Access::Open && !self.is_blocked(cell)
    }

    /// Whether a cell is bare floor that no snake can get to.
    pub fn is_cut_off(&self, cell: Cell) -> bool {
        self.square(cell).access == Access::CutOff
            && self.item(cell).is_none()
            && self.mark(cell).is_none()
    }

    /// Whether the floor stays in one piece, with no new dead end, if this cell turns solid.
    /// It looks only at the cells around, so it says no wherever they cannot tell.
    pub(crate) fn can_block(&self, cell: Cell) -> bool {
        if let Some(far) = self.opposite(cell) {
            // This blocks the twin's cell too. The two can be judged apart only if they are far apart.
            if self.item(far).is_some() || self.grid.distance(cell, far) <= 4 {
                return self.is_blocked(cell);
            }
        }
        if self.mark(cell).is_some() {
            return false;
        }
        let ring = self.grid.ring(cell);
        let open = ring.map(|near| near.is_some_and(|near| !self.is_blocked(near)));
        // A way through the cell can go round it if the open cells about it form one arc.
        let arcs = (0..8).step_by(2).filter(|&i| open[i] && !(open[i + 1] && open[(i + 2) % 8]));
        let is_needed = |(i, near): (usize, Option<Cell>)| {
            near.is_some_and(|near| {
                let is_beside = i % 2 == 0;
                self.may_divert(near) || (is_beside && !self.can_spare_an_exit(near))
            })
        };
        arcs.count() <= 1 && !ring.into_iter().enumerate().any(is_needed)
    }

    /// Whether a step on or off this cell may lead somewhere other than the next cell, or depends
    /// on the side from which it comes.
    pub(crate) fn may_divert(&self, cell: Cell) -> bool {
        let has_sides = |cell| !self.square(cell).dirs.is_empty() && self.item(cell).is_some();
        self.link(cell).is_some()
            || self.mark(cell).is_some()
            || has_sides(cell)
            || self.opposite(cell).is_some_and(has_sides)
    }

    fn can_spare_an_exit(&self, cell: Cell) -> bool {
        if self.is_blocked(cell) { !self.is_locked(cell) } else { self.exits(cell) > 2 }
    }

    /// Whether a blocked cell holds food, and so will open again.
    fn is_locked(&self, cell: Cell) -> bool {
        self.has_food(cell) || self.opposite(cell).is_some_and(|far| self.has_food(far))
    }

    /// The cells that a step from this one can enter, for as long as the floor stays as it is.
    #[inline]
    fn entered_from(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Dir::ALL.into_iter().filter_map(move |dir| Some(self.lasting_way(cell, dir)?.entered))
    }

    /// How many steps from this cell lead to open floor.
    fn exits(&self, cell: Cell) -> usize {
        self.entered_from(cell).filter(|&next| self.square(next).access == Access::Open).count()
    }

    /// A cell is about to turn solid. Most obstacles change nothing for the other cells, and then
    /// no survey is needed.
    pub(super) fn note_closing(&mut self, cell: Cell) {
        self.reshaped = self.reshaped || !self.can_block(cell);
    }

    /// A cell has stopped being solid. With open floor all round, it joins that with no survey.
    pub(super) fn note_opening(&mut self, cell: Cell) {
        for cell in [cell, self.opposite(cell).unwrap_or(cell)] {
            let exits = self.exits(cell);
            self.reshaped |= exits < 2 || exits < self.entered_from(cell).count();
            self.square_mut(cell).access = Access::Open;
        }
    }

    /// Works out again which cells a snake can get to, and which it can also leave.
    pub(crate) fn survey(&mut self) {
        // With every snake gone there is no head to start from, so the last survey stands.
        if self.snakes.iter().all(Snake::is_gone) || !std::mem::take(&mut self.reshaped) {
            return;
        }
        self.extra_cost += 2 * self.grid.area();
        self.squares.iter_mut().for_each(|square| square.access = Access::CutOff);
        let mut found: Vec<_> = self.living().map(Snake::head).collect();
        let mut narrow = Vec::new();
        while let Some(cell) = found.pop() {
            if self.square(cell).access != Access::CutOff || self.is_blocked(cell) {
                continue;
            }
            self.square_mut(cell).access = Access::Open;
            let before = found.len();
            for dir in Dir::ALL {
                found.extend(self.lasting_way(cell, dir).map(|way| way.landing));
            }
            if found.len() - before < 2 {
                narrow.push(cell);
            }
        }
        // Dead ends are marked from the tip inwards, a cell at a time.
        while let Some(cell) = narrow.pop() {
            if self.is_open(cell) && self.exits(cell) < 2 && self.link(cell).is_none() {
                self.square_mut(cell).access = Access::DeadEnd;
                narrow.extend(self.entered_from(cell).find(|&next| self.is_open(next)));
            }
        }
    }
}
