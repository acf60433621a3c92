//! The plan of one-way streets that covers a board, in each of the ways it can be laid down.
//!
//! The plan is drawn for one way round. Even rows run right and odd rows left, even columns up
//! and odd columns down, so that each 2x2 block is a small clockwise loop. An odd side leaves a
//! last row or column over, and the blocks beside it stretch to take it in.

use crate::engine::{Cell, Dir, Grid, Tail};

/// What is done about the corner that is left over when both sides are odd.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Corner {
    /// One side is even, so there is none.
    Covered,
    /// It can stand in for the cell diagonally next to it.
    Spare,
    /// The whole last row is one street, which leaves the board and comes back.
    OnRing,
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub grid: Grid,
    corner: Corner,
    mirrored: bool,
    upturned: bool,
    transposed: bool,
    reversed: bool,
}

impl Layout {
    /// Every layout under which a snake can fill this board.
    pub fn all(grid: Grid, tail: Tail) -> impl Iterator<Item = Self> {
        let (corner, count) = match tail {
            _ if grid.area().is_multiple_of(2) => (Corner::Covered, 8),
            Tail::Free => (Corner::Spare, 8),
            Tail::Solid => (Corner::OnRing, if grid.wraps { 16 } else { 0 }),
        };
        (0..count).map(move |bits| Self {
            grid,
            corner,
            reversed: bits & 1 != 0,
            mirrored: bits & 2 != 0,
            upturned: bits & 4 != 0,
            transposed: bits & 8 != 0,
        })
    }

    /// The spare corner, and the cell that it can stand in for.
    pub fn twins(self) -> Option<(Cell, Cell)> {
        let inset = |by| self.on_plan(Cell::new(self.grid.width - by, self.grid.height - by));
        (self.corner == Corner::Spare).then(|| (inset(1), inset(2)))
    }

    /// The cell itself, unless it is the spare corner: the streets know only its twin.
    pub fn on_streets(self, cell: Cell) -> Cell {
        self.twins().filter(|&(spare, _)| spare == cell).map_or(cell, |(_, twin)| twin)
    }

    /// Whether a street runs straight from one cell to the other.
    pub fn leads(self, from: Cell, to: Cell) -> bool {
        let (from, to) = if self.reversed { (to, from) } else { (from, to) };
        let (from, to) = (self.on_plan(from), self.on_plan(to));
        let leads_there = |dir| self.plan().neighbour(from, dir) == Some(to);
        self.ways_out(from).into_iter().flatten().any(leads_there)
    }

    /// The numbers of the two posts that a cell lies between: the middle of its block, and the
    /// nearest point where four blocks meet. The whole rim of the board is one post, number 0.
    pub fn posts(self, cell: Cell) -> [usize; 2] {
        let (plan, Cell { x, y }) = (self.plan(), self.on_plan(cell));
        let (across, down) = (plan.width / 2, plan.height / 2);
        let number = |x, y| 2 * (usize::from(y) * usize::from(across) + usize::from(x));
        let is_on_ring = self.corner == Corner::OnRing && y == 2 * down;
        let block_x = if is_on_ring { across - 1 } else { (x / 2).min(across - 1) };
        let (meet_x, meet_y) = (x.div_ceil(2), y.div_ceil(2));
        let is_inside = (1..across).contains(&meet_x) && (1..down).contains(&meet_y);
        let meeting = if is_inside { number(meet_x, meet_y) } else { 0 };
        [number(block_x, (y / 2).min(down - 1)) + 1, meeting]
    }

    fn plan(self) -> Grid {
        let Grid { width, height, wraps } = self.grid;
        if self.transposed { Grid { width: height, height: width, wraps } } else { self.grid }
    }

    fn on_plan(self, cell: Cell) -> Cell {
        let far = self.grid.reflect(cell);
        let x = if self.mirrored { far.x } else { cell.x };
        let y = if self.upturned { far.y } else { cell.y };
        if self.transposed { Cell::new(y, x) } else { Cell::new(x, y) }
    }

    /// The way along the row and the way along the column, for a cell of the plan.
    fn ways_out(self, Cell { x, y }: Cell) -> [Option<Dir>; 2] {
        let Grid { width, height, .. } = self.plan();
        // The last column and row of whole blocks.
        let (right, bottom) = (width / 2 * 2 - 1, height / 2 * 2 - 1);
        let has_ring = self.corner == Corner::OnRing;
        let stretches_down = height % 2 == 1 && (!has_ring || x == right);
        let only = |dir| [Some(dir), None];
        match (x % 2, y % 2) {
            _ if y > bottom && has_ring => only(if x + 1 == right { Dir::Up } else { Dir::Right }),
            _ if x > right && y > bottom => [None, None],
            (0, _) if y > bottom => only(Dir::Up),
            (_, 0) if x > right => only(Dir::Down),
            _ if x > right || y > bottom => only(Dir::Left),
            (0, 0) => [Some(Dir::Right), (y > 0).then_some(Dir::Up)],
            (0, _) => [(x > 0).then_some(Dir::Left), Some(Dir::Up)],
            (_, 0) if x == right => only(if width % 2 == 1 { Dir::Right } else { Dir::Down }),
            (_, 0) => [Some(Dir::Right), Some(Dir::Down)],
            _ if y == bottom => only(if stretches_down { Dir::Down } else { Dir::Left }),
            _ => [Some(Dir::Left), Some(Dir::Down)],
        }
    }
}
