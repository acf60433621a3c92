//! A landscape in ink on rice paper. By night it is silver and gold on black.

use super::Scenery;
use super::ground::{RIM, sides};
use super::motifs::{self, BIRD, bamboo, plum};
use super::palette::{Colour, DAY, NIGHT, Palette, Pattern, faint};
use super::sketch::{Scatter, Sketch, fade, spaced};
use super::wall::WallStyle;
use crate::app::render::point::{Point, point};
use crate::app::render::transform::{Transform, at};

const CINNABAR: Colour = 0xc9372c;
/// Three peaks, for a wall.
const PEAKS: &str = "M2.5 17Q5 14 6.5 10q1 1 1.8 2.5Q10 9 12 4q2.5 4 4 8.5.8-1.5 1.7-2.5 1.3 4 3.8 7-2.5-1.5-3.9-4.5L16 16q-2-4-4-8.5Q10.5 13 8.3 15.5L6.7 12.7Q5.5 15.5 2.5 17";

pub static SCENERY: Scenery = Scenery {
    day: Palette {
        floor: 0xf9f4e6,
        pattern: Pattern::Chequered(0xf1ead8),
        border: 0x25272b,
        walls: Some(WallStyle {
            side: 0x1b1c20,
            top: 0x3b3f45,
            radius: 0.26,
            art: &[(0xc9c6bb, PEAKS)],
        }),
        head: 0x1f86a8,
        body: 0x1f86a8,
        ..DAY
    },
    night: Palette {
        floor: 0x1b1d23,
        pattern: Pattern::Chequered(0x22252c),
        border: 0xcdb074,
        walls: Some(WallStyle {
            side: 0x75633d,
            top: 0xb59a62,
            radius: 0.26,
            art: &[(0x54472c, PEAKS)],
        }),
        ..NIGHT
    },
    wash,
    floor: |_| {},
    rim,
    corners,
    backdrop,
};

fn ink(sketch: &Sketch) -> Colour {
    sketch.pick(0x25303a, 0x9db0c7)
}

/// Far mountains, in the palest of washes.
fn wash(sketch: &mut Sketch) {
    let size = sketch.size;
    let height = size.x.min(size.y) * 0.42;
    for (seed, rise) in [(3, 0.5), (8, 0.0)] {
        let foot = size.y - height * rise;
        let ridge = ridge(size.x, foot, height, seed);
        let wash = fade(foot - height, faint(ink(sketch), 0.075), foot, faint(ink(sketch), 0.0));
        sketch.fill(ridge, at(0.0, 0.0), wash);
    }
}

/// Four strokes of a loaded brush.
fn rim(sketch: &mut Sketch) {
    let (size, paper, ink) = (sketch.size, sketch.palette.floor, sketch.palette.border);
    let mut scatter = Scatter::new(1);
    for (side, length) in sides(size) {
        sketch.rect(
            side.shift(-RIM - 0.04, -RIM - 0.04),
            length + 2.0 * RIM + 0.08,
            RIM + 0.04,
            paper,
        );
    }
    for (side, length) in sides(size) {
        // The brush is pressed at the start, and lifts and runs dry towards the end.
        let width = |x: f32| 0.44 - 0.2 * x / length + 0.035 * (x * 1.3).sin();
        let steps = || spaced(length + 0.8, 0.16).map(|x| x - 0.45);
        let mut stroke: Vec<_> =
            steps().map(|x| point(x, -width(x) + scatter.between(-0.018, 0.018))).collect();
        stroke.push(point(length + 0.56, -0.1));
        let inner: Vec<_> = steps().map(|x| point(x, scatter.between(-0.02, 0.015))).collect();
        stroke.extend(inner.into_iter().rev());
        sketch.fill(stroke, side, ink);
        sketch.disc(side.shift(-0.38, -0.22).stretch(0.8, 1.0), 0.25, ink);
        for _ in 0..(length * 1.6) as u32 {
            let x = length * scatter.between(0.02, 0.9).sqrt();
            let streak = side.shift(x, -width(x) * scatter.between(0.25, 0.95));
            let reach = scatter.between(0.5, 1.8).min(length - x + 0.5);
            sketch.fill(motifs::LEAF, streak.stretch(reach, 0.08), faint(paper, 0.75));
        }
    }
}

fn corners(sketch: &mut Sketch) {
    seal(sketch, at(sketch.size.x + 0.02, sketch.size.y + 0.02).scale(0.052));
}

/// The painter's seal, of side 10, carved with a coiled snake.
fn seal(sketch: &mut Sketch, corner: Transform) {
    sketch.line("M1 1H9V9H1z", corner, 2.0, CINNABAR);
    sketch.rect(corner.shift(1.0, 1.0), 8.0, 8.0, CINNABAR);
    sketch.line("M6.5 3.2V2H8V3.2H2V5.6H8V8H2", corner, 0.9, 0xfbeedb);
}

