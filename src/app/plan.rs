//! What is chosen before a run, and stays the same when it is restarted.

use super::daily;
use super::date::Date;
use crate::engine::code::{CodeError, Reader, Writer};
use crate::engine::level::BUILT_IN;
use crate::engine::options::OptionError;
use crate::engine::{MAX_SNAKES, Options, Replay, Rules};
use crate::pilot::Skill;

pub const ROUNDS_TO_WIN: u32 = 3;

/// Who can take a seat: a person, or the computer. Codes store the place in this list.
pub const DRIVERS: [Option<Skill>; 4] =
    [None, Some(Skill::Easy), Some(Skill::Fair), Some(Skill::Best)];

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub rules: Rules,
    /// Without one, each run has a fresh seed.
    pub seed: Option<u32>,
    pub drivers: [Option<Skill>; MAX_SNAKES],
    /// The date whose daily game this is.
    pub day: Option<Date>,
    /// Whether the run began on that date.
    pub is_on_time: bool,
    /// A try from the editor, which is neither saved nor recorded.
    pub is_trial: bool,
    pub ghost: Option<Replay>,
    /// Rounds won so far in a match.
    pub wins: [u32; MAX_SNAKES],
}

impl Plan {
    pub fn new(options: &Options) -> Result<Self, OptionError> {
        Ok(Self::with_rules(options.rules()?, options.seed()))
    }

    fn with_rules(rules: Rules, seed: Option<u32>) -> Self {
        Self {
            rules,
            seed,
            drivers: [None; MAX_SNAKES],
            day: None,
            is_on_time: false,
            is_trial: false,
            ghost: None,
            wins: [0; MAX_SNAKES],
        }
    }

    /// The same game as a replay, against its ghost.
    pub fn race(ghost: Replay) -> Self {
        let plan = Self::with_rules(ghost.rules.clone(), Some(ghost.seed));
        Self { ghost: Some(ghost), ..plan }
    }

    pub fn daily(day: Date) -> Result<Self, OptionError> {
        Ok(Self { day: Some(day), ..Self::new(&daily::options(day))? })
    }

    /// The built-in level at this place in the list.
    pub fn level(place: usize) -> Option<Self> {
        Self::new(&BUILT_IN.get(place)?.level().into_options()).ok()
    }

    /// The place in the list of the built-in level that this is.
    pub fn built_in_level(&self) -> Option<usize> {
        let level = self.rules.level.as_deref()?;
        BUILT_IN.iter().position(|built_in| built_in.level() == *level)
    }

    pub fn is_versus(&self) -> bool {
        self.rules.players > 1
    }

    /// The seats that people steer.
    pub fn people(&self) -> Vec<usize> {
        (0..self.rules.players).filter(|&seat| self.drivers[seat].is_none()).collect()
    }

    /// The seat that has won the match.
    pub fn champion(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= ROUNDS_TO_WIN)
    }

    /// Whether a run under `other` is the game that this plan asks for.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let seats = ..self.rules.players;
        (self.seed, self.day) == (other.seed, other.day)
            && self.drivers[seats] == other.drivers[seats]
            && self.rules == other.rules
    }

    /// Writes the plan and the head of its run's replay, which has the rules and the seed.
    pub fn write(&self, replay: &Replay, out: &mut Writer) {
        out.number(self.seed.map_or(0, |seed| u64::from(seed) + 1));
        out.number(Date::to_number(self.day));
        out.flag(self.is_on_time);
        for (driver, wins) in self.drivers.into_iter().zip(self.wins) {
            out.number(DRIVERS.iter().position(|&known| known == driver).unwrap_or(0) as u64);
            out.number(wins.into());
        }
        replay.write_head(out);
    }

    /// Reads a plan, and gives the replay's head with it.
    pub fn read(mut input: Reader<'_>) -> Result<(Self, &str), CodeError> {
        let seed = input.number()?.checked_sub(1).map(|seed| seed as u32);
        let (day, is_on_time) = (Date::read(&mut input)?, input.flag()?);
        let (mut drivers, mut wins) = ([None; MAX_SNAKES], [0; MAX_SNAKES]);
        for seat in 0..MAX_SNAKES {
            drivers[seat] = DRIVERS[input.up_to(DRIVERS.len() as u32 - 1)? as usize];
            wins[seat] = input.up_to(ROUNDS_TO_WIN - 1)?;
        }
        let plan = Self::with_rules(Replay::read(input)?.rules, seed);
        Ok((Self { drivers, day, is_on_time, wins, ..plan }, input.0))
    }
}
