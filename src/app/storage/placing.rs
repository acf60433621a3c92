//! How the person did in an arena, besides the greatest length, which is the score.

use crate::app::setup::is_arena;
use crate::engine::code::{CodeError, Reader, Writer};
use crate::engine::{Game, Match, Standing};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Placing {
    /// From 1. A run that was given up has none. Nor has an endless one, since a lead after a few
    /// seconds is no win.
    pub rank: Option<u64>,
    pub kills: u64,
}

impl Placing {
    /// Nothing outside the arena.
    pub fn of(game: &Game) -> Option<Self> {
        is_arena(game.rules()).then(|| {
            let Standing { rank, kills, .. } = game.standing(0);
            let is_ranked = game.outcome().is_some() && game.rules().match_kind != Match::Endless;
            Self { rank: is_ranked.then_some(rank as u64), kills: kills.into() }
        })
    }

    /// The better rank and the more kills of the two.
    pub(super) fn merge(&mut self, other: Self) {
        self.rank = self.rank.into_iter().chain(other.rank).min();
        self.kills = self.kills.max(other.kills);
    }

    pub(super) fn write(self, out: &mut Writer) {
        out.number(self.rank.unwrap_or(0));
        out.number(self.kills);
    }

    pub(super) fn read(input: &mut Reader) -> Result<Self, CodeError> {
        Ok(Self { rank: Some(input.number()?).filter(|&rank| rank > 0), kills: input.number()? })
    }
}
