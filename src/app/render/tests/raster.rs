//! A coarse canvas. It samples a few points of each cell, close to the edges where stale pixels
//! would gather, and treats art as filling all the room that it may.

use crate::app::render::draw_list::DISC;
use crate::app::render::point::point;
use crate::app::render::{Colour, Point, Shape};
use crate::engine::Grid;

const SAMPLES: [f32; 4] = [0.01, 0.33, 0.67, 0.99];

#[derive(PartialEq)]
pub struct Raster {
    /// Across and down, with a sample of the border on every side.
    xs: Vec<f32>,
    ys: Vec<f32>,
    colours: Vec<Colour>,
    shift: Point,
}

impl Raster {
    pub fn new(grid: Grid) -> Self {
        let samples = |cells: u8| -> Vec<f32> {
            let along = (-1..=i32::from(cells)).flat_map(|cell| SAMPLES.map(|at| cell as f32 + at));
            along.filter(|&at| -0.02 < at && at < f32::from(cells) + 0.02).collect()
        };
        let (xs, ys) = (samples(grid.width), samples(grid.height));
        Self { colours: vec![0; xs.len() * ys.len()], xs, ys, shift: Point::default() }
    }

    pub fn draw<'a>(&mut self, shapes: impl Iterator<Item = &'a Shape>) {
        let mut outline: Vec<Point> = Vec::new();
        for shape in shapes {
            match *shape {
                Shape::Ground { x, y, cells } => {
                    for x in x..x + cells {
                        let corner = point(x as f32, y as f32);
                        let colour = (x + 1 + (y + 1) * 256) as Colour;
                        self.paint(&[corner, corner + point(1.0, 1.0)], colour, |_| true);
                    }
                }
                Shape::Square { centre, reach, colour } => {
                    let reach = point(reach, reach);
                    self.paint(&[centre - reach, centre + reach], colour, |_| true);
                }
                Shape::Start(at) => outline = vec![at],
                Shape::Curve { control, to } => {
                    let from = outline[outline.len() - 1];
                    outline.extend([(from + to) * 0.25 + control * 0.5, to]);
                }
                Shape::Fill(colour) => self.paint(&outline, colour, |at| encloses(&outline, at)),
                Shape::Art { path, centre, axis, colour, .. }
                    if axis.x * axis.y == 0.0 && path != DISC =>
                {
                    let reach = (axis + axis.clockwise()) * 0.5;
                    self.paint(&[centre - reach, centre + reach], colour, |_| true);
                }
                Shape::Art { centre, axis, colour, .. } => {
                    self.disc(centre, axis.length() / 2.0, colour);
                }
                Shape::Number { value, centre, .. } => self.disc(centre, 0.25, value.into()),
                Shape::Shift(shift) => self.shift = shift,
            }
        }
    }

    /// The colour of the first sample past a point.
    pub fn colour_at(&self, at: Point) -> Colour {
        let place = |samples: &[f32], at: f32| samples.partition_point(|&sample| sample < at);
        self.colours[place(&self.ys, at.y) * self.xs.len() + place(&self.xs, at.x)]
    }

    fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        let reach = point(radius, radius);
        self.paint(&[centre - reach, centre + reach], colour, |at| (at - centre).length() < radius);
    }

    /// Paints the samples that a shape covers, among those in the box round `corners`.
    fn paint(&mut self, corners: &[Point], colour: Colour, covers: impl Fn(Point) -> bool) {
        let span = |samples: &[f32], axis: fn(Point) -> f32| {
            let ends = corners.iter().map(|&corner| axis(corner + self.shift));
            let (low, high) =
                ends.fold((f32::MAX, f32::MIN), |(low, high), at| (low.min(at), high.max(at)));

            samples.partition_point(|&at| at < low)..samples.partition_point(|&at| at < high)
        };
        let (columns, rows) = (span(&self.xs, |at| at.x), span(&self.ys, |at| at.y));
        for row in rows {
            for column in columns.clone() {
                if covers(point(self.xs[column], self.ys[row]) - self.shift) {
                    let sample = &mut self.colours[row * self.xs.len() + column];
                    // Any blend will do, so long as a second coat differs from one.
                    let beneath = if colour >> 24 == 0 { 0 } else { sample.wrapping_mul(31) };
                    *sample = colour.wrapping_add(beneath);
                }
            }
        }
    }
}

fn encloses(outline: &[Point], at: Point) -> bool {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    let crosses = |&(a, b): &(&Point, &Point)| {
        (a.y > at.y) != (b.y > at.y) && at.x < a.x + (at.y - a.y) / (b.y - a.y) * (b.x - a.x)
    };
    edges.filter(crosses).count() % 2 == 1
}
