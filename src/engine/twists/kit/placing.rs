//! What a level may place of a twist.

use super::hooks::Twist;
use crate::engine::item::{Item, Piece};
use crate::engine::{Board, Cell, DirSet, Grid, Text, text};

/// A twist's things, and how it plays on a level that places any.
pub struct Placing {
    pub things: &'static [&'static Thing],
    /// Takes the place of the twist's usual `begin`, and puts the things on the board. It gets no
    /// dice, so that placed things leave nothing to chance. The level may be unfinished.
    pub(in crate::engine) begin: fn(&mut Board, &Placed) -> Box<dyn Twist>,
}

/// A kind of thing that a level can hold. Each is a `static`, and is known by its address.
#[derive(Debug)]
pub struct Thing {
    pub name: Text,
    /// What a player needs to know of it.
    pub blurb: Text,
    pub item: &'static Item,
    /// Each way round that it can lie: its character in a level, and its directions. A character
    /// is ASCII and no small letter. Codes hold it, so it never changes.
    pub forms: &'static [(char, DirSet)],
    /// Whether it is drawn on the floor, and does not lie on it.
    pub is_mark: bool,
    /// Whether it is a food or holds one. A pair is one food.
    pub has_food: bool,
    pub pairing: Pairing,
}

impl Thing {
    /// A single item with no food in it, and the base for any other thing.
    pub(in crate::engine) const fn plain(
        item: &'static Item,
        forms: &'static [(char, DirSet)],
    ) -> Self {
        Self {
            name: item.name,
            blurb: text!("", ""),
            item,
            forms,
            is_mark: false,
            has_food: false,
            pairing: Pairing::Single,
        }
    }

    pub fn piece(&self, form: u8) -> Piece {
        Piece { dirs: self.forms[usize::from(form)].1, ..Piece::of(self.item) }
    }
}

impl PartialEq for Thing {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Thing {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pairing {
    Single,
    /// Two go together, wherever they lie.
    Apart,
    /// Each goes with the one to its right, or else with the one below.
    SideBySide,
}

/// The things of one twist on one level.
pub(crate) struct Placed {
    pub grid: Grid,
    /// In reading order.
    pub pieces: Vec<(Cell, Piece)>,
    /// Whether the `twists` option asks for the twist too.
    pub is_named: bool,
}

impl Placed {
    /// Where a thing lies, in reading order.
    pub fn cells(&self, thing: &Thing) -> Vec<Cell> {
        let all = self.pieces.iter().filter(|(_, piece)| piece.item == thing.item);
        all.map(|&(cell, _)| cell).collect()
    }

    /// Each of a thing's cells with its partner, if it has one. The partner is not listed again.
    pub fn pairs(&self, thing: &Thing) -> Vec<(Cell, Option<Cell>)> {
        let cells = self.cells(thing);
        if thing.pairing != Pairing::SideBySide {
            return cells.chunks(2).map(|pair| (pair[0], pair.get(1).copied())).collect();
        }
        let mut is_spare = vec![false; self.grid.area()];
        cells.iter().for_each(|&cell| is_spare[self.grid.index(cell)] = true);
        let mut take = |&cell: &Cell| std::mem::take(&mut is_spare[self.grid.index(cell)]);
        let mut pairs = Vec::new();
        for cell in cells {
            if take(&cell) {
                let beside = [(1, 0), (0, 1)].map(|offset| self.grid.shift(cell, offset));
                pairs.push((cell, beside.into_iter().flatten().find(&mut take)));
            }
        }
        pairs
    }
}

/// The number on the pair at `index` among `count`. A lone pair needs none.
pub(crate) fn pair_tag(index: usize, count: usize) -> u8 {
    if count > 1 { (index % 99) as u8 + 1 } else { 0 }
}
