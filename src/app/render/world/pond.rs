//! Still water inside a ring of stones, seen from above among lotus leaves and carp.

use super::Scenery;
use super::ground::{along_rim, cells, rim_corners};
use super::motifs::{self, LEAF, edges};
use super::palette::{Colour, DAY, NIGHT, Palette, Pattern, faint, mix};
use super::sketch::{CIRCLE, Paint, Scatter, Sketch, fade, glow, spaced};
use super::wall::WallStyle;
use crate::app::render::point::point;
use crate::app::render::transform::{Transform, at};

const MOONLIGHT: Colour = 0x527ca3;
/// Each has a radius of about 1.
const PAD: &str = "M.15 0 .98-.16Q.95-.6.55-.83Q.1-1.08-.4-.92Q-.9-.65-1-.15Q-1.05.4-.66.76Q-.2 1.08.3.96Q.85.75.99.14z";
const STONE: &str = "M-1-.1Q-.95-.8-.2-.9Q.75-1 .98-.3Q1.1.6.4.85Q-1 1.1-1-.1";
const PETAL: &str = "M0 0C.2-.36.7-.34 1 0C.7.34.2.36 0 0";
/// Walls are a wooden walkway, since stones could be taken for statues.
const PLANKS: &str = "M2 2.5h5.6v16H2m7.2-16h5.6v16H9.2m7.2-16H22v16h-5.6";
const NAILS: &str = "M4.2 4h1.2v1.2H4.2M11.4 4h1.2v1.2h-1.2M18.6 4h1.2v1.2h-1.2M4.2 15.8h1.2V17H4.2m7.2-1.2h1.2V17h-1.2m7.2-1.2h1.2V17h-1.2";

pub static SCENERY: Scenery = Scenery {
    day: Palette {
        floor: 0xc3eee6,
        pattern: Pattern::Chequered(0xb4e7e0),
        border: 0x3d5f63,
        walls: Some(WallStyle {
            side: 0x4f321e,
            top: 0x7d5230,
            radius: 0.14,
            art: &[(0xb9834f, PLANKS), (0x4f321e, NAILS)],
        }),
        head: 0x2a6fe0,
        body: 0x2a6fe0,
        ..DAY
    },
    night: Palette {
        floor: 0x0f2f45,
        pattern: Pattern::Chequered(0x12374f),
        border: 0x1c3543,
        walls: Some(WallStyle {
            side: 0x54402f,
            top: 0x9c7a55,
            radius: 0.14,
            art: &[(0xbd9a70, PLANKS), (0x54402f, NAILS)],
        }),
        ..NIGHT
    },
    wash,
    floor,
    rim,
    corners,
    backdrop,
};

fn wash(sketch: &mut Sketch) {
    let size = sketch.size;
    let sheen = sketch.pick(faint(0xffffff, 0.4), faint(0x6fb4e6, 0.1));
    sketch.cover(glow(point(size.x * 0.7, size.y * 0.25), size.length() * 0.45, sheen));
}

fn floor(sketch: &mut Sketch) {
    let size = sketch.size;
    let (ripple, mut scatter) = (sketch.pick(0xdff8f3, 0x1b4661), Scatter::new(1));
    for (cell, _) in cells(size) {
        let Transform { origin, .. } = cell;
        let is_inland = origin.x.min(origin.y).min(size.x - origin.x).min(size.y - origin.y) > 1.0;
        if scatter.one_in(60) && is_inland {
            ripples(sketch, cell.stretch(1.2, 0.8), 0.04, ripple);
        } else if scatter.one_in(12) {
            sketch.line("M-.3 0Q-.15-.12 0 0T.3 0", cell, 0.05, ripple);
        }
    }
}

fn rim(sketch: &mut Sketch) {
    sketch.lit_at_night(0x93b0d1, |sketch| {
        let mut scatter = Scatter::new(2);
        for place in along_rim(sketch.size, 0.6) {
            let stone = place.shift(0.0, -0.23).rotate(scatter.between(-14.0, 14.0));
            let stone = stone.stretch(scatter.between(0.28, 0.38), scatter.between(0.21, 0.26));
            let raised =
                |by: f32| Transform { origin: stone.origin - point(by / 3.0, by), ..stone };
            let grey = scatter.among(&[0x93a5a8, 0x7f9499, 0xa9b3ad, 0x8c9f94]);
            sketch.fill(STONE, raised(-0.04), 0x36505a);
            sketch.fill(STONE, raised(0.0).scale(0.95), grey);
            sketch.fill(STONE, raised(0.07).scale(0.55), mix(grey, 0xffffff, 4));
        }
    });
}

