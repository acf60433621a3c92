//! A paved court under glazed tiles, before a red garden wall with a moon gate.

use super::Scenery;
use super::ground::{RIM, along_rim, cells, rim_corners};
use super::motifs::{self, FLOWER, LEAF, ROOF, bamboo, land, lantern, plum};
use super::palette::{Colour, DAY, NIGHT, Palette, Pattern, faint};
use super::sketch::{CIRCLE, Scatter, Sketch, fade, spaced};
use super::wall::WallStyle;
use crate::app::render::point::point;
use crate::app::render::transform::{Transform, at};

const MOONLIGHT: Colour = 0x6b6ea3;
const BLOSSOM: [Colour; 3] = [0xffffff, 0xffe3ea, 0xffc9d8];
const GATE_RADIUS: f32 = 23.0;
const PAVING_DEPTH: f32 = 15.0;
/// Three rows of barrel tiles, each ending in a gilt cap.
const TILES: &str =
    "M2.5 5a2.5 2.5 0 0 1 5 0v11h-5m7-11a2.5 2.5 0 0 1 5 0v11h-5m7-11a2.5 2.5 0 0 1 5 0v11h-5";
const GLAZE: &str = "M3.7 4.5h1.2V12H3.7m7-7.5h1.2V12h-1.2m7-7.5h1.2V12h-1.2";
const CAPS: &str =
    "M5 13.8a2.5 2.5 0 1 0 .01 0M12 13.8a2.5 2.5 0 1 0 .01 0M19 13.8a2.5 2.5 0 1 0 .01 0";

