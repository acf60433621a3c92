//! One number of a replay's turns. `docs/formats.md` specifies the two layouts.

use crate::engine::code::{CodeError, Reader};
use crate::engine::{Dir, Rules};

/// What a match's number can stand for: the four directions, and then boost.
const KINDS: u64 = 5;

/// A turn, or a press or release of boost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Entry {
    /// How many steps had been taken when it was made.
    pub step: u64,
    pub seat: usize,
    /// With no direction, boost is pressed or released.
    pub dir: Option<Dir>,
}

impl Entry {
    /// The number that stands for this entry, after the one `before` it.
    pub fn number(self, before: Self, rules: &Rules) -> u64 {
        let kind = self.dir.map_or(KINDS - 1, |dir| dir as u64);
        if rules.has_scraps() {
            (self.slot(rules) - before.slot(rules)) * KINDS + kind
        } else {
            ((self.step - before.step) * rules.players as u64 + self.seat as u64) * 4 + kind
        }
    }

    pub fn read(input: &mut Reader, before: Self, rules: &Rules) -> Result<Self, CodeError> {
        let (number, players) = (input.number()?, rules.players as u64);
        let (slot, kind) = if rules.has_scraps() {
            (before.slot(rules) + number / KINDS, number % KINDS)
        } else {
            (before.step * players + number / 4, number % 4)
        };
        let dir = Dir::ALL.get(kind as usize).copied();
        Ok(Self { step: slot / players, seat: (slot % players) as usize, dir })
    }

    /// Each step has a slot for each seat. In a crowd the next entry is seldom many slots on, so
    /// counting in them keeps most numbers to one letter.
    pub fn slot(self, rules: &Rules) -> u64 {
        self.step * rules.players as u64 + self.seat as u64
    }
}