fn corners(sketch: &mut Sketch) {
    sketch.lit_at_night(0xb3c4e0, |sketch| {
        let mut scatter = Scatter::new(4);
        for (index, corner) in rim_corners(sketch.size).into_iter().enumerate() {
            let place = corner.shift(-0.04, -0.04);
            pad(sketch, place.upright().scale(0.42), &mut scatter);
            if index % 2 == 0 {
                lotus(sketch, place.upright().scale(0.35));
            }
        }
    });
}

fn backdrop(sketch: &mut Sketch) {
    let size = sketch.size;
    let [top, bottom] = sketch.pick([0x6fd0cb, 0x2b9aa8], [0x0d2742, 0x071626]);
    sketch.cover(fade(0.0, top, size.y, bottom));
    let moon = at(size.x - 24.0, size.y * 0.5 + (size.y - size.x).max(0.0) * 0.45);
    if sketch.is_night {
        sketch.halo(moon, 34.0, faint(0x9fd0ff, 0.3));
        // The ripples cut its reflection into slices.
        for (index, y) in spaced(2.0, 0.16).map(|y| y - 1.0).enumerate() {
            let (reach, sway) = ((1.0 - y * y).sqrt() * 9.5, 1.8 * (index as f32 * 2.1).sin());
            let slice = moon.shift(sway - reach, y * 7.0).stretch(2.0 * reach, 4.6);
            sketch.fill(LEAF, slice, faint(0xfff3cf, 0.8));
        }
    } else {
        sketch.halo(moon, 50.0, faint(0xd6fff0, 0.4));
    }
    let (ripple, mut scatter) = (faint(0xffffff, sketch.pick(0.25, 0.1)), Scatter::new(3));
    ripples(sketch, moon.stretch(16.0, 14.0), 0.02, ripple);
    for _ in 0..12 {
        let place = scatter.place(size.x, 0.0, size.y).scale(scatter.between(4.0, 9.0));
        ripples(sketch, place, 0.04, ripple);
    }
    sketch.lit_at_night(0xb0bfe0, |sketch| {
        carp(sketch, at(size.x * 0.5 - 6.0, size.y - 15.0).rotate(-20.0), 0xfffaf0, 0xf0582d);
        carp(sketch, at(22.0, size.y - 55.0).rotate(-70.0).scale(0.9), 0xff9a2e, 0xfffaf0);
        carp(sketch, at(size.x - 17.0, 42.0).rotate(115.0).scale(0.8), 0xf0582d, 0x40323a);
    });
    plants(sketch, &mut scatter);
    if sketch.is_night {
        motifs::fireflies(sketch, 0.0, size.y);
    }
}

/// They crowd in from the corners, and thin out along the sides.
fn plants(sketch: &mut Sketch, scatter: &mut Scatter) {
    let size = sketch.size;
    let [top_left, top_right] = edges(size, 0.0);
    let [left, right] = edges(size, size.y).map(|corner| corner.stretch(1.0, -1.0));
    let pads = [
        (left, &[(29.0, 1.0, 9.0), (3.0, 31.0, 10.0), (8.0, 9.0, 16.0), (2.0, 73.0, 8.0)][..]),
        (right, &[(27.0, 4.0, 8.0), (1.0, 34.0, 8.0), (6.0, 12.0, 14.0), (19.0, 27.0, 4.0)]),
        (top_left, &[(25.0, 3.0, 8.0), (4.0, 8.0, 14.0), (3.0, 29.0, 7.0), (17.0, 25.0, 3.5)]),
        (top_right, &[(30.0, -1.0, 7.0), (7.0, 5.0, 15.0), (0.0, 26.0, 8.0)]),
    ];
    sketch.lit_at_night(MOONLIGHT, |sketch| {
        for _ in 0..40 {
            let weed = scatter.place(size.x, 0.0, size.y);
            for _ in 0..3 {
                let frond = scatter.spin(weed).shift(1.1, 0.0);
                sketch.disc(frond, scatter.between(0.3, 0.65), 0xa5e08a);
            }
        }
        for (corner, pads) in pads {
            for &(x, y, radius) in pads {
                pad(sketch, corner.shift(x, y).upright().scale(radius), scatter);
            }
        }
    });
    let blooms = [(left, 19.0, 20.0, 9.5), (right, 16.0, 10.0, 7.0), (top_right, 14.0, 21.0, 7.0)];
    for (corner, x, y, radius) in blooms {
        let centre = corner.shift(x, y).upright().scale(radius);
        if sketch.is_night {
            sketch.halo(centre, 2.2, faint(0xff9ec4, 0.35));
        }
        sketch.lit_at_night(0xdcd0f0, |sketch| lotus(sketch, centre));
    }
}

