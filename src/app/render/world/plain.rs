//! The themes that have a look of their own, and no world.

use super::palette::{Colour, Form, Inks, ON_DARK, ON_LIGHT, Palette, Pattern, faint};
use super::sketch::{Scatter, Sketch, fade, glow, spaced};
use crate::app::render::Theme;
use crate::app::render::point::point;
use crate::app::render::transform::at;

/// The four tones of a liquid-crystal screen.
const LCD: [Colour; 4] = [0x1d2814, 0x4d5e35, 0x7c9158, 0xb4c792];

static ON_LCD: Inks = Inks {
    leaf: LCD[0],
    wall: LCD[1],
    stone: LCD[2],
    gold: LCD[2],
    magic: LCD[1],
    danger: LCD[1],
    dark: LCD[0],
    light: LCD[3],
};

const LIGHT: Palette = Palette {
    form: Form::Blocks,
    floor: 0xffffff,
    pattern: Pattern::Plain,
    border: 0x000000,
    border_width: 0.35,
    walls: None,
    head: 0x000000,
    body: 0x000000,
    food: 0xee3b3b,
    plain_food: true,
    rivals: [0xf58a1f, 0xa35ce8, 0xf06ba8],
    inks: &ON_LIGHT,
};

const DARK: Palette =
    Palette { floor: 0x000000, rivals: [0xffa94d, 0x74b3ff, 0xf783c4], inks: &ON_DARK, ..LIGHT };

pub static CONTRAST: Palette = Palette {
    form: Form::Smooth,
    plain_food: false,
    pattern: Pattern::Ruled(0x333333),
    border: 0xffffff,
    head: 0xffe600,
    body: 0xffe600,
    food: 0xff6060,
    rivals: [0x00e5ff, 0xff8cff, 0x7dff7d],
    ..DARK
};

pub static HANDSET: Palette = Palette {
    floor: LCD[3],
    pattern: Pattern::Ruled(0xaabe88),
    border: LCD[0],
    border_width: 0.25,
    head: LCD[0],
    body: LCD[0],
    food: LCD[0],
    plain_food: false,
    rivals: [LCD[1], LCD[0], LCD[1]],
    inks: &ON_LCD,
    ..LIGHT
};

pub static NEON: Palette = Palette {
    form: Form::Beads,
    border: 0x008c8c,
    head: 0xff00ff,
    body: 0xffff00,
    food: 0xff4400,
    rivals: [0x00e5ff, 0x5dff5d, 0xffffff],
    ..DARK
};

pub static GRID: Palette = Palette {
    pattern: Pattern::Ruled(0xb9c0c8),
    border: 0x3b4652,
    border_width: 0.15,
    head: 0x173f8a,
    body: 0x3d7be0,
    ..LIGHT
};

pub static PIXEL: Palette = Palette {
    floor: 0xf1efe7,
    border: 0x2d2d2d,
    head: 0x222222,
    body: 0x555555,
    food: 0x1d9440,
    ..LIGHT
};

pub static GENTLE: Palette = Palette {
    floor: 0xfffdf8,
    border: 0x999999,
    border_width: 0.0,
    head: 0xe2607a,
    body: 0x4fa89b,
    food: 0xe08a00,
    rivals: [0x6c8fe0, 0xa57ad6, 0x8a9a3a],
    ..LIGHT
};

pub static ARCADE: Palette = Palette {
    floor: 0x10122b,
    border: 0x4d63ff,
    border_width: 0.8,
    head: 0xd6ffb0,
    body: 0x4be04b,
    food: 0xff2222,
    ..DARK
};

/// A quiet surround in the theme's own colours.
pub fn backdrop(sketch: &mut Sketch, theme: Theme) {
    let (size, border) = (sketch.size, sketch.palette.border);
    let [top, bottom] = match theme {
        Theme::Handset => [0xbccca2, 0xa3b587],
        Theme::Neon => [0x0b0d10, 0x06181b],
        Theme::Grid => [0xf1f5fa, 0xe2eaf4],
        Theme::Pixel => [0xe3e0d3, 0xd5d1c1],
        Theme::Gentle => [0xfdeee9, 0xe1f1ec],
        Theme::Arcade => [0x07081a, 0x24134d],
        Theme::Contrast | Theme::Light | Theme::Dark => [sketch.palette.floor; 2],
    };
    sketch.cover(fade(0.0, top, size.y, bottom));
    match theme {
        Theme::Neon => {
            sketch.cover(glow(size * 0.5, size.length() * 0.5, faint(border, 0.35)));
            rule(sketch, 12.0, faint(border, 0.25));
        }
        Theme::Grid => rule(sketch, 4.0, faint(0x3d7be0, 0.14)),
        Theme::Handset | Theme::Pixel => {
            for y in spaced(size.y, 5.0) {
                for x in spaced(size.x, 5.0) {
                    sketch.rect(at(x, y), 0.6, 0.6, faint(border, 0.12));
                }
            }
        }
        Theme::Gentle => {
            sketch.cover(glow(point(size.x, 0.0), 70.0, faint(0xffe3b8, 0.7)));
            sketch.cover(glow(point(0.0, size.y), 80.0, faint(0xd5dcff, 0.7)));
        }
        Theme::Arcade => {
            let mut scatter = Scatter::new(1);
            for _ in 0..90 {
                let (star, side) = (scatter.place(size.x, 0.0, size.y), scatter.among(&[0.4, 0.8]));
                sketch.rect(star, side, side, scatter.among(&[border, 0x9aa6ff, 0xff6ad5]));
            }
        }
        Theme::Contrast | Theme::Light | Theme::Dark => {}
    }
}

/// Squared paper.
fn rule(sketch: &mut Sketch, gap: f32, colour: Colour) {
    let size = sketch.size;
    for x in spaced(size.x, gap) {
        sketch.rect(at(x, 0.0), 0.2, size.y, colour);
    }
    for y in spaced(size.y, gap) {
        sketch.rect(at(0.0, y), size.x, 0.2, colour);
    }
}
