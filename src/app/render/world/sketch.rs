//! Scenery as data. A sketch is drawn once, so it can afford gradients and thousands of marks.

use super::palette::{Colour, Palette, multiply};
use crate::app::render::point::{Point, point};
use crate::app::render::transform::{Transform, at};
use crate::engine::{Dice, Roll};

/// A circle of radius 1.
pub const CIRCLE: &str = "M-1 0A1 1 0 0 0 1 0A1 1 0 0 0-1 0";
/// Light that leaves every colour as it is.
const DAYLIGHT: Colour = 0xffffff;

#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    /// An SVG path.
    Path(&'static str),
    /// Joined by straight lines.
    Points(Vec<Point>),
    /// From the origin to a corner.
    Rectangle(Point),
}

impl From<&'static str> for Outline {
    fn from(path: &'static str) -> Self {
        Self::Path(path)
    }
}

impl From<Vec<Point>> for Outline {
    fn from(points: Vec<Point>) -> Self {
        Self::Points(points)
    }
}

/// Gradients are measured in the outline's own units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    Flat(Colour),
    /// From one colour at the height `top` to another at `bottom`.
    Fade {
        top: f32,
        bottom: f32,
        colours: [Colour; 2],
    },
    /// From one colour at `centre` to another at a distance of `radius`.
    Glow {
        centre: Point,
        radius: f32,
        colours: [Colour; 2],
    },
}

impl From<Colour> for Paint {
    fn from(colour: Colour) -> Self {
        Self::Flat(colour)
    }
}

impl Paint {
    pub fn colours_mut(&mut self) -> &mut [Colour] {
        match self {
            Self::Flat(colour) => std::slice::from_mut(colour),
            Self::Fade { colours, .. } | Self::Glow { colours, .. } => colours,
        }
    }
}

pub fn fade(top: f32, from: Colour, bottom: f32, to: Colour) -> Paint {
    Paint::Fade { top, bottom, colours: [from, to] }
}

/// A colour that dies away to nothing.
pub fn glow(centre: Point, radius: f32, colour: Colour) -> Paint {
    Paint::Glow { centre, radius, colours: [colour, colour | 0xff00_0000] }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub outline: Outline,
    pub transform: Transform,
    pub paint: Paint,
    /// The outline is filled if there is none.
    pub line_width: Option<f32>,
}

pub struct Sketch {
    pub marks: Vec<Mark>,
    /// The floor in cells, or the window in units of scenery.
    pub size: Point,
    pub palette: &'static Palette,
    pub is_night: bool,
    light: Colour,
}

impl Sketch {
    pub fn new(size: Point, palette: &'static Palette, is_night: bool) -> Self {
        Self { marks: Vec::new(), size, palette, is_night, light: DAYLIGHT }
    }

    /// At night, tints what `draw` adds, so that one drawing serves for day and night.
    pub fn lit_at_night(&mut self, light: Colour, draw: impl FnOnce(&mut Self)) {
        let light = self.pick(DAYLIGHT, light);
        let before = std::mem::replace(&mut self.light, light);
        draw(self);
        self.light = before;
    }

    pub fn pick<T>(&self, by_day: T, by_night: T) -> T {
        if self.is_night { by_night } else { by_day }
    }

    fn add(&mut self, outline: Outline, transform: Transform, mut paint: Paint, line: Option<f32>) {
        for colour in paint.colours_mut() {
            *colour = multiply(*colour, self.light);
        }
        self.marks.push(Mark { outline, transform, paint, line_width: line });
    }

    pub fn fill(&mut self, outline: impl Into<Outline>, place: Transform, paint: impl Into<Paint>) {
        self.add(outline.into(), place, paint.into(), None);
    }

    pub fn line(&mut self, path: impl Into<Outline>, place: Transform, width: f32, colour: Colour) {
        self.add(path.into(), place, colour.into(), Some(width));
    }

    pub fn rect(&mut self, corner: Transform, width: f32, height: f32, paint: impl Into<Paint>) {
        self.fill(Outline::Rectangle(point(width, height)), corner, paint);
    }

    pub fn disc(&mut self, centre: Transform, radius: f32, paint: impl Into<Paint>) {
        self.fill(CIRCLE, centre.scale(radius), paint);
    }

    pub fn halo(&mut self, centre: Transform, radius: f32, colour: Colour) {
        self.disc(centre, radius, glow(Point::default(), 1.0, colour));
    }

    /// Paints over the whole floor or window.
    pub fn cover(&mut self, paint: impl Into<Paint>) {
        self.rect(at(0.0, 0.0), self.size.x, self.size.y, paint);
    }
}

/// Chance that falls the same way every time, so that scenery never changes.
pub struct Scatter(Roll);

impl Scatter {
    pub fn new(seed: u32) -> Self {
        Self(Dice::new(seed, 0).roll(0))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.below(1000) as f32 / 1000.0
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.0.below(count) == 0
    }

    pub fn among<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.below(choices.len())]
    }

    /// A place across the whole of `width`, between two heights.
    pub fn place(&mut self, width: f32, top: f32, bottom: f32) -> Transform {
        at(self.between(0.0, width), self.between(top, bottom))
    }

    /// The same place, turned any way.
    pub fn spin(&mut self, place: Transform) -> Transform {
        place.rotate(self.between(0.0, 360.0))
    }
}

/// The middles of equal parts of `length`, each about `gap` long.
pub fn spaced(length: f32, gap: f32) -> impl Iterator<Item = f32> + Clone {
    let count = (length / gap).round().max(1.0);
    (0..count as u32).map(move |index| (index as f32 + 0.5) * length / count)
}
