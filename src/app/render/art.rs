//! Pictures as data: patches of colour, each with an SVG path, laid one over another.

use super::draw_list::{ART_BOX, DrawList};
use super::world::palette::mix;
use super::{Colour, Transform};

/// How far an outline stands out from a snake, in cells.
pub const OUTLINE: f32 = 0.05;

pub const SHADOW: Colour = 0xdc000000;

pub const WHITE: Dye = Dye::Rgb(0xffffff);
pub const BLACK: Dye = Dye::Rgb(0x23202b);
pub const RED: Dye = Dye::Rgb(0xe5342a);
pub const GOLD: Dye = Dye::Rgb(0xffcf3a);
pub const BLUSH: Dye = Dye::Rgb(0xffa3b4);
pub const GLOSS: Dye = Dye::Rgb(0x38ffffff);

/// The colour of a patch. All but `Rgb` follow the colours of whatever is being drawn.
#[derive(Clone, Copy)]
pub enum Dye {
    Main,
    Pale,
    Deep,
    Head,
    Edge,
    Rgb(Colour),
}

/// What the dyes stand for on one snake or food.
#[derive(Clone, Copy)]
pub struct Dyes {
    pub main: Colour,
    pub head: Colour,
    pub edge: Colour,
    /// How far outlines stand out, in cells.
    pub outline: f32,
    /// A colour that everything is mixed with, and how many sixteenths of it.
    pub wash: (Colour, u32),
}

impl Dyes {
    pub fn colour(&self, dye: Dye) -> Colour {
        let colour = match dye {
            Dye::Main => self.main,
            Dye::Pale => mix(self.main, 0xffffff, 8),
            Dye::Deep => mix(self.main, self.edge, 4),
            Dye::Head => self.head,
            Dye::Edge => self.edge,
            Dye::Rgb(colour) => colour,
        };
        colour & 0xff00_0000 | mix(colour, self.wash.0, self.wash.1)
    }

    /// The colour and width, in cells, of the line that a patch of some size is drawn with.
    pub fn line_of(&self, patch: &Patch, size: f32) -> Option<(Colour, f32)> {
        match patch.finish {
            Finish::Fill => None,
            // The fill covers the inner half.
            Finish::Outlined => Some((self.colour(Dye::Edge), 2.0 * self.outline)),
            Finish::Line(width) => Some((self.colour(patch.dye), width * size / ART_BOX)),
        }
    }

    pub fn fill_of(&self, patch: &Patch) -> Option<Colour> {
        (!matches!(patch.finish, Finish::Line(_))).then(|| self.colour(patch.dye))
    }

    /// Draws patches whose paths lie in the box of `place`.
    pub fn draw(&self, list: &mut DrawList, patches: &[Patch], place: Transform) {
        let size = place.x.length();
        for patch in patches {
            if let Some((colour, width)) = self.line_of(patch, size) {
                // A small drawing has a thin outline, which keeps it inside its box.
                let width = width * ART_BOX / size.max(1.0);
                let width = if let Finish::Line(own) = patch.finish { own } else { width };
                list.art(patch.path, place, Some(width), colour);
            }
            if let Some(colour) = self.fill_of(patch) {
                list.art(patch.path, place, None, colour);
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Finish {
    Fill,
    Outlined,
    /// Its width, where the box is 24 wide.
    Line(f32),
}

pub struct Patch {
    pub path: &'static str,
    dye: Dye,
    finish: Finish,
}

pub const fn fill(dye: Dye, path: &'static str) -> Patch {
    Patch { path, dye, finish: Finish::Fill }
}

pub const fn outlined(dye: Dye, path: &'static str) -> Patch {
    Patch { path, dye, finish: Finish::Outlined }
}

pub const fn line(dye: Dye, width: f32, path: &'static str) -> Patch {
    Patch { path, dye, finish: Finish::Line(width) }
}

/// Patches that face right, and keep to the circle inside a 24 by 24 box.
pub struct Drawing {
    /// The width of the box, in cells.
    pub size: f32,
    pub patches: &'static [Patch],
}

impl Drawing {
    pub const NONE: Self = Self { size: 0.0, patches: &[] };

    /// At full size, the sides of `place` are a cell long.
    pub fn draw(&self, list: &mut DrawList, dyes: &Dyes, place: Transform) {
        dyes.draw(list, self.patches, place.scale(self.size));
    }
}
