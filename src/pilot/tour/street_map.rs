//! The map of one-way streets that covers a board, in each of the ways it can be laid down.
//!
//! The board is cut into blocks of 2x2 cells; along an odd side the last blocks are 3 long. A street
//! runs clockwise round each block, and wherever it runs beside another block, a second street
//! turns left into that one.

use crate::engine::{Cell, Dir, Grid, Tail};

/// What is done about the cell that no tour can take in when both sides are odd.
#[derive(Clone, Copy, PartialEq, Eq)]
enum OddCell {
    /// One side is even, so there is none.
    None,
    /// It is the middle of the 3x3 block, and can stand in for the corner of the board.
    Spare,
    /// The last row is in no block. It is one street, which leaves the board and comes back.
    OnRing,
}

#[derive(Clone, Copy)]
pub struct StreetMap {
    pub grid: Grid,
    odd_cell: OddCell,
    mirrored: bool,
    upturned: bool,
    transposed: bool,
    reversed: bool,
}

impl StreetMap {
    /// Every map under which a snake can fill this board.
    pub fn all(grid: Grid, tail: Tail) -> impl Iterator<Item = Self> {
        let (odd_cell, count) = match tail {
            _ if grid.area().is_multiple_of(2) => (OddCell::None, 8),
            Tail::Free => (OddCell::Spare, 8),
            Tail::Solid => (OddCell::OnRing, if grid.wraps { 16 } else { 0 }),
        };
        let every = (0..count).map(move |bits| Self {
            grid,
            odd_cell,
            reversed: bits & 1 != 0,
            mirrored: bits & 2 != 0,
            upturned: bits & 4 != 0,
            transposed: bits & 8 != 0,
        });
        // A flip moves the long blocks to the other wall. Along an even side it adds nothing new.
        every.filter(move |map| {
            (grid.width % 2 == 1 || !map.mirrored) && (grid.height % 2 == 1 || !map.upturned)
        })
    }

    /// The cell itself, unless it is the spare: the streets know only the corner that it stands for.
    pub fn on_streets(self, cell: Cell) -> Cell {
        let inset = |by| self.on_map(Cell::new(self.grid.width - by, self.grid.height - by));
        if self.odd_cell == OddCell::Spare && cell == inset(2) { inset(1) } else { cell }
    }

    /// Whether a street runs straight from one cell to the other.
    pub fn leads(self, from: Cell, to: Cell) -> bool {
        let (from, to) = if self.reversed { (to, from) } else { (from, to) };
        let (from, to) = (self.on_map(from), self.on_map(to));
        let (drawn, blocks) = (self.drawn_grid(), self.blocks());
        if let Some(dir) = self.way_along_ring(from) {
            return drawn.neighbour(from, dir) == Some(to);
        }
        let Some(onward) = self.way_round_block(from) else { return false };
        let left = onward.clockwise().opposite();
        [onward, left].into_iter().any(|dir| blocks.neighbour(from, dir) == Some(to))
    }

    /// The numbers of the two posts that a cell lies between: the middle of its block, and the
    /// point outside it where blocks meet. The whole rim of the board is one post, number 0.
    pub fn posts(self, cell: Cell) -> [usize; 2] {
        let (blocks, cell) = (self.blocks(), self.on_map(cell));
        // The ring is a long way round the last block.
        let cell = if cell.y < blocks.height { cell } else { blocks.reflect(Cell::new(0, 0)) };
        let number = |x, y| 2 * (usize::from(y) * usize::from(blocks.width / 2) + usize::from(x));
        let block = number(block_of(cell.x, blocks.width), block_of(cell.y, blocks.height)) + 1;
        if blocks.depth(cell) == 0 {
            return [block, 0];
        }
        [block, number((cell.x - 1) / 2, (cell.y - 1) / 2) + 2]
    }

    /// The board as the map is drawn.
    fn drawn_grid(self) -> Grid {
        let Grid { width, height, wraps } = self.grid;
        if self.transposed { Grid { width: height, height: width, wraps } } else { self.grid }
    }

    /// The part of the map that is cut into blocks.
    fn blocks(self) -> Grid {
        let drawn = self.drawn_grid();
        Grid::new(drawn.width, drawn.height - u8::from(self.odd_cell == OddCell::OnRing))
    }

    fn on_map(self, cell: Cell) -> Cell {
        let far = self.grid.reflect(cell);
        let x = if self.mirrored { far.x } else { cell.x };
        let y = if self.upturned { far.y } else { cell.y };
        if self.transposed { Cell::new(y, x) } else { Cell::new(x, y) }
    }

    /// The way on from a cell of the map that is on the ring, or leads onto it.
    fn way_along_ring(self, Cell { x, y }: Cell) -> Option<Dir> {
        let Grid { width, height, .. } = self.blocks();
        if y == height {
            Some(if x + 2 == width { Dir::Up } else { Dir::Right })
        } else {
            let is_last = x + 1 == width && y + 1 == height;
            (is_last && self.odd_cell == OddCell::OnRing).then_some(Dir::Down)
        }
    }

    /// The way clockwise from a cell of the map. The spare has none.
    fn way_round_block(self, Cell { x, y }: Cell) -> Option<Dir> {
        let Grid { width, height, .. } = self.blocks();
        let ((left, right), (top, bottom)) = (ends_of_block(x, width), ends_of_block(y, height));
        if top && !right {
            Some(Dir::Right)
        } else if right && !bottom {
            Some(Dir::Down)
        } else if bottom && !left {
            Some(Dir::Left)
        } else {
            left.then_some(Dir::Up)
        }
    }
}

/// Which block a position along one side of the board falls in.
fn block_of(position: u8, side: u8) -> u8 {
    (position / 2).min(side / 2 - 1)
}

/// Whether a position along one side of the board is the first of its block, and whether the last.
fn ends_of_block(position: u8, side: u8) -> (bool, bool) {
    let block = block_of(position, side);
    (position == 2 * block, position + 1 == side || block_of(position + 1, side) != block)
}
