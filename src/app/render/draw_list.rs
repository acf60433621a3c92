//! Drawing as data: the shapes of one frame, and the cells that must be repainted under them.

use super::point::{Point, point};
use super::{Colour, Transform};
use crate::engine::{Cell, Grid};

/// The side of the box that [`Shape::Art`] is drawn in.
pub const ART_BOX: f32 = 24.0;
pub(super) const DISC: &str = "M0 12a1 1 0 0 0 24 0A1 1 0 0 0 0 12";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// Puts back the bare [`ground`](super::ground) on some cells of a row, from `x` on.
    Ground {
        x: i32,
        y: i32,
        cells: i32,
    },
    /// `reach` is half its side.
    Square {
        centre: Point,
        reach: f32,
        colour: Colour,
    },
    /// Begins an outline. `Curve`s and `Skip`s continue it, and `Stroke` and `Fill` paint it.
    Start(Point),
    Curve {
        control: Point,
        to: Point,
    },
    /// Carries on from another place.
    Skip(Point),
    Stroke {
        width: f32,
        colour: Colour,
    },
    Fill(Colour),
    /// An SVG path in a box of [`ART_BOX`]. `place` gives the middle of the box, and its sides.
    Art {
        path: &'static str,
        place: Transform,
        /// In the units of the path. With none, the path is filled.
        line_width: Option<f32>,
        colour: Colour,
    },
    /// One or two digits, half a cell high.
    Number {
        value: u8,
        centre: Point,
        colour: Colour,
    },
    /// Moves the shapes that follow, until the next `Shift`.
    Shift(Point),
}

/// From the bottom up.
#[derive(Clone, Copy)]
pub(super) enum Depth {
    Floor,
    Ghost,
    Item,
    Tail,
    Body,
    Ripples,
    Head,
    Veil,
    Border,
    Mark,
}

/// The cells under a moving shape are repainted in this frame, and in the next to wipe it away.
const TWICE: u8 = 2;

/// The board and its eight neighbours, for a board whose edges join.
const COPIES: u32 = 9;
const ORIGINAL: u32 = 4;

pub(super) struct DrawList {
    pub layers: [Vec<Shape>; Depth::Mark as usize + 1],
    pub depth: Depth,
    grid: Grid,
    /// For how many more frames each cell needs repainting. The border is a ring of cells too.
    stale: Vec<u8>,
    /// How far through those this frame has got. Whatever is drawn before it starts is moving.
    repainted: usize,
    /// A bit for each copy of the current part that shows.
    copies: u32,
}

impl Default for DrawList {
    fn default() -> Self {
        Self {
            layers: [const { Vec::new() }; _],
            depth: Depth::Floor,
            grid: Grid::new(0, 0),
            stale: Vec::new(),
            repainted: 0,
            copies: 0,
        }
    }
}

impl DrawList {
    pub(super) fn start_afresh(&mut self, grid: Grid) {
        self.grid = grid;
        self.stale = vec![1; (usize::from(grid.width) + 2) * (usize::from(grid.height) + 2)];
    }

    pub(super) fn begin(&mut self) {
        self.layers.iter_mut().for_each(Vec::clear);
        self.repainted = 0;
    }

    fn spoil(&mut self, x: i32, y: i32, frames: u8) {
        let stale = &mut self.stale[((y + 1) * (i32::from(self.grid.width) + 2) + x + 1) as usize];
        *stale = frames.max(*stale);
    }

    pub(super) fn repaint(&mut self, cell: Cell) {
        self.spoil(cell.x.into(), cell.y.into(), 1);
    }

    /// Has a cell repainted as if something moved over it.
    pub(super) fn stir(&mut self, cell: Cell) {
        self.spoil(cell.x.into(), cell.y.into(), TWICE);
    }

    /// The next cell to repaint. What is drawn from now on must keep to that cell.
    pub(super) fn next_stale(&mut self) -> Option<(i32, i32)> {
        let index = self.repainted + self.stale[self.repainted..].iter().position(|&n| n > 0)?;
        self.stale[index] -= 1;
        self.repainted = index + 1;
        let row = i32::from(self.grid.width) + 2;
        Some((index as i32 % row - 1, index as i32 / row - 1))
    }

    fn push(&mut self, shape: Shape) {
        self.layers[self.depth as usize].push(shape);
    }

    fn shift(&self, copy: u32) -> Point {
        let along = |index: u32, side: u8| (index as f32 - 1.0) * f32::from(side);
        point(along(copy % 3, self.grid.width), along(copy / 3, self.grid.height))
    }