fn ripples(sketch: &mut Sketch, centre: Transform, width: f32, colour: Colour) {
    for radius in [0.35, 0.65, 1.0] {
        sketch.line(CIRCLE, centre.scale(radius), width / radius, colour);
    }
}

/// A lotus leaf of radius 1.
fn pad(sketch: &mut Sketch, centre: Transform, scatter: &mut Scatter) {
    let (green, angle) =
        (scatter.among(&[0x3f9f57, 0x55b15c, 0x349160]), scatter.between(0.0, 360.0));
    sketch.fill(PAD, centre.shift(0.06, 0.13).rotate(angle), faint(0x06343f, 0.3));
    let leaf = centre.rotate(angle);
    sketch.fill(PAD, leaf, mix(green, 0x0c4a38, 6));
    let dished = [mix(green, 0xe4f7a1, 6), green];
    sketch.fill(
        PAD,
        leaf.scale(0.95),
        Paint::Glow { centre: point(0.0, 0.0), radius: 0.9, colours: dished },
    );
    for vein in 1..10 {
        let vein = leaf.rotate(36.0 * vein as f32);
        sketch.line("M.08 0H.58L.8-.09M.58 0 .8.09", vein, 0.022, faint(0xe4f7c1, 0.45));
    }
}

/// An open flower of radius 1.
fn lotus(sketch: &mut Sketch, centre: Transform) {
    sketch.halo(centre.shift(0.05, 0.15), 1.25, faint(0x06343f, 0.6));
    let rings = [(1.0, 0.0, 0xf06c9b), (0.84, 22.5, 0xf997b8), (0.58, 0.0, 0xffc4d6)];
    for (length, offset, tip) in rings {
        let blush = Paint::Glow { centre: point(0.2, 0.0), radius: 0.8, colours: [0xfff5f7, tip] };
        for petal in 0..8 {
            let petal = centre.rotate(offset + 45.0 * petal as f32).scale(length);
            sketch.fill(PETAL, petal, blush);
            sketch.line(PETAL, petal, 0.015, faint(0xd94f86, 0.6));
        }
    }
    sketch.disc(centre, 0.22, 0xf7b733);
    motifs::flower(sketch, centre.scale(0.15), 0xffe27a, 0xa8c94a);
}

/// About 24 long, swimming to the right.
fn carp(sketch: &mut Sketch, place: Transform, skin: Colour, patches: Colour) {
    const BODY: &str = "M10 0C10-3 4-3.6 0-2.6S-7 .5-9.5 3C-6 1.6-3 2.4 1 2.9S10 3 10 0";
    const TAIL: &str = "M-8.5 2.3Q-12 1-15 3Q-12 3.5-11.5 4.7Q-11.5 6.5-12.5 8.5Q-9 6.5-8.5 2.3";
    const PATCHES: &str = "M8.5 0Q8-2 5.5-1.8T4.5.6 8.5 0M2.5-2.9Q-1-2.8-2.5-1.6Q-2 1 .5 1.2T2.5-2.9M-4-.6-6.5 1Q-4.5 1.7-3.3 1.1z";
    sketch.fill(
        BODY,
        Transform { origin: place.origin + point(1.0, 2.2), ..place },
        faint(0x06343f, 0.22),
    );
    let fin = faint(mix(skin, 0xffffff, 6), 0.75);
    sketch.fill(TAIL, place, fin);
    for side in [-1.0, 1.0] {
        sketch.fill(LEAF, place.shift(5.0, 2.0 * side).rotate(125.0 * side).stretch(5.0, 6.5), fin);
    }
    sketch.fill(BODY, place, skin);
    sketch.fill(PATCHES, place, patches);
    for side in [-1.0, 1.0] {
        sketch.disc(place.shift(8.2, 1.5 * side), 0.35, 0x2b2226);
    }
}
