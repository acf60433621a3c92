//! Cells, directions and the shape of the board.

/// A cell, counted from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub x: u8,
    pub y: u8,
}

impl Cell {
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dir {
    Up,
    Right,
    Down,
    Left,
}

impl Dir {
    /// Clockwise. Replays store a direction as its index in this list.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// Whether this direction is at right angles to another.
    pub const fn is_across(self, other: Self) -> bool {
        (self as u8 + other as u8) % 2 == 1
    }

    pub const fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
        }
    }

    pub const fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }
}

/// Some of the four directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DirSet(u8);

impl DirSet {
    pub const NONE: Self = Self(0);

    pub const fn of(dir: Dir) -> Self {
        Self(1 << dir as u8)
    }

    pub const fn and(self, dir: Dir) -> Self {
        Self(self.0 | Self::of(dir).0)
    }

    /// The directions that are not among these.
    pub const fn others(self) -> Self {
        Self(!self.0 & 0b1111)
    }

    pub const fn has(self, dir: Dir) -> bool {
        self.0 >> dir as u8 & 1 == 1
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Clockwise from up.
    pub fn iter(self) -> impl Iterator<Item = Dir> {
        Dir::ALL.into_iter().filter(move |&dir| self.has(dir))
    }
}

impl FromIterator<Dir> for DirSet {
    fn from_iter<I: IntoIterator<Item = Dir>>(dirs: I) -> Self {
        Self(dirs.into_iter().fold(0, |bits, dir| bits | 1 << dir as u8))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub width: u8,
    pub height: u8,
    /// Whether the edges join.
    pub wraps: bool,
}

impl Grid {
    pub const fn new(width: u8, height: u8) -> Self {
        Self { width, height, wraps: false }
    }

    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The cell's index in reading order.
    pub const fn index(self, cell: Cell) -> usize {
        cell.y as usize * self.width as usize + cell.x as usize
    }

    pub const fn cell(self, index: usize) -> Cell {
        let width = self.width as usize;
        Cell::new((index % width) as u8, (index / width) as u8)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// The cell at an offset from another, unless that is off the board.
    #[inline]
    pub fn shift(self, cell: Cell, (dx, dy): (i32, i32)) -> Option<Cell> {
        let (width, height) = (i32::from(self.width), i32::from(self.height));
        let (x, y) = (i32::from(cell.x) + dx, i32::from(cell.y) + dy);
        if (0..width).contains(&x) && (0..height).contains(&y) {
            Some(Cell::new(x as u8, y as u8))
        } else if self.wraps {
            Some(Cell::new(x.rem_euclid(width) as u8, y.rem_euclid(height) as u8))
        } else {
            None
        }
    }

    #[inline]
    pub fn neighbour(self, cell: Cell, dir: Dir) -> Option<Cell> {
        self.shift(cell, dir.offset())
    }

    /// The cells that share a side with one.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        Dir::ALL.into_iter().filter_map(move |dir| self.neighbour(cell, dir))
    }

    /// The eight cells around one, clockwise from the one above it.
    pub fn ring(self, cell: Cell) -> [Option<Cell>; 8] {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
            .map(|offset| self.shift(cell, offset))
    }

    /// The cell opposite this one through the centre of the board.
    pub const fn reflect(self, cell: Cell) -> Cell {
        Cell::new(self.width - 1 - cell.x, self.height - 1 - cell.y)
    }

    /// How many cells lie between this one and the nearest edge.
    pub fn depth(self, cell: Cell) -> u8 {
        let far = self.reflect(cell);
        cell.x.min(cell.y).min(far.x).min(far.y)
    }

    /// The fewest steps between two cells on an empty board.
    pub fn distance(self, a: Cell, b: Cell) -> u32 {
        let along = |gap: u8, side: u8| if self.wraps { gap.min(side - gap) } else { gap };
        u32::from(along(a.x.abs_diff(b.x), self.width) + along(a.y.abs_diff(b.y), self.height))
    }
}
