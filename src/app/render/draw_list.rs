//! Drawing as data: the shapes of one frame, and the cells that must be repainted under them.

use super::Colour;
use super::point::{Point, point};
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
    /// Begins an outline, which `Curve`s continue and `Fill` ends.
    Start(Point),
    Curve {
        control: Point,
        to: Point,
    },
    Fill(Colour),
    /// An SVG path, filled or stroked. `axis` runs the width of its box, so it turns and sizes it.
    Art {
        path: &'static str,
        stroked: bool,
        centre: Point,
        axis: Point,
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
    Head,
    Veil,
    Border,
    Mark,
}

/// A place along the middle of a ribbon.
#[derive(Clone, Copy)]
pub(super) struct Station {
    pub at: Point,
    pub along: Point,
    /// Half the ribbon's width.
    pub girth: f32,
}

/// One of the coats that a ribbon is painted with.
pub(super) struct Coat {
    /// The coat's girth is the ribbon's times `scale`, plus `spread`.
    pub scale: f32,
    pub spread: f32,
    /// How far it slips down where the ribbon runs level, as if lit from above.
    pub drop: f32,
}

/// The cells under a moving shape are repainted in this frame, and in the next to wipe it away.
pub(super) const TWICE: u8 = 2;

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
    /// Where the outline being drawn has got to, and which way it is going.
    pen: (Point, Point),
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
            pen: Default::default(),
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

    pub(super) fn repaint(&mut self, cell: Cell, frames: u8) {
        self.spoil(cell.x.into(), cell.y.into(), frames);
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
        let along = |place: u32, side: u8| (place as f32 - 1.0) * f32::from(side);
        point(along(copy % 3, self.grid.width), along(copy / 3, self.grid.height))
    }

    /// Has the cells repainted that lie under a moving box, given two of its corners.
    fn touch(&mut self, a: Point, b: Point) {
        // A shape that ends on a cell's edge does not touch the next cell.
        fn span(a: f32, b: f32, side: u8) -> std::ops::Range<i32> {
            let (low, high) = if a < b { (a, b) } else { (b, a) };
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

    fn touch_around(&mut self, centre: Point, reach: f32) {
        self.touch(centre - point(reach, reach), centre + point(reach, reach));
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
                for place in start..end {
                    self.push(self.layers[self.depth as usize][place]);
                }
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
        self.touch_around(centre, reach);
        self.push(Shape::Square { centre, reach, colour });
    }

    pub(super) fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        // One that just filled its cell would be smoothed into the next, and leave specks there.
        self.fill(DISC, centre, point(2.0 * radius - 0.03, 0.0), colour);
    }

    pub(super) fn fill(&mut self, path: &'static str, centre: Point, axis: Point, colour: Colour) {
        self.art(path, false, centre, axis, colour);
    }

    /// Art that is turned must keep to the circle inside its box.
    pub(super) fn art(
        &mut self,
        path: &'static str,
        stroked: bool,
        centre: Point,
        axis: Point,
        colour: Colour,
    ) {
        self.touch_around(centre, axis.length() / 2.0);
        self.push(Shape::Art { path, stroked, centre, axis, colour });
    }

    pub(super) fn number(&mut self, value: u8, centre: Point, colour: Colour) {
        self.push(Shape::Number { value, centre, colour });
    }

    /// A band through `stations`, cut square at its last end and perhaps round at its first.
    pub(super) fn ribbon(
        &mut self,
        stations: &[Station],
        has_tip: bool,
        coat: &Coat,
        colour: Colour,
    ) {
        // The outline goes up the left side, and comes back down the right.
        for place in 0..2 * stations.len() {
            let is_back = place >= stations.len();
            let station = &stations[if is_back { 2 * stations.len() - 1 - place } else { place }];
            let along = station.along * if is_back { -1.0 } else { 1.0 };
            let at = station.at + point(0.0, coat.drop * along.x * along.x);
            let girth = station.girth * coat.scale + coat.spread;
            let side = at + along.offset(0.0, -girth);
            if place == 0 {
                self.push(Shape::Start(side));
                self.pen.0 = side;
            } else if place == stations.len() {
                self.pen.1 = along;
            }
            self.curve_to(side, along);
            if has_tip && place + 1 == 2 * stations.len() {
                for &(ahead, aside) in &[(0.866, -0.5), (0.866, 0.5), (0.0, 1.0)] {
                    let outward = along.offset(ahead, aside);
                    self.curve_to(at + outward * girth, outward.clockwise());
                }
            }
        }
        self.push(Shape::Fill(colour));
    }

    /// Continues the outline with the arc that leaves and arrives in the right directions.
    fn curve_to(&mut self, to: Point, along: Point) {
        let (from, leaving) = std::mem::replace(&mut self.pen, (to, along));
        if from == to {
            return;
        }
        let bulge = (to - from).length() / (2.0 * (leaving + along).length() + 1e-4);
        let control = (from + to) * 0.5 + (leaving - along) * bulge;
        self.touch(from, control);
        self.touch(control, to);
        self.touch(from, to);
        self.push(Shape::Curve { control, to });
    }
}
