//! Drawing as data: the shapes of one frame, and the cells that its moving parts touch.

use super::Colour;
use super::point::{Point, point};
use crate::engine::{Cell, Grid};

/// The side of the box that [`Shape::Art`] is drawn in.
pub const ART_BOX: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Rect {
        corner: Point,
        size: Point,
        colour: Colour,
    },
    Disc {
        centre: Point,
        radius: f32,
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
    /// Keeps the shapes that follow on a floor of this size, until `Unclip`.
    Clip(Point),
    Unclip,
}

/// From the bottom up.
#[derive(Clone, Copy, Default)]
pub(super) enum Depth {
    #[default]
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
#[derive(Clone, Copy)]
pub(super) struct Coat {
    pub colour: Colour,
    /// The coat's girth is the ribbon's times `scale`, plus `spread`.
    pub scale: f32,
    pub spread: f32,
    /// How far it slips down where the ribbon runs level, as if lit from above.
    pub drop: f32,
}

impl Coat {
    pub(super) const fn plain(colour: Colour) -> Self {
        Self { colour, scale: 1.0, spread: 0.0, drop: 0.0 }
    }
}

#[derive(Default)]
pub(super) struct Sheet {
    layers: [Vec<Shape>; Depth::Mark as usize + 1],
    pub depth: Depth,
    /// The board, while the shapes being drawn are moving ones.
    moving_on: Option<Grid>,
    /// The cells that moving shapes have touched, some more than once.
    pub touched: Vec<Cell>,
    /// Which copies of the board the current part reaches into: a bit for each of five by five.
    reached: u32,
    /// Where the outline being drawn has got to, and which way it is going.
    pen: (Point, Point),
}

impl Sheet {
    /// Clears the sheet. What is drawn next counts as moving, until [`Self::hold_still`].
    pub(super) fn begin(&mut self, grid: Grid) {
        self.layers.iter_mut().for_each(Vec::clear);
        self.touched.clear();
        self.moving_on = Some(grid);
        self.layers[Depth::Floor as usize]
            .push(Shape::Clip(point(grid.width.into(), grid.height.into())));
        self.layers[Depth::Border as usize].push(Shape::Unclip);
    }

    /// What is drawn from here on must keep to a cell that is being repainted.
    pub(super) fn hold_still(&mut self) {
        self.moving_on = None;
    }

    pub(super) fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.layers.iter().flatten()
    }

    fn push(&mut self, shape: Shape) {
        self.layers[self.depth as usize].push(shape);
    }

    /// Notes the cells under the box between two corners.
    fn touch(&mut self, a: Point, b: Point) {
        let Some(grid) = self.moving_on else { return };
        // A shape that ends on a cell's edge does not touch the next cell.
        let span =
            |a: f32, b: f32| (a.min(b) + 1e-4).floor() as i32..(a.max(b) - 1e-4).ceil() as i32;
        for y in span(a.y, b.y) {
            for x in span(a.x, b.x) {
                let Some(cell) = grid.shift(Cell::new(0, 0), (x, y)) else { continue };
                let across = (x - i32::from(cell.x)) / i32::from(grid.width);
                let down = (y - i32::from(cell.y)) / i32::from(grid.height);
                self.reached |= 1 << ((12 + across + 5 * down) & 31);
                if self.touched.last() != Some(&cell) {
                    self.touched.push(cell);
                }
            }
        }
    }

    fn touch_around(&mut self, centre: Point, reach: f32) {
        self.touch(centre - point(reach, reach), centre + point(reach, reach));
    }

    /// Starts a part that may hang over a joined edge. The result is for [`Self::end_part`].
    pub(super) fn begin_part(&mut self) -> usize {
        self.reached = 0;
        self.layers[self.depth as usize].len()
    }

    /// Repeats the part wherever it comes back onto the board.
    pub(super) fn end_part(&mut self, start: usize) {
        let Some(grid) = self.moving_on else { return };
        let layer = &mut self.layers[self.depth as usize];
        let part = start..layer.len();
        for copy in (0..25).filter(|&copy| copy != 12 && self.reached >> copy & 1 == 1) {
            let (across, down) = ((2 - copy % 5) as f32, (2 - copy / 5) as f32);
            let shift = point(across * f32::from(grid.width), down * f32::from(grid.height));
            layer.push(Shape::Shift(shift));
            layer.extend_from_within(part.clone());
            layer.push(Shape::Shift(Point::default()));
        }
    }

    pub(super) fn rect(&mut self, corner: Point, size: Point, colour: Colour) {
        self.touch(corner, corner + size);
        self.push(Shape::Rect { corner, size, colour });
    }

    pub(super) fn square(&mut self, centre: Point, reach: f32, colour: Colour) {
        self.rect(centre - point(reach, reach), point(reach, reach) * 2.0, colour);
    }

    pub(super) fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.touch_around(centre, radius);
        self.push(Shape::Disc { centre, radius, colour });
    }

    /// Art that is turned must keep to the circle inside its box.
    pub(super) fn fill(&mut self, path: &'static str, centre: Point, axis: Point, colour: Colour) {
        self.touch_around(centre, axis.length() / 2.0);
        self.push(Shape::Art { path, stroked: false, centre, axis, colour });
    }

    pub(super) fn line(&mut self, path: &'static str, centre: Point, axis: Point, colour: Colour) {
        self.touch_around(centre, axis.length() / 2.0);
        self.push(Shape::Art { path, stroked: true, centre, axis, colour });
    }

    pub(super) fn number(&mut self, value: u8, centre: Point, colour: Colour) {
        self.push(Shape::Number { value, centre, colour });
    }

    /// A band through `stations`, with its first and last ends round or cut square.
    pub(super) fn ribbon(&mut self, stations: &[Station], round_ends: [bool; 2], coat: Coat) {
        // The outline goes up the left side, and comes back down the right.
        for (way, is_round) in [(1.0, round_ends[1]), (-1.0, round_ends[0])] {
            for place in 0..stations.len() {
                let Station { at, along, girth } =
                    stations[if way > 0.0 { place } else { stations.len() - 1 - place }];
                let at = at + point(0.0, coat.drop * along.x * along.x);
                let (along, girth) = (along * way, girth * coat.scale + coat.spread);
                let side = at + along.offset(0.0, -girth);
                if place == 0 && way > 0.0 {
                    self.push(Shape::Start(side));
                    self.pen = (side, along);
                } else {
                    self.curve_to(side, along);
                }
                if place + 1 < stations.len() {
                    continue;
                }
                if is_round {
                    for (ahead, aside) in [(0.866, -0.5), (0.866, 0.5), (0.0, 1.0)] {
                        let outward = along.offset(ahead, aside);
                        self.curve_to(at + outward * girth, outward.clockwise());
                    }
                } else {
                    self.pen.1 = along * -1.0;
                }
            }
        }
        self.push(Shape::Fill(coat.colour));
    }

    /// Continues the outline with the arc that leaves and arrives in the right directions.
    fn curve_to(&mut self, to: Point, along: Point) {
        let (from, leaving) = std::mem::replace(&mut self.pen, (to, along));
        if from == to {
            return;
        }
        let bulge = (to - from).length() / (2.0 * (leaving + along).length().max(1.0));
        let control = (from + to) * 0.5 + (leaving - along) * bulge;
        self.touch(from, control);
        self.touch(control, to);
        self.touch(from, to);
        self.push(Shape::Curve { control, to });
    }
}
