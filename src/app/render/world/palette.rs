//! The colours and forms of each theme.

/// `0xRRGGBB`. A top byte, if any, says how much shows through it.
pub type Colour = u32;

/// A colour `parts` sixteenths of the way to another.
pub fn mix(from: Colour, to: Colour, parts: u32) -> Colour {
    let channels = |mask: u32| (((from & mask) * (16 - parts) + (to & mask) * parts) / 16) & mask;
    channels(0xff00ff) | channels(0x00ff00)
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
pub enum Floor {
    Plain,
    Chequered(Colour),
    Ruled(Colour),
}

pub struct Palette {
    pub form: Form,
    pub floor: Colour,
    pub pattern: Floor,
    pub border: Colour,
    /// The border's width, in cells.
    pub border_width: f32,
    pub head: Colour,
    pub body: Colour,
    pub food: Colour,
    /// Whether food is a bead or a block like the snake's, rather than an apple.
    pub plain_food: bool,
    pub rivals: [Colour; 3],
    pub inks: &'static Inks,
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

static ON_LIGHT: Inks = Inks {
    leaf: 0x2f9e44,
    wall: 0xb5693c,
    stone: 0x98a2a8,
    gold: 0xffc021,
    magic: 0x8b46e0,
    danger: 0xf0501e,
    dark: 0x1c2b30,
    light: 0xffffff,
};

static ON_DARK: Inks = Inks {
    leaf: 0x69db7c,
    wall: 0xb9784e,
    stone: 0x909ca6,
    gold: 0xffd03b,
    magic: 0xb583ff,
    danger: 0xff6b3d,
    dark: 0x0a1014,
    light: 0xffffff,
};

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
    form: Form::Smooth,
    floor: 0xc9e89b,
    pattern: Floor::Chequered(0xbfe18d),
    border: 0x3f7d4e,
    border_width: 0.35,
    head: 0x1c9fd6,
    body: 0x1c9fd6,
    food: 0xee3b3b,
    plain_food: false,
    rivals: [0xf58a1f, 0xa35ce8, 0xf06ba8],
    inks: &ON_LIGHT,
};

const DARK: Palette = Palette {
    floor: 0x1d3038,
    pattern: Floor::Chequered(0x213740),
    border: 0x487079,
    head: 0x3ed598,
    body: 0x3ed598,
    food: 0xff5c5c,
    rivals: [0xffa94d, 0x74b3ff, 0xf783c4],
    inks: &ON_DARK,
    ..LIGHT
};

/// In the order of [`super::Theme`].
pub static PALETTES: [Palette; 9] = [
    LIGHT,
    DARK,
    Palette {
        floor: 0x000000,
        pattern: Floor::Ruled(0x333333),
        border: 0xffffff,
        head: 0xffe600,
        body: 0xffe600,
        food: 0xff6060,
        rivals: [0x00e5ff, 0xff8cff, 0x7dff7d],
        ..DARK
    },
    Palette {
        form: Form::Blocks,
        floor: LCD[3],
        pattern: Floor::Ruled(0xaabe88),
        border: LCD[0],
        border_width: 0.25,
        head: LCD[0],
        body: LCD[0],
        food: LCD[0],
        plain_food: false,
        rivals: [LCD[1], LCD[0], LCD[1]],
        inks: &ON_LCD,
    },
    Palette {
        form: Form::Beads,
        plain_food: true,
        floor: 0x000000,
        pattern: Floor::Plain,
        border: 0x008c8c,
        head: 0xff00ff,
        body: 0xffff00,
        food: 0xff4400,
        rivals: [0x00e5ff, 0x5dff5d, 0xffffff],
        ..DARK
    },
    Palette {
        form: Form::Blocks,
        plain_food: true,
        floor: 0xffffff,
        pattern: Floor::Ruled(0xb9c0c8),
        border: 0x3b4652,
        border_width: 0.15,
        head: 0x173f8a,
        body: 0x3d7be0,
        ..LIGHT
    },
    Palette {
        form: Form::Blocks,
        plain_food: true,
        floor: 0xf1efe7,
        pattern: Floor::Plain,
        border: 0x2d2d2d,
        head: 0x222222,
        body: 0x555555,
        food: 0x1d9440,
        ..LIGHT
    },
    Palette {
        form: Form::Blocks,
        plain_food: true,
        floor: 0xfffdf8,
        pattern: Floor::Plain,
        border: 0x999999,
        border_width: 0.0,
        head: 0xe2607a,
        body: 0x4fa89b,
        food: 0xe08a00,
        rivals: [0x6c8fe0, 0xa57ad6, 0x8a9a3a],
        ..LIGHT
    },
    Palette {
        form: Form::Blocks,
        plain_food: true,
        floor: 0x10122b,
        pattern: Floor::Plain,
        border: 0x4d63ff,
        border_width: 0.8,
        head: 0xd6ffb0,
        body: 0x4be04b,
        food: 0xff2222,
        ..DARK
    },
];
