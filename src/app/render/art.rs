//! Pictures as data: patches of colour, each with an SVG path, laid one over another.

use maud::{Markup, html};

use super::draw_list::DrawList;
use super::world::palette::mix;
use super::{ART_BOX, Colour, Transform};

/// How far an outline stands out from a snake, in cells.
pub const OUTLINE: f32 = 0.05;

pub const SHADOW: Colour = 0xdc000000;

pub const WHITE: Dye = Dye::Rgb(0xffffff);
pub const BLACK: Dye = Dye::Rgb(0x23202b);
pub const RED: Dye = Dye::Rgb(0xe5342a);
pub const GOLD: Dye = Dye::Rgb(0xffcf3a);
pub const BLUSH: Dye = Dye::Rgb(0xffa3b4);
pub const GLOSS: Dye = Dye::Rgb(0x38ffffff);

pub fn css_colour(colour: Colour) -> String {
    format!("#{:08x}", colour.rotate_left(8) ^ 0xff)
}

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

    /// The colour of a patch's line, and its width in a box that is `size` cells wide.
    pub fn line_of(&self, patch: &Patch, size: f32) -> Option<(Colour, f32)> {
        match patch.finish {
            Finish::Fill => None,
            // The fill covers the inner half. A small drawing gets a thinner one, to stay in its box.
            Finish::Outlined => {
                Some((self.colour(Dye::Edge), 2.0 * self.outline * ART_BOX / size.max(1.0)))
            }
            Finish::Line(width) => Some((self.colour(patch.dye), width)),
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
                list.art(patch.path, place, Some(width), colour);
            }
            if let Some(colour) = self.fill_of(patch) {
                list.art(patch.path, place, None, colour);
            }
        }
    }

    /// The same as the contents of an SVG, where the box is a cell wide.
    pub fn svg(&self, patches: &[Patch]) -> Markup {
        html! {
            @for patch in patches {
                @let line = self.line_of(patch, 1.0);
                path d=(patch.path)
                    fill=(self.fill_of(patch).map_or("none".to_owned(), css_colour))
                    stroke=(line.map_or("none".to_owned(), |(colour, _)| css_colour(colour)))
                    stroke-width=[line.map(|(_, width)| width)]
                    stroke-linecap="round" stroke-linejoin="round" paint-order="stroke" {}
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
