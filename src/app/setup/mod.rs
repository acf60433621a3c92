//! What is chosen before a run, and stays the same when it is restarted.

mod arena;
pub mod daily;
mod date;
pub mod journey;
pub mod names;
mod rule_change;

pub use arena::{Arena, is_arena};
pub use date::Date;
pub use rule_change::{Field, RuleChange, offered_twists};

use std::rc::Rc;

use crate::engine::options::{Key, OptionError};
use crate::engine::{Level, MAX_SNAKES, Match, Options, Pace, Replay, Rules};
use crate::pilot::Skill;

pub const ROUNDS_TO_WIN: u32 = 3;

/// Who can take a seat: a person, or the computer. Codes store the index in this list.
pub const DRIVERS: [Option<Skill>; 4] =
    [None, Some(Skill::Easy), Some(Skill::Fair), Some(Skill::Best)];

/// Whether these rules make a puzzle: a level with a goal, played turn by turn.
pub fn is_puzzle(rules: &Rules) -> bool {
    rules.pace == Pace::Turns && rules.level.is_some() && rules.aim().foods.is_some()
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub rules: Rules,
    /// Without one, each run has a fresh seed.
    pub seed: Option<u32>,
    pub drivers: [Option<Skill>; MAX_SNAKES],
    /// The date whose daily game this is.
    pub day: Option<Date>,
    /// A try from the editor, which is neither saved nor recorded.
    pub is_trial: bool,
    pub ghost: Option<Rc<Replay>>,
    /// Rounds won so far in a match.
    pub wins: [u32; MAX_SNAKES],
}

impl Setup {
    /// The rivals that a level brings are the computer, since whoever opens it may be alone.
    pub fn new(options: &Options) -> Result<Self, OptionError> {
        let mut setup = Self::with_rules(options.rules()?, options.seed());
        if setup.is_versus() && options.level.is_some() && options.get(Key::Players).is_none() {
            setup.drivers[1..].fill(Some(Skill::Fair));
        }
        Ok(setup)
    }

    /// For options that are known to fit together.
    pub fn known(options: &Options) -> Self {
        Self::new(options).expect("the options were checked")
    }

    pub fn with_rules(rules: Rules, seed: Option<u32>) -> Self {
        Self {
            drivers: std::array::from_fn(|seat| rules.rivals.filter(|_| seat > 0)),
            rules,
            seed,
            day: None,
            is_trial: false,
            ghost: None,
            wins: [0; MAX_SNAKES],
        }
    }

    /// The same game as a replay, against its ghost.
    pub fn race(ghost: Rc<Replay>, today: Date) -> Self {
        let game = Self::same_game(&ghost, today);
        Self { ghost: Some(ghost), ..game }
    }

    /// The rules, seed and day of a run.
    pub fn same_game(replay: &Replay, today: Date) -> Self {
        let game = Self::with_rules(replay.rules.clone(), Some(replay.seed));
        Self { day: daily::date_of(replay, today), ..game }
    }

    pub fn daily(day: Date) -> Self {
        let mut setup = Self::known(&daily::options(day));
        setup.day = Some(day);
        setup
    }

    pub fn level(level: Level) -> Result<Self, OptionError> {
        Self::new(&level.into_options())
    }

    pub fn is_versus(&self) -> bool {
        self.rules.players > 1 && !self.is_arena()
    }

    pub fn is_arena(&self) -> bool {
        is_arena(&self.rules)
    }

    /// A timed match is one long round.
    pub fn rounds_to_win(&self) -> u32 {
        if self.rules.match_kind == Match::Timed { 1 } else { ROUNDS_TO_WIN }
    }

    pub fn seats_of_people(&self) -> impl Iterator<Item = usize> {
        (0..self.rules.players).filter(|&seat| self.drivers[seat].is_none())
    }

    /// How many seats people steer.
    pub fn people(&self) -> usize {
        self.seats_of_people().count()
    }

    /// The seat that has won the match.
    pub fn champion(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= self.rounds_to_win())
    }

    /// Whether a run under `other` is the game that this setup asks for.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let players = self.rules.players;
        (&self.rules, self.seed, self.day) == (&other.rules, other.seed, other.day)
            && self.drivers[..players] == other.drivers[..players]
    }
}
