//! Things that lie on a cell, and the ways to die.
//!
//! An item brings its own drawing as data, so that a twist needs only one file.

use crate::engine::{Dir, DirSet, Text, text};

/// What killed a snake.
#[derive(Debug, PartialEq, Eq)]
pub struct Cause {
    /// The `outcome` in the state object.
    pub name: &'static str,
    pub told: Text,
}

pub static EDGE: Cause = Cause { name: "edge", told: text!("Hit the edge", "撞到了边界") };
pub static OWN_BODY: Cause =
    Cause { name: "self", told: text!("Ran into its own body", "咬到了自己") };
pub static HIT_WALL: Cause = Cause { name: "wall", told: text!("Hit a wall", "撞到了墙") };
pub static RIVAL: Cause =
    Cause { name: "rival", told: text!("Ran into a rival", "撞到了对手") };

/// What an item means to a head that enters its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Food,
    /// Picked up, and worth a detour.
    Prize,
    /// Picked up, and better avoided.
    Trap,
    /// Kills, and stays long enough to shape the floor.
    Solid(&'static Cause),
    /// Kills, and is soon gone.
    Hazard(&'static Cause),
    /// Harmless for now, deadly soon.
    Warning,
    Harmless,
}

/// A colour by its purpose. Each theme chooses the real one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Food,
    Leaf,
    Wall,
    Stone,
    Gold,
    Magic,
    Danger,
    /// Outlines and details.
    Dark,
    /// Highlights.
    Light,
}

/// One layer of a drawing: an SVG path that stays inside a 24 by 24 box.
#[derive(Clone, Copy, Debug)]
pub enum Layer {
    Fill(Ink, &'static str),
    Line(Ink, &'static str),
}

/// A kind of thing. Each is a `static`, and is known by its address.
#[derive(Debug)]
pub struct Item {
    pub name: Text,
    /// The list that holds its cells in the state object, unless that is empty.
    pub field: &'static str,
    /// Its character in a text picture of the board.
    pub symbol: char,
    pub role: Role,
    pub art: &'static [Layer],
}

impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Item {
    #[inline]
    pub fn kills(&self) -> Option<&'static Cause> {
        match self.role {
            Role::Solid(cause) | Role::Hazard(cause) => Some(cause),
            _ => None,
        }
    }
}

/// An item as it lies on a cell, or as a mark on the floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub item: &'static Item,
    /// A number written on it, or 0: it ties a key to its lock, or counts down.
    pub tag: u8,
    /// The ways that it points, or the sides of the cell that it covers.
    pub dirs: DirSet,
}

impl Piece {
    /// The item with no number and no direction.
    pub fn of(item: &'static Item) -> Self {
        Self { item, tag: 0, dirs: DirSet::default() }
    }

    pub fn pointing(item: &'static Item, dir: Dir) -> Self {
        Self { dirs: DirSet::from_iter([dir]), ..Self::of(item) }
    }
}

pub static FOOD: Item = Item {
    name: text!("Food", "食物"),
    field: "food",
    symbol: '*',
    role: Role::Food,
    art: &[
        Layer::Fill(
            Ink::Food,
            "M12 7C6 3 1 8 2.5 14.5 4 21 8.5 24 12 22.5c3.5 1.5 8-1.5 9.5-8C23 8 18 3 12 7",
        ),
        Layer::Fill(Ink::Light, "M5 13q-.5-4 3-4.5 2 .5 0 1.5t-1.5 3q-1 1.5-1.5 0"),
        Layer::Fill(Ink::Dark, "M11.3 8q.2-3-1.8-5l1.5-1q2 2 1.7 6"),
        Layer::Fill(Ink::Leaf, "M12.5 5.5q1-6 7.5-4.5-1 6-7.5 4.5"),
    ],
};

/// What a snake sheds as it boosts, or turns into when it crashes.
pub static SCRAP: Item = Item {
    name: text!("Scrap", "碎食"),
    field: "food",
    symbol: '*',
    role: Role::Food,
    art: &[
        Layer::Fill(Ink::Gold, "M12 4a8 8 0 1 0 .01 0"),
        Layer::Fill(Ink::Light, "M9.5 7a2.5 2.5 0 1 0 .01 0"),
    ],
};

pub static WALL: Item = Item {
    name: text!("Wall", "墙"),
    field: "walls",
    symbol: '#',
    role: Role::Solid(&HIT_WALL),
    art: &[
        Layer::Fill(Ink::Dark, "M0 0h24v24H0"),
        Layer::Fill(
            Ink::Wall,
            "M0 .5h15.5v11H0m16.5-11H24v11h-7.5M0 12.5h3.5v11H0m4.5-11H24v11H4.5",
        ),
    ],
};

pub static WARP: Item = Item {
    name: text!("Warp", "通道"),
    field: "warps",
    symbol: '%',
    role: Role::Harmless,
    art: &[
        Layer::Fill(Ink::Magic, "M12 0l12 12-12 12L0 12"),
        Layer::Fill(Ink::Light, "m12 4 8 8-8 8-8-8"),
        Layer::Fill(Ink::Magic, "m12 7 5 5-5 5-5-5"),
    ],
};

/// A cell that is about to become deadly.
pub static WARNING: Item = Item {
    name: text!("Warning", "警告"),
    field: "warnings",
    symbol: '!',
    role: Role::Warning,
    art: &[Layer::Fill(
        Ink::Danger,
        "M0 6l6-6h3L0 9m0 9L18 0h3L0 21m6 3L24 6v3L9 24m9 0 6-6v3l-3 3",
    )],
};

/// Drawn over a food on each of the sides in its `dirs`. This is the top side.
pub static SHIELD: &[Layer] = &[
    Layer::Fill(
        Ink::Dark,
        "M1.2 3.8l3.4-3.4l3.8 1.8l3.6-2l3.6 2l3.8-1.8l3.4 3.4l-3.3 3.6q-7.5-1.2-15 0",
    ),
    Layer::Fill(
        Ink::Stone,
        "M2.4 3.8l2.4-2.4l3.6 1.7l3.6-1.9l3.6 1.9l3.6-1.7l2.4 2.4l-2.4 2.7q-7.2-1.2-14.4 0z",
    ),
    Layer::Fill(Ink::Light, "M4.8 4.3q7.2-.9 14.4 0l-.7 1.2q-6.5-.9-13 0"),
];
