//! Twists: rules that can be mixed freely. Each is one file, and the step knows none by name.
//!
//! `docs/adding-a-twist.md` walks through a new one.

mod bonus;
mod cross;
mod dark;
mod flip;
mod holes;
mod keys;
mod mines;
mod mirror;
mod partners;
mod poison;
mod portals;
mod rush;
mod statues;
mod walls;
mod wrap;

use std::fmt;

use super::item::{Item, Piece};
use super::{Board, Cell, Dice, Dir, MAX_SNAKES, Rules, Text};

/// Every twist, in the order in which their hooks run. Codes store a twist as its place here,
/// so a new one goes at the end.
pub static TWISTS: &[&Spec] = &[
    &wrap::SPEC,
    &cross::SPEC,
    &rush::SPEC,
    &bonus::SPEC,
    &walls::SPEC,
    &portals::SPEC,
    &holes::SPEC,
    &flip::SPEC,
    &keys::SPEC,
    &poison::SPEC,
    &mirror::SPEC,
    &mines::SPEC,
    &statues::SPEC,
    &dark::SPEC,
];

/// All that the rest of the game knows about a twist.
pub struct Spec {
    /// What the `twists` option calls it.
    pub name: &'static str,
    pub title: Text,
    pub blurb: Text,
    /// An SVG path, stroked, in a 24 by 24 box.
    pub icon: &'static str,
    /// What it can put on the board. Each gets a list in the state object.
    pub items: &'static [&'static Item],
    /// Whether it makes sense with rivals.
    pub versus: bool,
    /// Whether bodies have gaps that any head may cross, and so are drawn as beads.
    pub has_gaps: bool,
    /// Whether a snake that follows a closed tour is still sure to fill the board.
    pub keeps_tours: bool,
    /// Sets the twist up on a board that has its snakes, but no food yet.
    pub(crate) begin: fn(&mut Board, &Rules, Dice) -> Box<dyn Twist>,
}

/// A snake's head, and the piece that it has just taken off a cell.
#[derive(Clone, Copy)]
pub(crate) struct Pickup {
    pub snake: usize,
    pub cell: Cell,
    pub piece: Piece,
}

/// The places where a twist can act, in the order in which a step reaches them.
#[expect(unused_variables, reason = "the names document the hooks")]
pub(crate) trait Twist: BoxedClone + Send + Sync {
    /// Overrules where the snakes go next.
    fn steer(&self, board: &Board, dirs: &mut [Dir; MAX_SNAKES]) {}

    /// Whether a head may pass over a body on this cell: its `own`, or another snake's.
    fn lets_through(&self, cell: Cell, own: bool) -> bool {
        false
    }

    fn ate(&mut self, board: &mut Board, snake: usize) {}

    /// A head took a prize or a trap, perhaps another twist's.
    fn picked_up(&mut self, board: &mut Board, pickup: Pickup) {}

    /// Whether new food should go here. On a crowded board it may go here anyway.
    fn suits_food(&self, board: &Board, cell: Cell) -> bool {
        true
    }

    fn served(&mut self, board: &mut Board, cell: Cell) {}

    /// Runs last on every step, when all food is in place, and once before the first.
    fn settle(&mut self, board: &mut Board) {}

    /// The length of the next step, given what it would otherwise be.
    fn tick(&self, board: &Board, tick: u32) -> u32 {
        tick
    }

    /// In how many steps a cell turns deadly, if that has been announced.
    fn dooms(&self, board: &Board, cell: Cell) -> Option<u32> {
        None
    }

    /// How many steps from a head the light reaches, if it does not reach everywhere.
    fn light(&self, board: &Board) -> Option<u8> {
        None
    }

    /// Whether it has taken the steering away from this seat.
    fn dazes(&self, board: &Board, seat: usize) -> bool {
        false
    }

    /// A field for the state object.
    fn counter(&self, board: &Board) -> Option<(&'static str, u32)> {
        None
    }
}

/// Lets a game be cloned, twists and all.
pub(crate) trait BoxedClone {
    fn boxed_clone(&self) -> Box<dyn Twist>;
}

impl<T: Twist + Clone + 'static> BoxedClone for T {
    fn boxed_clone(&self) -> Box<dyn Twist> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Twist> {
    fn clone(&self) -> Self {
        self.as_ref().boxed_clone()
    }
}

/// A choice of twists: a bit for each place in [`TWISTS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TwistSet(u32);

impl TwistSet {
    pub const ALL: Self = Self((1 << TWISTS.len()) - 1);

    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub const fn bits(self) -> u32 {
        self.0
    }

    /// Reads `none`, or names with commas between.
    pub fn named(names: &str) -> Option<Self> {
        if names == "none" {
            return Some(Self(0));
        }
        let mut bits = 0;
        for name in names.split(',') {
            bits |= 1 << TWISTS.iter().position(|spec| spec.name == name)?;
        }
        Some(Self(bits))
    }

    pub const fn has(self, place: u32) -> bool {
        self.0 >> place & 1 == 1
    }

    /// Each twist in the set, with its place in [`TWISTS`].
    pub fn specs(self) -> impl Iterator<Item = (u32, &'static Spec)> {
        (0..).zip(TWISTS.iter().copied()).filter(move |&(place, _)| self.has(place))
    }

    /// Whether bodies have gaps that any head may cross.
    pub fn has_gaps(self) -> bool {
        self.specs().any(|(_, spec)| spec.has_gaps)
    }

    /// Those of these twists that make sense with rivals.
    pub fn for_versus(self) -> Self {
        Self(self.specs().fold(0, |bits, (place, spec)| bits | u32::from(spec.versus) << place))
    }
}

/// The set as the `twists` option takes it.
impl fmt::Display for TwistSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names: Vec<_> = self.specs().map(|(_, spec)| spec.name).collect();
        if names.is_empty() { f.write_str("none") } else { f.write_str(&names.join(", ")) }
    }
}
