//! A lacquered stage at the Lantern Festival, over the roofs of an old town. By day it is sunset.

use super::Scenery;
use super::ground::{RIM, along_rim, cells, rim_corners, sides};
use super::motifs::{self, LEAF, ROOF, SPARKLE, edges, land, lantern};
use super::palette::{Colour, DAY, NIGHT, Palette, Pattern, faint};
use super::sketch::{Scatter, Sketch, fade, glow, spaced};
use super::wall::WallStyle;
use crate::app::render::point::point;
use crate::app::render::transform::{Transform, at};

const GOLD: Colour = 0xf7c548;
const LAMPLIGHT: Colour = 0xffcf70;
/// One turn of a key pattern, half a cell long.
const FRET: &str = "M-.25-.14H.15V-.33H-.13V-.235H.04M.15-.14H.25";
const KNOT: &str =
    "m12 4.5 6 6-6 6-6-6zm0 2.6-3.4 3.4 3.4 3.4 3.4-3.4zm0 2 1.4 1.4-1.4 1.4-1.4-1.4";

// Walls are blue, like painted beams, so that red food is not lost among them.
pub static SCENERY: Scenery = Scenery {
    day: Palette {
        floor: 0xffecc9,
        pattern: Pattern::Chequered(0xfbe1b6),
        border: 0xb5231f,
        walls: Some(WallStyle {
            side: 0x232a5c,
            top: 0x3a4791,
            radius: 0.16,
            art: &[(GOLD, KNOT)],
        }),
        ..DAY
    },
    night: Palette {
        floor: 0x271a3d,
        pattern: Pattern::Chequered(0x2e2047),
        border: 0xb5231f,
        walls: Some(WallStyle {
            side: 0x3b3f8a,
            top: 0x6670c9,
            radius: 0.16,
            art: &[(GOLD, KNOT)],
        }),
        ..NIGHT
    },
    wash,
    floor,
    rim,
    corners,
    backdrop,
};

fn floor(sketch: &mut Sketch) {
    let (size, inlay) = (sketch.size, sketch.pick(0xf5d39c, 0x3a2957));
    for (cell, is_odd) in cells(size) {
        if is_odd {
            sketch.fill(SPARKLE, cell.scale(0.2), inlay);
        }
    }
}

fn wash(sketch: &mut Sketch) {
    let size = sketch.size;
    let warmth = faint(0xff8a3d, sketch.pick(0.16, 0.14));
    for (corner, _) in sides(size) {
        sketch.cover(glow(corner.origin, size.x.min(size.y) * 0.5, warmth));
    }
}

fn rim(sketch: &mut Sketch) {
    let size = sketch.size;
    for (side, length) in sides(size) {
        sketch.rect(side.shift(0.0, -0.05), length, 0.05, 0x611418);
        sketch.rect(side.shift(-0.2, -RIM), length + 0.4, 0.04, GOLD);
    }
    for place in along_rim(size, 0.5) {
        sketch.line(FRET, place, 0.04, GOLD);
    }
}

fn corners(sketch: &mut Sketch) {
    let size = sketch.size;
    for corner in rim_corners(size) {
        sketch.disc(corner, 0.33, 0xc98a1f);
        motifs::flower(sketch, corner.upright().scale(0.27), 0xffdc73, 0xb5231f);
    }
    for x in [0.5, size.x - 0.5] {
        lantern(sketch, at(x, size.y + RIM).scale(0.34));
    }
}

fn backdrop(sketch: &mut Sketch) {
    let size = sketch.size;
    sky(sketch);
    let mut scatter = Scatter::new(1);
    for _ in 0..26 {
        let place = scatter.place(size.x, 14.0, size.y - 34.0).rotate(scatter.between(-9.0, 9.0));
        sky_lantern(sketch, place.scale(scatter.between(0.4, 1.2)));
    }
    orb(sketch);
    town(sketch);
    bunting(sketch);
    for (edge, tails) in edges(size, 0.0).into_iter().zip([[21.0, 9.0], [13.0, 24.0]]) {
        for (x, drop, radius) in [(8.0, tails[0], 5.6), (22.0, tails[1], 4.0)] {
            sketch.rect(edge.shift(x - 0.15, 0.0), 0.3, drop, 0xc98a1f);
            lantern(sketch, edge.shift(x, drop).scale(radius));
        }
    }
}

fn sky(sketch: &mut Sketch) {
    let size = sketch.size;
    let [high, middle, low] =
        sketch.pick([0xf08f8a, 0xffbd8c, 0xffe9ad], [0x0f0c2e, 0x2c1850, 0x8f3552]);
    sketch.cover(fade(0.0, high, size.y * 0.5, middle));
    sketch.cover(fade(size.y * 0.5, faint(low, 0.0), size.y - 16.0, low));
    if sketch.is_night {
        motifs::stars(sketch, size.y * 0.7);
        firework(sketch, at(18.0, size.y - 68.0).scale(12.0), 0xffd166);
        firework(sketch, at(35.0, size.y - 50.0).scale(7.0), 0xff7eb6);
        firework(sketch, at(size.x - 42.0, size.y - 42.0).scale(6.0), 0x7ee0ff);
    } else {
        for (x, y) in [(0.1, 0.5), (0.55, 0.16), (0.95, 0.42), (0.35, 0.7)] {
            let place = at(size.x * x, size.y * y).stretch(1.1, 0.55);
            motifs::cloud(sketch, place, faint(0xfff1dc, 0.45));
        }
    }
}

