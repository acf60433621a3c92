//! Colours, and what a look says about them.

use super::wall::WallStyle;

/// `0xRRGGBB`. A top byte, if any, says how much shows through it.
pub type Colour = u32;

/// A colour `parts` sixteenths of the way to another.
pub fn mix(from: Colour, to: Colour, parts: u32) -> Colour {
    let channels = |mask: u32| (((from & mask) * (16 - parts) + (to & mask) * parts) / 16) & mask;
    channels(0xff00ff) | channels(0x00ff00)
}

/// A colour that lets some of what is beneath show through.
pub const fn faint(colour: Colour, opacity: f32) -> Colour {
    (((1.0 - opacity) * 255.0) as u32) << 24 | colour
}

/// A colour as it looks under a coloured light.
pub fn multiply(colour: Colour, light: Colour) -> Colour {
    let (colour, light) = (colour.to_be_bytes(), (light | 0xff00_0000).to_be_bytes());
    let channel = |index: usize| (u32::from(colour[index]) * u32::from(light[index]) / 255) as u8;
    u32::from_be_bytes(std::array::from_fn(channel))
}

/// The contrast ratio of WCAG 2, from 1 to 21.
pub fn contrast(a: Colour, b: Colour) -> f32 {
    let (a, b) = (luminance(a) + 0.05, luminance(b) + 0.05);
    a.max(b) / a.min(b)
}

fn luminance(colour: Colour) -> f32 {
    let [_, red, green, blue] = colour.to_be_bytes().map(|channel| {
        let value = f32::from(channel) / 255.0;
        if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

pub fn is_dark(colour: Colour) -> bool {
    let [_, red, green, blue] = colour.to_be_bytes().map(u32::from);
    3 * red + 6 * green + blue < 800
}

/// What a snake is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Smooth,
    Beads,
    Blocks,
}

#[derive(Clone, Copy)]
pub enum Pattern {
    Plain,
    Chequered(Colour),
    Ruled(Colour),
}

pub struct Palette {
    pub form: Form,
    pub floor: Colour,
    pub pattern: Pattern,
    pub border: Colour,
    /// The border's width, in cells.
    pub border_width: f32,
    /// Without a style, walls are drawn like any other item.
    pub walls: Option<WallStyle>,
    pub head: Colour,
    pub body: Colour,
    pub food: Colour,
    /// Whether food is a bead or a block like the snake's, rather than an apple.
    pub plain_food: bool,
    pub rivals: [Colour; 3],
    pub inks: &'static Inks,
}

impl Palette {
    /// The colours that a whole cell of floor can have.
    pub fn floor_tones(&self) -> [Colour; 2] {
        match self.pattern {
            Pattern::Chequered(other) => [self.floor, other],
            Pattern::Plain | Pattern::Ruled(_) => [self.floor; 2],
        }
    }
}

/// The colours that items ask for by purpose.
pub struct Inks {
    pub leaf: Colour,
    pub wall: Colour,
    pub stone: Colour,
    pub gold: Colour,
    pub magic: Colour,
    pub danger: Colour,
    pub dark: Colour,
    pub light: Colour,
}

pub static ON_LIGHT: Inks = Inks {
    leaf: 0x2f9e44,
    wall: 0xb5693c,
    stone: 0x98a2a8,
    gold: 0xffc021,
    magic: 0x8b46e0,
    danger: 0xf0501e,
    dark: 0x1c2b30,
    light: 0xffffff,
};

pub static ON_DARK: Inks = Inks {
    leaf: 0x69db7c,
    wall: 0xb9784e,
    stone: 0x909ca6,
    gold: 0xffd03b,
    magic: 0xb583ff,
    danger: 0xff6b3d,
    dark: 0x0a1014,
    light: 0xffffff,
};

/// What the worlds have in common by day.
pub const DAY: Palette = Palette {
    form: Form::Smooth,
    floor: 0xffffff,
    pattern: Pattern::Plain,
    border: 0x000000,
    border_width: 0.38,
    walls: None,
    head: 0x1a8fdb,
    body: 0x1a8fdb,
    food: 0xee3b3b,
    plain_food: false,
    rivals: [0xe8700a, 0xa35ce8, 0xe8539a],
    inks: &ON_LIGHT,
};

pub const NIGHT: Palette = Palette {
    head: 0x3ed598,
    body: 0x3ed598,
    food: 0xff5c5c,
    rivals: [0xffa94d, 0x74b3ff, 0xf783c4],
    inks: &ON_DARK,
    ..DAY
};
