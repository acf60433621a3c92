//! A mown lawn inside a hedge, among rolling hills.

use super::Scenery;
use super::ground::{along_rim, cells, rim_corners};
use super::motifs::{self, BIRD, LEAF, TUFT, edges, flower, land};
use super::palette::{Colour, DAY, NIGHT, Palette, Pattern, faint};
use super::sketch::{Scatter, Sketch, fade, spaced};
use super::wall::WallStyle;
use crate::app::render::transform::{Transform, at};

const MOONLIGHT: Colour = 0x4a6f9c;
const PETALS: [Colour; 4] = [0xffffff, 0xffffff, 0xffa8c5, 0xffe066];
const HEDGE_LEAVES: &str =
    "M5 9q0-4.5 5-4.5 0 4.5-5 4.5M14 7q5-1 5.5 4-5 .5-5.5-4M8 13q5-1.5 6 3.5-5 1-6-3.5";

pub static SCENERY: Scenery = Scenery {
    day: Palette {
        floor: 0xc6e88f,
        pattern: Pattern::Chequered(0xb9e07e),
        border: 0x256b3b,
        walls: Some(WallStyle {
            side: 0x1d5a32,
            top: 0x37924a,
            radius: 0.3,
            art: &[(0x5cb85c, HEDGE_LEAVES)],
        }),
        ..DAY
    },
    night: Palette {
        floor: 0x1a3138,
        pattern: Pattern::Chequered(0x1f3a41),
        border: 0x143f3a,
        walls: Some(WallStyle {
            side: 0x1c5448,
            top: 0x35866c,
            radius: 0.3,
            art: &[(0x57ab88, HEDGE_LEAVES)],
        }),
        ..NIGHT
    },
    wash: |_| {},
    floor,
    rim,
    corners,
    backdrop,
};

fn floor(sketch: &mut Sketch) {
    let (blade, petal) = sketch.pick((0xa6d46b, 0xe9f7cd), (0x28494d, 0x2c4c55));
    let mut scatter = Scatter::new(1);
    for (cell, _) in cells(sketch.size) {
        let place = cell.shift(scatter.between(-0.22, 0.22), scatter.between(-0.1, 0.28));
        if scatter.one_in(8) {
            sketch.fill(TUFT, place.scale(0.28), blade);
        } else if scatter.one_in(22) {
            flower(sketch, place.scale(0.13), petal, blade);
        }
    }
}

fn rim(sketch: &mut Sketch) {
    let greens = sketch.pick([0x1f6137, 0x34894a, 0x4fab55], [0x123a35, 0x246553, 0x35866c]);
    let bushes = along_rim(sketch.size, 0.42).map(|place| place.shift(0.0, -0.26).upright());
    // Shade, body and sunny side, each a little smaller and higher than the last.
    for (green, (radius, rise)) in
        greens.into_iter().zip([(0.3, -0.02), (0.26, 0.02), (0.14, 0.09)])
    {
        let mut scatter = Scatter::new(2);
        for bush in bushes.clone() {
            let bush = bush.shift(scatter.between(-0.04, 0.04), scatter.between(-0.04, 0.04));
            sketch.disc(bush.shift(-rise / 2.0, -rise), radius * scatter.between(0.9, 1.1), green);
        }
    }
    sketch.lit_at_night(0x9fb8d6, |sketch| {
        let mut scatter = Scatter::new(3);
        for bush in bushes {
            if scatter.one_in(6) {
                let place = scatter.spin(bush).shift(0.08, 0.0).scale(0.115);
                flower(sketch, place, scatter.among(&PETALS), 0xf5a623);
            }
        }
    });
}

fn corners(sketch: &mut Sketch) {
    sketch.lit_at_night(0x9fb8d6, |sketch| {
        for corner in rim_corners(sketch.size) {
            for angle in [-100.0, -10.0, 100.0, 190.0] {
                sketch.fill(LEAF, corner.rotate(angle).stretch(0.4, 0.6), 0x6cc45e);
            }
            flower(sketch, corner.upright().scale(0.26), 0xffffff, 0xf5a623);
        }
    });
}