/// The first full moon of the year, or the setting sun.
fn orb(sketch: &mut Sketch) {
    let place = at(sketch.size.x - 18.0, sketch.size.y - 42.0);
    if sketch.is_night {
        motifs::moon(sketch, place.shift(0.0, -8.0).scale(8.0));
    } else {
        sketch.halo(place, 44.0, faint(0xfffbe0, 0.9));
        sketch.disc(place, 11.0, fade(-1.0, 0xffd166, 1.0, 0xff8f5c));
    }
}

/// A string of small lanterns that sags across the top.
fn bunting(sketch: &mut Sketch) {
    let width = sketch.size.x;
    let cord = |x: f32| point(x, 8.0 + 44.0 * (x / width) * (1.0 - x / width));
    let along = (0..=40).map(|step| cord(width * step as f32 / 40.0));
    sketch.line(along.collect::<Vec<_>>(), at(0.0, 0.0), 0.25, 0xc98a1f);
    for hook in spaced(width, 9.0).map(cord) {
        lantern(sketch, at(hook.x, hook.y).scale(1.7));
    }
}

fn firework(sketch: &mut Sketch, centre: Transform, colour: Colour) {
    sketch.halo(centre, 1.3, faint(colour, 0.22));
    for ray in 0..20 {
        let ray = centre.rotate(18.0 * ray as f32).scale(if ray % 2 == 0 { 1.0 } else { 0.7 });
        sketch.fill("M.2 0 .85-.028V.028", ray, faint(colour, 0.85));
        sketch.disc(ray.shift(0.96, 0.0), 0.038, colour);
    }
}

fn sky_lantern(sketch: &mut Sketch, place: Transform) {
    sketch.halo(place, 5.5, faint(0xffb054, 0.35));
    let paper = fade(-2.0, 0xf58238, 2.0, 0xffe9a3);
    sketch.fill("M-1 2-1.7-1Q-1.7-2.3 0-2.3T1.7-1L1 2Q0 2.4-1 2", place, paper);
}

/// Hills, a pagoda and two rows of houses on a river, each darker than the one behind.
fn town(sketch: &mut Sketch) {
    let size = sketch.size;
    let [hills, far, near, roofs] = sketch
        .pick([0xf0a184, 0xc76f6b, 0x9c3f45, 0x5c2a42], [0x5a2755, 0x381a45, 0x4a1c33, 0x170d26]);
    let skyline = |x: f32| size.y - 34.0 + 4.0 * (x / 15.0).sin() + 1.5 * (x / 5.5).sin();
    sketch.fill(land(size, skyline), at(0.0, 0.0), hills);
    sketch.rect(at(0.0, size.y - 23.0), size.x, 23.0, far);
    let mut storey = at(15.0, size.y - 19.0).scale(0.85);
    for _ in 0..5 {
        house(sketch, storey, far, far);
        storey = storey.shift(0.0, -10.0).scale(0.86);
    }
    sketch.rect(storey.shift(-0.4, -11.0), 0.8, 9.0, far);
    let mut scatter = Scatter::new(2);
    for x in spaced(size.x, 12.0) {
        let foot = at(x, size.y - scatter.between(19.0, 23.0));
        house(sketch, foot.scale(scatter.between(0.55, 0.7)), far, far);
    }
    let bank = size.y - 8.0;
    let [shore, deep] = sketch.pick([0xf2a380, 0xd9757a], [0x3d1a48, 0x140d2e]);
    sketch.rect(at(0.0, bank), size.x, 8.0, fade(0.0, shore, 8.0, deep));
    for x in spaced(size.x, 25.0) {
        let foot = at(x, bank).stretch(1.12, scatter.between(0.95, 1.25));
        house(sketch, foot, near, roofs);
        for side in [-9.3, 9.3] {
            lantern(sketch, foot.shift(side, -7.6).upright().scale(1.5));
        }
        // The windows shimmer in the river.
        for depth in spaced(7.0, 1.2) {
            let reach = scatter.between(0.6, 1.0) * (14.0 - depth * 1.4);
            let glint = at(x + scatter.between(-2.0, 2.0) - reach / 2.0, bank + 1.0 + depth);
            sketch.fill(LEAF, glint.stretch(reach, 1.6), faint(LAMPLIGHT, 0.8 - depth * 0.08));
        }
    }
    sketch.rect(at(0.0, bank - 0.6), size.x, 1.4, roofs);
}

/// One storey, 7 high below its roof.
fn house(sketch: &mut Sketch, foot: Transform, walls: Colour, roof: Colour) {
    sketch.rect(foot.shift(-7.0, -7.5), 14.0, 7.5, walls);
    for x in [-5.0, -1.2, 2.6] {
        sketch.rect(foot.shift(x, -5.6), 2.4, 3.4, LAMPLIGHT);
        sketch.line("M1.2 0V3.4M0 1.2H2.4", foot.shift(x, -5.6), 0.25, walls);
    }
    sketch.fill(ROOF, foot.shift(0.0, -7.0), roof);
}
