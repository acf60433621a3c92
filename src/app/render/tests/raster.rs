//! A coarse canvas. It samples a few points of each cell, close to the edges where stale pixels
//! would gather, and treats art as filling all the room that it may.

use crate::app::render::draw_list::DISC;
use crate::app::render::point::point;
use crate::app::render::{Colour, Point, Shape, Transform};
use crate::engine::Grid;

/// None is a whole hundredth, where the edge of a marking could lie.
const SAMPLES: [f32; 4] = [0.0113, 0.3317, 0.6683, 0.9887];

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

    pub fn draw(&mut self, shapes: &[Shape]) {
        let mut runs: Vec<Vec<Point>> = Vec::new();
        for shape in shapes {
            match *shape {
                Shape::Ground { to: [x, y], cells: [width, height], .. } => {
                    for (x, y) in (x..x + width).flat_map(|x| (y..y + height).map(move |y| (x, y)))
                    {
                        let corner = point(x as f32, y as f32);
                        let colour = (x + 1 + (y + 1) * 256) as Colour;
                        self.paint(&[corner, corner + point(1.0, 1.0)], colour, |_| true);
                    }
                }
                Shape::Rectangle { centre, reach, colour } => {
                    self.paint(&[centre - reach, centre + reach], colour, |_| true);
                }
                Shape::Start(at) => runs = vec![vec![at]],
                Shape::Skip(at) => runs.push(vec![at]),
                Shape::Curve { control, to } => {
                    let run = runs.last_mut().unwrap();
                    run.extend([(run[run.len() - 1] + to) * 0.25 + control * 0.5, to]);
                }
                Shape::Stroke { width, colour } => {
                    runs.iter().flatten().for_each(|&at| self.disc(at, width / 2.0, colour));
                }
                Shape::Fill(colour) => {
                    runs.iter().for_each(|run| self.paint(run, colour, |at| encloses(run, at)));
                }
                Shape::Art { path, place, colour, .. } => self.art(path, place, colour),
                Shape::Number { value, centre, .. } => self.disc(centre, 0.25, value.into()),
                Shape::Shift(shift) => self.shift = shift,
                _ => panic!("a whole board, with its sprites unfolded, has no {shape:?}"),
            }
        }
    }

    /// The first sample at which two pictures differ.
    pub fn difference(&self, other: &Self) -> Option<Point> {
        let index = self.colours.iter().zip(&other.colours).position(|(a, b)| a != b)?;
        Some(point(self.xs[index % self.xs.len()], self.ys[index / self.xs.len()]))
    }

    /// The colour of the first sample past a point.
    pub fn colour_at(&self, at: Point) -> Colour {
        let place = |samples: &[f32], at: f32| samples.partition_point(|&sample| sample < at);
        self.colours[place(&self.ys, at.y) * self.xs.len() + place(&self.xs, at.x)]
    }

    /// Art that is turned keeps to the oval inside its box.
    fn art(&mut self, path: &str, place: Transform, colour: Colour) {
        let Transform { origin, x, y } = place;
        let corners = [x + y, x - y, y - x, (x + y) * -1.0].map(|way| origin + way * 0.5);
        let fills_box = x.x * x.y == 0.0 && path != DISC;
        self.paint(&corners, colour, |at| {
            let [across, down] = [x, y].map(|side| (at - origin).dot(side) / side.dot(side));
            fills_box || point(across, down).length() < 0.5
        });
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
