//! Things that more than one world draws. Each stands at its origin.

use super::palette::{Colour, faint};
use super::sketch::{Scatter, Sketch, Transform, at};
use crate::app::render::point::{Point, point};

/// Five petals, within a radius of about 1.
pub const FLOWER: &str = "M0-.52A.38.38 0 1 1 .49-.16.38.38 0 1 1 .31.42.38.38 0 1 1-.31.42.38.38 0 1 1-.49-.16.38.38 0 1 1 0-.52";
/// One unit long, pointing right.
pub const LEAF: &str = "M0 0Q.4-.36 1 0Q.4.36 0 0";
/// Three blades, one unit high.
pub const TUFT: &str =
    "M-.22 0Q-.3-.4-.6-.7Q-.25-.6-.12-.3Q-.14-.7.05-1Q.18-.6.12-.28Q.3-.55.62-.62Q.3-.35.24 0";
/// Four points, at a radius of 1.
pub const SPARKLE: &str = "M0-1Q.1-.1 1 0Q.1.1 0 1Q-.1.1-1 0Q-.1-.1 0-1";
/// Two wings, one unit each.
pub const BIRD: &str = "M-1-.3Q-.4-.55 0 0Q.4-.65 1-.45Q.4-.4 0 .2Q-.4-.3-1-.3";
const CLOUD: &str =
    "M-13 4a4.6 4.6 0 0 1 1-9a7 7 0 0 1 13-3a6 6 0 0 1 9.5 3.5a4.3 4.3 0 0 1 1 8.5z";

pub fn flower(sketch: &mut Sketch, place: Transform, petal: Colour, heart: Colour) {
    sketch.fill(FLOWER, place, petal);
    sketch.disc(place, 0.3, heart);
}

pub fn cloud(sketch: &mut Sketch, place: Transform, colour: Colour) {
    sketch.fill(CLOUD, place, colour);
}

/// Stars from the top of the window down to `bottom`.
pub fn stars(sketch: &mut Sketch, bottom: f32) {
    let mut scatter = Scatter::new(7);
    for _ in 0..(sketch.size.x * bottom / 130.0) as u32 {
        let star = scatter.place(sketch.size.x, 0.0, bottom);
        if scatter.one_in(7) {
            sketch.fill(SPARKLE, star.scale(scatter.between(0.8, 1.4)), 0xfff3c9);
        } else {
            sketch.disc(star, scatter.between(0.12, 0.3), faint(0xffffff, 0.7));
        }
    }
}

/// A full moon of radius 1.
pub fn moon(sketch: &mut Sketch, place: Transform) {
    sketch.halo(place, 3.2, faint(0xfff0c2, 0.35));
    sketch.disc(place, 1.0, 0xfff3cf);
    for (x, y, radius) in [(-0.35, -0.25, 0.24), (0.3, 0.35, 0.17), (0.35, -0.4, 0.1)] {
        sketch.disc(place.shift(x, y), radius, 0xf3e0ae);
    }
}

/// Fireflies between two heights. They give their own light.
pub fn fireflies(sketch: &mut Sketch, top: f32, bottom: f32) {
    let mut scatter = Scatter::new(9);
    for _ in 0..(sketch.size.x * (bottom - top) / 330.0) as u32 {
        let fly = scatter.place(sketch.size.x, top, bottom).scale(scatter.between(0.6, 1.1));
        sketch.halo(fly, 2.6, faint(0xdcff7a, 0.45));
        sketch.disc(fly, 0.42, 0xf6ffb8);
    }
}

/// Land across the whole window, from a skyline down to the bottom.
pub fn land(size: Point, skyline: impl Fn(f32) -> f32) -> Vec<Point> {
    let top = (0..=160).map(|step| size.x * step as f32 / 160.0).map(|x| point(x, skyline(x)));
    top.chain([size, point(0.0, size.y)]).collect()
}

/// Which way is inwards from the left and from the right of the window, at some height. What is
/// drawn at the right comes out mirrored.
pub fn edges(size: Point, y: f32) -> [Transform; 2] {
    [at(0.0, y), at(size.x, y).stretch(-1.0, 1.0)]
}
