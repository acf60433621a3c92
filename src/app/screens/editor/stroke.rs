//! The cells that one drag of a finger, the mouse or the cursor covers.

use crate::engine::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StrokeShape {
    /// Wherever the drag goes.
    #[default]
    Line,
    /// The outline of the rectangle between its ends.
    Frame,
    /// All of that rectangle.
    Block,
}

impl StrokeShape {
    pub fn next(self) -> Self {
        match self {
            Self::Line => Self::Frame,
            Self::Frame => Self::Block,
            Self::Block => Self::Line,
        }
    }
}

pub struct Stroke {
    /// Never empty.
    path: Vec<Cell>,
}

impl Stroke {
    pub fn at(cell: Cell) -> Self {
        Self { path: vec![cell] }
    }

    pub fn ends(&self) -> (Cell, Cell) {
        (self.path[0], self.path[self.path.len() - 1])
    }

    pub fn length(&self) -> usize {
        self.path.len()
    }

    /// Goes on in a straight line, since a quick finger is reported only every few cells.
    pub fn extend(&mut self, to: Cell) {
        let from = self.ends().1;
        let steps = i32::from(from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)));
        for step in 1..=steps {
            let between = |a: u8, b: u8| {
                ((i32::from(a) * (steps - step) + i32::from(b) * step + steps / 2) / steps) as u8
            };
            self.path.push(Cell::new(between(from.x, to.x), between(from.y, to.y)));
        }
    }

    pub fn cells(&self, shape: StrokeShape) -> Vec<Cell> {
        if shape == StrokeShape::Line {
            return self.path.clone();
        }
        let (a, b) = self.ends();
        let rows = a.y.min(b.y)..=a.y.max(b.y);
        let block = rows.flat_map(|y| (a.x.min(b.x)..=a.x.max(b.x)).map(move |x| Cell::new(x, y)));
        let is_on_frame =
            |cell: &Cell| [a.x, b.x].contains(&cell.x) || [a.y, b.y].contains(&cell.y);
        block.filter(|cell| shape == StrokeShape::Block || is_on_frame(cell)).collect()
    }
}