fn backdrop(sketch: &mut Sketch) {
    let (size, ink) = (sketch.size, ink(sketch));
    let [top, bottom] = sketch.pick([0xe9dfc6, 0xf1ead8], [0x0e1015, 0x171a21]);
    sketch.cover(fade(0.0, top, size.y, bottom));
    let height = (size.y * 0.42).min(46.0);
    let orb = at(size.x - 20.0, size.y - height * 1.36);
    if sketch.is_night {
        sketch.halo(orb, 26.0, faint(0xe8cf94, 0.2));
    }
    sketch.disc(orb, 8.0, sketch.pick(faint(0xd9503c, 0.85), 0xe8cf94));
    for (seed, rise, scale, strength) in
        [(11, 0.62, 0.9, 0.2), (4, 0.42, 0.85, 0.42), (6, 0.26, 0.36, 0.62)]
    {
        mountains(sketch, size.y - height * rise, height * scale, strength, seed);
    }
    for (x, y, span) in
        [(-13.0, -4.0, 2.0), (-8.0, -9.0, 1.6), (-19.0, -9.0, 1.3), (-3.0, 2.0, 1.4)]
    {
        sketch.fill(BIRD, orb.shift(x, y).scale(span), ink);
    }
    let mut scatter = Scatter::new(2);
    for _ in 0..(size.x / 5.0) as u32 {
        let wave = scatter.place(size.x, size.y - 12.0, size.y - 1.0);
        sketch.fill(motifs::LEAF, wave.stretch(scatter.between(5.0, 14.0), 0.7), faint(ink, 0.3));
    }
    let dark = sketch.pick(0x1f2226, 0xcdb074);
    boat(sketch, at(size.x - if size.y > size.x { 36.0 } else { 16.0 }, size.y - 9.0), dark);
    bamboo(
        sketch,
        at(9.0, size.y + 3.0).rotate(7.0).scale(0.9),
        4,
        faint(dark, 0.4),
        faint(dark, 0.45),
    );
    bamboo(sketch, at(3.5, size.y + 2.0).rotate(-1.0), 5, faint(dark, 0.8), faint(dark, 0.9));
    plum(sketch, at(0.0, 7.0).rotate(-6.0), dark, &[CINNABAR, 0xe0604f]);
}

/// A range that is darkest at its peaks and lost in mist at its foot.
fn mountains(sketch: &mut Sketch, foot: f32, height: f32, strength: f32, seed: u32) {
    let (ink, mist) = (ink(sketch), sketch.pick(0xefe7d3, 0x14171d));
    // A low range is drawn out sideways, into gentle hills.
    let spread = (40.0 / height).max(1.0);
    let (ridge, origin) =
        (ridge(sketch.size.x / spread, foot, height, seed), at(0.0, 0.0).stretch(spread, 1.0));
    sketch.fill(ridge.clone(), origin, fade(foot - height * 0.4, mist, foot, faint(mist, 0.0)));
    // Each wash starts lower than the last, which leaves folds in the slopes.
    for (drop, lean) in [(0.0, 0.0), (0.1, 1.6), (0.24, -2.0)] {
        let fold = ridge.iter().map(|at| point(at.x + lean, (at.y + height * drop).min(foot)));
        let wash =
            fade(foot - height, faint(ink, strength * (1.0 - 2.5 * drop)), foot, faint(ink, 0.0));
        sketch.fill(fold.collect::<Vec<_>>(), origin, wash);
    }
    let mut scatter = Scatter::new(seed);
    for spot in ridge.iter().filter(|spot| spot.y < foot - height * 0.55) {
        if scatter.one_in(5) {
            let moss = at(spot.x * spread, spot.y + scatter.between(-0.2, 1.2)).stretch(1.0, 0.55);
            sketch.disc(moss, scatter.between(0.4, 0.9), faint(ink, strength));
        }
    }
}

/// The outline of steep, round-topped peaks, up to `height` above `foot`.
fn ridge(width: f32, foot: f32, height: f32, seed: u32) -> Vec<Point> {
    let mut scatter = Scatter::new(seed);
    let peaks: Vec<_> = spaced(width, height * 0.5)
        .map(|x| {
            (
                x + height * scatter.between(-0.2, 0.2),
                scatter.between(0.4, 1.0),
                scatter.between(0.2, 0.34),
            )
        })
        .collect();
    let skyline = (0..=240).map(|step| {
        let x = width * step as f32 / 240.0;
        let rise = |&(middle, top, spread): &(f32, f32, f32)| {
            top / (1.0 + ((x - middle) / height / spread).powi(2))
        };
        let crags = 0.018 * (x / height * 41.0).sin() * (x / height * 17.0).sin();
        point(x, foot - height * (peaks.iter().map(rise).fold(0.0, f32::max) * 0.98 + crags))
    });
    skyline.chain([point(width, foot), point(0.0, foot)]).collect()
}

/// A sampan, with a fisherman in a straw hat.
fn boat(sketch: &mut Sketch, place: Transform, ink: Colour) {
    sketch.fill("M-11-2.2Q-2 0 11-2.6Q8 1 0 1T-11-2.2", place, ink);
    sketch.fill("M0-.9Q0-5 3.5-5T7.5-1.6", place, faint(ink, 0.6));
    sketch.fill("M-7-1.2Q-7-4.5-5.5-4.8Q-3.5-4.3-3.3-.9M-8-4.5-5.5-6.5-3-4.7z", place, ink);
    sketch.line("M-6.5-2.8Q-12-8-17-8V0", place, 0.16, ink);
    sketch.fill(motifs::LEAF, place.shift(-9.0, 2.2).stretch(18.0, 3.0), faint(ink, 0.18));
}