fn backdrop(sketch: &mut Sketch) {
    let size = sketch.size;
    let depth = (size.y * 0.56).min(84.0);
    sky(sketch, size.y - depth);
    sketch.lit_at_night(MOONLIGHT, |sketch| {
        hills(sketch, depth);
        foreground(sketch, depth * 0.2);
    });
    // Two graze in the gap that the board leaves: below it on a phone, and beside it elsewhere.
    let flock = at(size.x - if size.y > size.x { 44.0 } else { 22.0 }, size.y - depth * 0.14);
    sketch.lit_at_night(0x8ba3cf, |sketch| {
        sheep(sketch, flock.shift(-13.0, -3.0).stretch(-0.62, 0.62));
        sheep(sketch, flock);
    });
    if sketch.is_night {
        motifs::fireflies(sketch, size.y - depth * 0.8, size.y - 2.0);
    } else {
        butterfly(sketch, at(27.0, size.y - 25.0).rotate(25.0), 0xffb33b);
        butterfly(sketch, at(size.x - 9.0, size.y - 29.0).rotate(-30.0).scale(0.8), 0xff8fb8);
    }
}

fn hills(sketch: &mut Sketch, depth: f32) {
    let size = sketch.size;
    // From the farthest: how high each hill stands, its colours, and the size of its trees.
    let hills = [
        (1.0, [0xa5dcc4, 0xc4ead0], 0.0),
        (0.78, [0x93d587, 0xb4e39a], 0.36),
        (0.52, [0x7fcb5f, 0x9ad86e], 0.75),
        (0.24, [0x62b84d, 0x469f45], 0.0),
    ];
    for (index, (height, [top, bottom], tree_size)) in hills.into_iter().enumerate() {
        let (level, phase) = (size.y - depth * height, index as f32 * 2.4);
        let swell = 2.0 + 4.5 * height;
        let skyline = |x: f32| level + swell * (x / 21.0 + phase).sin() + (x / 8.0 + phase).sin();
        sketch.fill(
            land(size, skyline),
            at(0.0, 0.0),
            fade(level - 5.0, top, level + 22.0, bottom),
        );
        let mut scatter = Scatter::new(index as u32);
        for x in spaced(size.x, 70.0 * tree_size + 1.0).filter(|_| tree_size > 0.0) {
            let x = x + tree_size * scatter.between(-22.0, 22.0);
            let foot = at(x, skyline(x) + scatter.between(2.0, 6.0));
            tree(sketch, foot.scale(tree_size * scatter.between(0.8, 1.15)));
        }
        if index == 2 {
            fence(sketch, size.y - depth * 0.24);
        }
    }
}

fn sky(sketch: &mut Sketch, horizon: f32) {
    let size = sketch.size;
    let [top, bottom] = sketch.pick([0x74c6f2, 0xe6f8f0], [0x0a1430, 0x27506a]);
    sketch.cover(fade(0.0, top, horizon + 6.0, bottom));
    let sun = at(size.x - 17.0, 27.0);
    if sketch.is_night {
        motifs::stars(sketch, horizon);
        motifs::moon(sketch, sun.scale(6.5));
    } else {
        sketch.halo(sun, 28.0, faint(0xfffbd6, 0.9));
        sketch.disc(sun, 7.0, 0xffe680);
        for (x, y, span) in [(24.0, 17.0, 1.8), (29.0, 20.0, 1.3)] {
            sketch.fill(BIRD, at(x, y).scale(span), 0x4b86ad);
        }
    }
    let colour = sketch.pick(faint(0xffffff, 0.9), faint(0x7f9cc9, 0.16));
    for (x, y, scale) in [(0.06, 0.25, 0.85), (0.52, 0.1, 0.55), (0.99, 0.33, 0.7), (0.3, 0.8, 0.6)]
    {
        motifs::cloud(sketch, at(size.x * x, 12.0 + horizon * y).scale(scale), colour);
    }
}

/// About 24 high.
fn tree(sketch: &mut Sketch, foot: Transform) {
    sketch.disc(foot.stretch(1.0, 0.2), 8.0, faint(0x1f6137, 0.2));
    sketch.fill("M-1.8 0Q-.8-4-1-10H1Q.8-4 1.8 0", foot, 0x8a5a3a);
    let crown = [(-5.0, -11.5, 5.0), (5.0, -11.5, 5.0), (0.0, -17.0, 6.5), (0.0, -11.0, 4.5)];
    for (green, shrink, rise) in [(0x2f8a4a, 1.0, 0.0), (0x47a552, 0.84, 1.0)] {
        for (x, y, radius) in crown {
            sketch.disc(foot.shift(x - rise * 0.5, y - rise), radius * shrink, green);
        }
    }
    sketch.disc(foot.shift(-2.0, -19.5), 2.6, 0x68bf5e);
    for (x, y) in [(-5.5, -12.0), (2.5, -17.0), (5.0, -11.0), (-0.5, -12.5)] {
        sketch.disc(foot.shift(x, y), 0.9, 0xff6b5a);
    }
}