pub static SCENERY: Scenery = Scenery {
    day: Palette {
        floor: 0xf1e9d8,
        pattern: Pattern::Chequered(0xe8dec9),
        border: 0x124b4a,
        walls: Some(WallStyle {
            side: 0x124b4a,
            top: 0x1b6660,
            radius: 0.14,
            art: &[(0x2b9185, TILES), (0x63c2ad, GLAZE), (0xf2c75c, CAPS)],
        }),
        ..DAY
    },
    night: Palette {
        floor: 0x272d3d,
        pattern: Pattern::Chequered(0x2d3446),
        border: 0x123c44,
        walls: Some(WallStyle {
            side: 0x1a4f57,
            top: 0x2f8784,
            radius: 0.14,
            art: &[(0x45a59b, TILES), (0x7fcfc0, GLAZE), (0xe0bb62, CAPS)],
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
    let carving = sketch.pick(0xe0d5bd, 0x353d52);
    let centre = at(size.x / 2.0, size.y / 2.0).scale(size.x.min(size.y) * 0.3);
    for radius in [1.0, 0.92] {
        sketch.line(CIRCLE, centre.scale(radius), 0.022, carving);
    }
    for petal in 0..8 {
        let place = centre.rotate(45.0 * petal as f32).shift(0.14, 0.0).stretch(0.72, 0.9);
        sketch.line(LEAF, place, 0.028, carving);
    }
}

fn floor(sketch: &mut Sketch) {
    let size = sketch.size;
    let (joint, petal) = sketch.pick((0xddd1b8, 0xf0cdc8), (0x212635, 0x453f57));
    for x in spaced(size.x, 1.0).skip(1) {
        sketch.rect(at(x - 0.52, 0.0), 0.04, size.y, joint);
    }
    for y in spaced(size.y, 1.0).skip(1) {
        sketch.rect(at(0.0, y - 0.52), size.x, 0.04, joint);
    }
    let mut scatter = Scatter::new(1);
    for (cell, _) in cells(size) {
        if scatter.one_in(16) {
            sketch.fill(LEAF, scatter.spin(cell).shift(0.1, 0.0).stretch(0.22, 0.4), petal);
        }
    }
}

fn rim(sketch: &mut Sketch) {
    sketch.lit_at_night(0xb0bfd9, |sketch| {
        for tile in along_rim(sketch.size, 1.0 / 3.0) {
            sketch.line("M0-.37V-.1", tile, 0.23, 0x23827a);
            sketch.line("M-.03-.38V-.2", tile, 0.06, 0x63c2ad);
            sketch.disc(tile.shift(0.0, -0.09), 0.105, 0xf2c75c);
            sketch.disc(tile.shift(0.0, -0.09), 0.05, 0xc98f2b);
        }
    });
}

fn corners(sketch: &mut Sketch) {
    sketch.lit_at_night(0xb0bfd9, |sketch| {
        for corner in rim_corners(sketch.size) {
            let post = corner.scale(RIM * 0.62);
            sketch.rect(post.shift(-1.0, -1.0), 2.0, 2.0, 0xc98f2b);
            sketch.rect(post.shift(-0.8, -0.8), 1.6, 1.6, 0xb8392b);
            motifs::flower(sketch, post.upright().scale(0.18), 0xf2c75c, 0xb8392b);
        }
    });
}

fn backdrop(sketch: &mut Sketch) {
    let size = sketch.size;
    let (eaves, foot) = (size.y * 0.06 + 14.0, size.y - PAVING_DEPTH);
    let gate = at(size.x - GATE_RADIUS - 6.0, foot - GATE_RADIUS * 0.86);
    let [high, low] = sketch.pick([0x8fd0ee, 0xeaf6e6], [0x0c1233, 0x3b4f86]);
    sketch.cover(fade(0.0, high, size.y - 30.0, low));
    if sketch.is_night {
        motifs::stars(sketch, eaves);
        motifs::moon(sketch, gate.shift(6.0, -9.0).scale(5.0));
    } else {
        motifs::cloud(sketch, at(size.x * 0.82, eaves - 10.0).scale(0.7), 0xffffff);
    }
    sketch.lit_at_night(MOONLIGHT, |sketch| {
        garden(sketch, gate);
        wall(sketch, eaves, gate);
        coping(sketch, eaves);
        paving(sketch, foot);
    });
    window(sketch, at(23.0, foot - 40.0));
    sketch.lit_at_night(0x9a9fd1, |sketch| {
        for (x, joints, lean) in [(3.0, 7, -2.0), (8.5, 4, 3.0)] {
            bamboo(sketch, at(x, foot + 6.0).rotate(lean), joints, 0x7fae4e, 0x4f9a52);
        }
        peonies(sketch, at(19.0, foot + 7.0));
        cat(sketch, at(gate.origin.x + 11.0, foot + 7.0).scale(0.85));
    });
    sketch.lit_at_night(0xb3aee0, |sketch| {
        plum(
            sketch,
            at(size.x, eaves - 3.0).stretch(-1.0, 1.0),
            sketch.pick(0x4a2c26, 0xa8806e),
            &BLOSSOM,
        );
        let mut scatter = Scatter::new(2);
        for _ in 0..(size.x / 5.0) as u32 {
            let place = scatter.place(size.x, size.y * 0.5, size.y);
            sketch.fill(LEAF, scatter.spin(place).stretch(1.7, 2.8), scatter.among(&BLOSSOM));
        }
    });
    lantern(sketch, at(12.0, eaves).scale(4.2));
}

/// What shows through the gate.
fn garden(sketch: &mut Sketch, gate: Transform) {
    let (size, middle) = (sketch.size, gate.origin);
    for (drop, phase, colour) in [(0.0, 0.0, 0xb2dcc8), (8.0, 2.5, 0x86c79a)] {
        let skyline = |x: f32| middle.y + drop + 3.5 * ((x - middle.x) / 8.0 + phase).sin();
        sketch.fill(land(size, skyline), at(0.0, 0.0), colour);
    }
    let pavilion = gate.shift(-5.0, 3.0).scale(0.72);
    for x in [-6.0, -2.2, 1.2, 5.0] {
        sketch.rect(pavilion.shift(x, -1.0), 1.0, 10.0, 0xc8503c);
    }
    sketch.rect(pavilion.shift(-8.0, 8.5), 16.0, 2.0, 0xe8e2d0);
    sketch.fill(ROOF, pavilion, 0x2f7f78);
    sketch.fill("M-7 10.5H-3Q3 15 9 21H-9Q-5 15-7 10.5", gate, 0xe8e2d0);
    bamboo(sketch, gate.shift(19.0, 22.0).stretch(-0.6, 0.6), 7, 0x6fae6a, 0x54a06a);
}

fn wall(sketch: &mut Sketch, eaves: f32, gate: Transform) {
    let size = sketch.size;
    // The gate is wound against the wall's own outline, which leaves it open.
    let round = |step: u32| gate.rotate(step as f32 * -5.0).apply(point(GATE_RADIUS, 0.0));
    let mut outline = vec![point(0.0, eaves), point(size.x, eaves), size, point(0.0, size.y)];
    outline.extend([outline[0]].into_iter().chain((0..=72).map(round)));
    sketch.fill(outline, at(0.0, 0.0), fade(eaves, 0xbb4332, size.y, 0xd9694a));
    let shade = fade(0.0, faint(0x4a1010, 0.5), 9.0, faint(0x4a1010, 0.0));
    sketch.rect(at(0.0, eaves), size.x, 9.0, shade);
    let shadow = faint(0x5a1410, 0.14);
    bamboo(sketch, at(14.0, size.y).rotate(6.0).scale(1.35), 8, shadow, shadow);
    for (radius, width, colour) in
        [(1.05, 0.15, 0x9c3528), (1.03, 0.12, 0xebe3d1), (0.97, 0.03, 0xb9ae98)]
    {
        sketch.line(CIRCLE, gate.scale(GATE_RADIUS * radius), width / radius, colour);
    }
}

/// The glazed tiles along the top of the wall.
fn coping(sketch: &mut Sketch, eaves: f32) {
    let (width, left) = (sketch.size.x, at(0.0, eaves));
    sketch.rect(left.shift(0.0, -8.0), width, 8.5, 0x124b4a);
    for x in spaced(width, 3.6) {
        let tile = left.shift(x, 0.0);
        sketch.fill("M.4 0H3.2Q3 1.6 1.8 2.2Q.6 1.6.4 0", tile, 0x23827a);
        sketch.rect(tile.shift(-1.1, -7.0), 2.2, 7.0, fade(0.0, 0x1d6f69, 7.0, 0x3fa593));
        sketch.disc(tile, 1.25, 0xf2c75c);
        sketch.fill(FLOWER, tile.scale(0.7), 0xc98f2b);
    }
    sketch.rect(left.shift(0.0, -9.2), width, 2.4, 0x23827a);
    sketch.rect(left.shift(0.0, -9.8), width, 0.8, 0xf2c75c);
}

fn paving(sketch: &mut Sketch, top: f32) {
    let width = sketch.size.x;
    sketch.rect(at(0.0, top), width, PAVING_DEPTH, fade(0.0, 0xcfc4ad, PAVING_DEPTH, 0xe9e0cc));
    sketch.rect(at(0.0, top - 0.6), width, 1.4, 0xa89d88);
    let joint = faint(0x7d715c, 0.3);
    for (row, (y, depth)) in [(0.8, 3.2), (4.0, 4.6), (8.6, 6.4)].into_iter().enumerate() {
        sketch.rect(at(0.0, top + y + depth), width, 0.25, joint);
        for x in spaced(width, depth * 3.4) {
            let x = x + row as f32 * 3.0;
            let lean = (x / width - 0.5) * depth * 1.6;
            sketch.line(vec![point(x, y), point(x + lean, y + depth)], at(0.0, top), 0.25, joint);
        }
    }
}

/// Eight-sided, with a lattice. A lamp burns behind it at night.
fn window(sketch: &mut Sketch, centre: Transform) {
    const FRAME: &str = "M-4.1-10H4.1L10-4.1V4.1L4.1 10H-4.1L-10 4.1V-4.1z";
    const LATTICE: &str = "M0-3.5 3.5 0 0 3.5-3.5 0zM0-10V-3.5M-6-6H6M3.5-6V-3.5H6M7-7 3.5-3.5";
    if sketch.is_night {
        sketch.halo(centre, 24.0, faint(0xffb054, 0.35));
    }
    sketch.fill(FRAME, centre, sketch.pick(0xcfe8cf, 0xffcf7d));
    for quarter in 0..4 {
        sketch.line(LATTICE, centre.rotate(90.0 * quarter as f32), 0.6, 0x5c2a20);
    }
    sketch.line(FRAME, centre, 2.0, sketch.pick(0xebe3d1, 0x7a6a7d));
}

/// In a pot of blue and white porcelain.
fn peonies(sketch: &mut Sketch, foot: Transform) {
    const COBALT: Colour = 0x2f5fb3;
    sketch.disc(foot.stretch(1.0, 0.2), 7.0, faint(0x000000, 0.15));
    for angle in [-175.0, -150.0, -120.0, -90.0, -60.0, -30.0, -5.0] {
        sketch.fill(LEAF, foot.shift(0.0, -9.5).rotate(angle).scale(10.0), 0x3d8a4f);
    }
    sketch.fill("M-3.8 0Q-7.5-4-5.5-8.5H5.5Q7.5-4 3.8 0", foot, 0xf7f8fa);
    sketch.line("M-5.8-8.6H5.8M-3.9-.3H3.9", foot, 1.0, COBALT);
    sketch.line("M-5.6-4.4q1.4-2 3 0M2.6-4.4q1.6 2 3 0", foot, 0.5, COBALT);
    motifs::flower(sketch, foot.shift(0.0, -4.4).scale(2.0), COBALT, 0xf7f8fa);
    for (x, y) in [(0.5, -16.0), (-4.0, -12.0), (4.0, -11.8)] {
        let bloom = foot.shift(x, y).rotate(x * 9.0);
        sketch.fill(FLOWER, bloom.scale(3.0), 0xf78fb0);
        motifs::flower(sketch, bloom.rotate(36.0).scale(2.0), 0xffc9d8, 0xf6c651);
    }
}

/// Ginger, and seen from behind as it looks through the gate.
fn cat(sketch: &mut Sketch, seat: Transform) {
    const FUR: Colour = 0xf0a04b;
    sketch.disc(seat.stretch(1.0, 0.2), 6.5, faint(0x000000, 0.15));
    sketch.line("M3-1Q9 0 8.5-4.5T10-8", seat, 1.7, FUR);
    sketch.fill("M-3.5 0Q-6.5-3-2.5-10H2.5Q6.5-3 3.5 0", seat, FUR);
    sketch.fill("M-3.4-12-3.5-16.3-.9-14.4H.9L3.5-16.3 3.4-12C4.5-8-4.5-8-3.4-12", seat, FUR);
    sketch.line(
        "M-2-7Q0-6.2 2-7M-2.8-4.8Q0-3.8 2.8-4.8M-2.6-2.6Q0-1.7 2.6-2.6M-1-13.8V-12.3M1-13.8V-12.3",
        seat,
        0.7,
        0xd17a2c,
    );
}
