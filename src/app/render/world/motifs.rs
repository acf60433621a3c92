//! Things that more than one world draws. Each stands at its origin.

use super::palette::{Colour, faint};
use super::sketch::{CIRCLE, Paint, Scatter, Sketch};
use crate::app::render::point::{Point, point};
use crate::app::render::transform::{Transform, at};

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
const CLOUD: &str = "M-13 4a4.6 4.6 0 0 1 1-9a7 7 0 0 1 13-3a6 6 0 0 1 9.5 3.5a4.3 4.3 0 0 1 1 8.5q-5 3.5-10 .8-4 2.7-8.5.2Q-10 6-13 4";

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

/// A branch of plum in flower, about 48 long. It grows to the right and droops.
pub fn plum(sketch: &mut Sketch, root: Transform, wood: Colour, petals: &[Colour]) {
    const LIMBS: [(f32, &[(f32, f32)]); 6] = [
        (2.8, &[(-2.0, 3.0), (8.0, 8.0), (17.0, 7.0), (26.0, 13.0), (36.0, 13.0), (46.0, 19.0)]),
        (1.5, &[(8.0, 8.0), (13.0, 16.0), (14.0, 24.0), (20.0, 31.0)]),
        (1.1, &[(17.0, 7.0), (23.0, 1.0), (32.0, -1.0)]),
        (1.0, &[(26.0, 13.0), (28.0, 20.0), (34.0, 25.0)]),
        (0.8, &[(13.0, 16.0), (6.0, 22.0), (5.0, 29.0)]),
        (0.7, &[(36.0, 13.0), (41.0, 8.0), (48.0, 7.0)]),
    ];
    let mut twigs = Vec::new();
    for (thickness, joints) in LIMBS {
        for (index, pair) in joints.windows(2).enumerate() {
            let [from, to] = [pair[0], pair[1]].map(|(x, y)| point(x, y));
            let width = thickness * (1.0 - index as f32 / (joints.len() as f32 - 0.4));
            sketch.line(vec![from, to], root, width, wood);
            twigs.extend((width < 1.9).then_some((from, to)));
        }
    }
    let mut scatter = Scatter::new(5);
    for (from, to) in twigs {
        for share in [0.3, 0.65, 1.0] {
            let along = from + (to - from) * share;
            let place = scatter.spin(root.shift(along.x, along.y)).shift(1.2, 0.0);
            let petal = scatter.among(petals);
            if scatter.one_in(3) {
                sketch.disc(place, 0.65, petal);
            } else {
                flower(sketch, place.scale(scatter.between(1.2, 2.0)), petal, 0xf6c651);
            }
        }
    }
}

/// A cane of bamboo. Its joints are 9 apart, and the upper ones carry leaves.
pub fn bamboo(sketch: &mut Sketch, foot: Transform, joints: u32, cane: Colour, leaves: Colour) {
    const CANE: &str = "M-1.1 0Q-.6-1-.7-4.3T-1.1-8.6H1.1Q.6-7.6.7-4.3T1.1 0";
    let (mut joint, mut scatter) = (foot, Scatter::new(joints));
    for index in 0..joints {
        sketch.fill(CANE, joint.stretch(1.0 - 0.6 * index as f32 / joints as f32, 1.0), cane);
        joint = joint.shift(0.0, -9.0).rotate(1.3);
        if index == 0 {
            continue;
        }
        let side = if index % 2 == 0 { 1.0 } else { -1.0 };
        let twig = joint.stretch(side, 1.0).rotate(scatter.between(-50.0, -25.0));
        sketch.rect(twig, 5.0, 0.25, cane);
        for angle in [15.0, 52.0, 92.0] {
            let leaf = twig.shift(4.8, 0.0).rotate(angle + scatter.between(-10.0, 10.0));
            sketch.fill(LEAF, leaf.stretch(scatter.between(7.0, 10.0), 4.6), leaves);
        }
    }
}

/// A round red lantern of radius 1, which hangs from its origin.
pub fn lantern(sketch: &mut Sketch, hook: Transform) {
    const GOLD: Colour = 0xf7c548;
    let centre = hook.shift(0.0, 1.3);
    if sketch.is_night {
        sketch.halo(centre, 3.2, faint(0xff7a33, 0.5));
    }
    sketch.line("M0 0V2.5", hook, 0.07, GOLD);
    sketch.fill("M-.1 1.15H.1L.2 2.05H-.2", centre, 0xe5372b);
    sketch.disc(centre.shift(0.0, 1.17), 0.13, GOLD);
    sketch.rect(centre.shift(-0.42, -0.98), 0.84, 1.96, GOLD);
    let flame = sketch.pick([0xff7452, 0xd9261f], [0xffc261, 0xe8321f]);
    let lit = Paint::Glow { centre: Point::default(), radius: 1.0, colours: flame };
    sketch.disc(centre.stretch(1.0, 0.84), 1.0, lit);
    for width in [0.3, 0.7] {
        sketch.line(CIRCLE, centre.stretch(width, 0.82), 0.06, faint(0x9c1710, 0.45));
    }
}

/// A roof with flying eaves, 24 wide and 8 high.
pub const ROOF: &str =
    "M-12-3Q-10 0-7 0H7Q10 0 12-3Q6-2.5 4.5-6.3L5.6-8.2 3.5-7H-3.5L-5.6-8.2-4.5-6.3Q-6-2.5-12-3";