/// It runs in from each side, and sinks behind the nearest hill.
fn fence(sketch: &mut Sketch, level: f32) {
    for edge in edges(sketch.size, level) {
        let edge = edge.shift(0.0, -1.0).rotate(7.0);
        for y in [-6.0, -2.5] {
            sketch.rect(edge.shift(-2.0, y), 29.0, 1.1, 0xe8dcc0);
        }
        for x in spaced(30.0, 4.3) {
            sketch.fill("M-1.2 6V-8L0-9.5 1.2-8V6", edge.shift(x - 2.0, 0.0), 0xfffaf0);
        }
    }
}

/// Grass and flowers in a strip along the bottom, tallest at the corners.
fn foreground(sketch: &mut Sketch, depth: f32) {
    let (size, mut scatter) = (sketch.size, Scatter::new(4));
    for _ in 0..(size.x / 4.0) as u32 {
        let place = scatter.place(size.x, size.y - depth * 0.8, size.y);
        if scatter.one_in(2) {
            sketch.fill(TUFT, place.scale(2.4), 0x3a8f43);
        } else {
            flower(sketch, place.scale(0.9), scatter.among(&PETALS), 0xf5a623);
        }
    }
    for x in spaced(size.x, 5.0) {
        let height = scatter.between(4.0, 7.0);
        sketch.fill(TUFT, at(x, size.y + 0.5).scale(height), scatter.among(&[0x2f8341, 0x287539]));
    }
    for edge in edges(size, size.y) {
        for (x, height) in [(4.0, 17.0), (11.0, 12.0), (19.0, 8.0)] {
            let foot =
                edge.shift(x + scatter.between(-1.5, 1.5), 1.0).rotate(scatter.between(-6.0, 12.0));
            sketch.rect(foot.shift(-0.25, 0.0), 0.5, -height, 0x236b35);
            for angle in [-40.0, -140.0] {
                sketch.fill(
                    LEAF,
                    foot.shift(0.0, height * -0.3).rotate(angle).scale(5.0),
                    0x2f8341,
                );
            }
            let head = scatter.spin(foot.shift(0.0, -height)).scale(1.6 + height * 0.09);
            let petal = scatter.among(&PETALS);
            sketch.lit_at_night(0xa3b8de, |sketch| flower(sketch, head, petal, 0xf5a623));
        }
    }
}

/// About 10 long, facing left.
fn sheep(sketch: &mut Sketch, feet: Transform) {
    const SKIN: Colour = 0x54464a;
    sketch.disc(feet.stretch(1.0, 0.18), 5.5, faint(0x1f6137, 0.3));
    sketch.line("M-2.2-3V-.2M2.4-3V-.2", feet, 1.1, SKIN);
    for (wool, rise) in [(0xdfe3e6, 0.0), (0xffffff, 0.6)] {
        for curl in 0..8 {
            let middle = feet.shift(0.3, -4.8 - rise).stretch(1.0, 0.55);
            let curl = middle.rotate(45.0 * curl as f32).shift(3.0, 0.0).origin;
            sketch.disc(Transform { origin: curl, ..feet }, 2.0 - rise / 3.0, wool);
        }
    }
    let head = feet.shift(-4.2, -6.0).rotate(12.0);
    for side in [-1.0, 1.0] {
        sketch.fill(
            LEAF,
            head.stretch(side, 1.0).shift(1.0, -1.0).rotate(20.0).stretch(2.4, 3.6),
            SKIN,
        );
    }
    sketch.disc(head.stretch(0.82, 1.0), 2.2, SKIN);
    sketch.fill(motifs::FLOWER, head.shift(0.0, -2.1).stretch(1.7, 1.1), 0xffffff);
    let eyes = sketch.pick("M-.7-.1v.1M.7-.1v.1", "M-1.1 0q.4.4.8 0M.3 0q.4.4.8 0");
    sketch.line(eyes, head, sketch.pick(0.6, 0.22), 0xffffff);
}

fn butterfly(sketch: &mut Sketch, place: Transform, colour: Colour) {
    for side in [-1.0, 1.0] {
        let wing = place.stretch(side, 1.0);
        sketch.fill("M0 0C1-3.5 4.5-2.5 2.2.2 3.4 2 .8 3 0 0", wing, colour);
        sketch.disc(wing.shift(1.7, -1.1), 0.45, 0xffffff);
    }
    sketch.line("M0-.9V1.2", place, 0.45, 0x54464a);
}
