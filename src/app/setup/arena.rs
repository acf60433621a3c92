//! The arena: one person among the computer's snakes, who plays for a place in the ranking.

use super::Setup;
use crate::engine::options::Key;
use crate::engine::{Match, Options, Preset, Rules};
use crate::pilot::Skill;

/// Whether a match is an arena, rather than a game of versus.
pub fn is_arena(rules: &Rules) -> bool {
    rules.rivals.is_some()
}

/// One of the six arenas that the menus offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arena {
    pub kind: Match,
    pub rivals: Skill,
}

impl Arena {
    pub const KINDS: [Match; 2] = [Match::Timed, Match::Endless];

    /// Nothing if any other rule has been changed.
    pub fn of(rules: &Rules) -> Option<Self> {
        let arena = Self { kind: rules.match_kind, rivals: rules.rivals? };
        (Self::KINDS.contains(&arena.kind) && arena.setup().rules == *rules).then_some(arena)
    }

    pub fn setup(self) -> Setup {
        Setup::known(&Options::from_values(&[
            (Key::Preset, Preset::Arena as u32),
            (Key::Match, self.kind as u32),
            (Key::Rivals, self.rivals as u32),
        ]))
    }
}