    /// Has the cells repainted that lie under a moving box, given its top left and bottom right.
    fn touch(&mut self, a: Point, b: Point) {
        // A shape that ends on a cell's edge does not touch the next cell.
        fn span(low: f32, high: f32, side: u8) -> std::ops::Range<i32> {
            ((low + 1e-4).floor() as i32).max(-1)
                ..((high - 1e-4).ceil() as i32).min(i32::from(side) + 1)
        }
        if self.repainted > 0 {
            return;
        }
        for copy in if self.grid.wraps { 0..COPIES } else { ORIGINAL..ORIGINAL + 1 } {
            let (a, b) = (a + self.shift(copy), b + self.shift(copy));
            for y in span(a.y, b.y, self.grid.height) {
                for x in span(a.x, b.x, self.grid.width) {
                    self.spoil(x, y, TWICE);
                    self.copies |= 1 << copy;
                }
            }
        }
    }

    /// Starts a part that may hang over a joined edge. The result is for [`Self::end_part`].
    pub(super) fn begin_part(&mut self) -> usize {
        self.copies = 0;
        self.layers[self.depth as usize].len()
    }

    /// Repeats the part wherever it comes back onto the board.
    pub(super) fn end_part(&mut self, start: usize) {
        let end = self.layers[self.depth as usize].len();
        for copy in 0..COPIES {
            if copy != ORIGINAL && self.copies >> copy & 1 == 1 {
                self.push(Shape::Shift(self.shift(copy)));
                self.layers[self.depth as usize].extend_from_within(start..end);
                self.push(Shape::Shift(Point::default()));
            }
        }
    }

    /// Wipes a cell that is being repainted. Neighbours in a row are wiped together.
    pub(super) fn ground(&mut self, x: i32, y: i32) {
        match self.layers[self.depth as usize].last_mut() {
            Some(Shape::Ground { x: start, y: row, cells })
                if (*start + *cells, *row) == (x, y) =>
            {
                *cells += 1;
            }
            _ => self.push(Shape::Ground { x, y, cells: 1 }),
        }
    }

    /// A still shape with straight sides. Each corner is where it starts to bend, its tip, and
    /// where it is straight again.
    pub(super) fn rounded(&mut self, corners: &[[Point; 3]; 4], colour: Colour) {
        self.push(Shape::Start(corners[3][2]));
        for &[start, tip, end] in corners {
            self.push(Shape::Curve { control: start, to: start });
            if end != start {
                self.push(Shape::Curve { control: tip, to: end });
            }
        }
        self.push(Shape::Fill(colour));
    }

    pub(super) fn square(&mut self, centre: Point, reach: f32, colour: Colour) {
        self.touch(centre - point(reach, reach), centre + point(reach, reach));
        self.push(Shape::Square { centre, reach, colour });
    }

    pub(super) fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        // One that just filled its cell would be smoothed into the next, and leave specks there.
        self.fill(DISC, centre, point(2.0 * radius - 0.03, 0.0), colour);
    }

    /// Fills art whose box is square. `axis` runs the width of the box, so it turns and sizes it.
    pub(super) fn fill(&mut self, path: &'static str, centre: Point, axis: Point, colour: Colour) {
        self.art(path, facing(centre, axis), None, colour);
    }

    pub(super) fn art(
        &mut self,
        path: &'static str,
        place: Transform,
        line_width: Option<f32>,
        colour: Colour,
    ) {
        let Transform { origin, x, y } = place;
        let reach = point(x.x.abs() + y.x.abs(), x.y.abs() + y.y.abs()) * 0.5;
        self.touch(origin - reach, origin + reach);
        self.push(Shape::Art { path, place, line_width, colour });
    }

    pub(super) fn number(&mut self, value: u8, centre: Point, colour: Colour) {
        self.push(Shape::Number { value, centre, colour });
    }

    /// Draws an outline with a line of some colour and width, and then fills it. Each run has an
    /// odd number of points, and a curve is fitted through every three.
    pub(super) fn trace(
        &mut self,
        runs: &[Vec<Point>],
        line: Option<(Colour, f32)>,
        fill: Option<Colour>,
    ) {
        let margin = point(0.5, 0.5) * line.map_or(0.0, |(_, width)| width);
        for (index, run) in runs.iter().enumerate() {
            self.push(if index == 0 { Shape::Start(run[0]) } else { Shape::Skip(run[0]) });
            for &[from, middle, to] in run.array_windows().step_by(2) {
                let control = middle * 2.0 - (from + to) * 0.5;
                self.touch(from.min(control).min(to) - margin, from.max(control).max(to) + margin);
                self.push(Shape::Curve { control, to });
            }
        }
        if let Some((colour, width)) = line {
            self.push(Shape::Stroke { width, colour });
        }
        if let Some(colour) = fill {
            self.push(Shape::Fill(colour));
        }
    }
}

/// The place for a square box whose width runs along `axis`.
pub(super) fn facing(centre: Point, axis: Point) -> Transform {
    Transform { origin: centre, x: axis, y: axis.clockwise() }
}

/// The place for a square box that is not turned.
pub(super) fn upright(centre: Point, size: f32) -> Transform {
    facing(centre, point(size, 0.0))
}
