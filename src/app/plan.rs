//! What is chosen before a run, and stays the same when it is restarted.

use std::rc::Rc;

use super::daily;
use super::date::Date;
use super::notice::Notice;
use crate::engine::code::{CodeError, Reader, Writer};
use crate::engine::level::BUILT_IN;
use crate::engine::{Level, MAX_SNAKES, Options, Replay, Rules};
use crate::pilot::Skill;

pub const ROUNDS_TO_WIN: u32 = 3;

/// Who can take a seat: a person, or the computer. Codes store the place in this list.
pub const DRIVERS: [Option<Skill>; 4] =
    [None, Some(Skill::Easy), Some(Skill::Fair), Some(Skill::Best)];

#[derive(Debug)]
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
    pub ghost: Option<Rc<Replay>>,
    /// Rounds won so far in a match.
    pub wins: [u32; MAX_SNAKES],
}

impl Plan {
    pub fn new(options: &Options) -> Result<Box<Self>, Notice> {
        Ok(Self::with_rules(options.rules()?, options.seed()))
    }

    /// For options that are known to fit together.
    pub fn known(options: &Options) -> Box<Self> {
        Self::new(options).expect("the options were checked")
    }

    pub fn with_rules(rules: Rules, seed: Option<u32>) -> Box<Self> {
        Box::new(Self {
            rules,
            seed,
            drivers: [None; MAX_SNAKES],
            day: None,
            is_on_time: false,
            is_trial: false,
            ghost: None,
            wins: [0; MAX_SNAKES],
        })
    }

    /// The same game as a replay, against its ghost.
    pub fn race(ghost: Replay) -> Box<Self> {
        let mut plan = Self::with_rules(ghost.rules.clone(), Some(ghost.seed));
        plan.ghost = Some(Rc::new(ghost));
        plan
    }

    pub fn daily(day: Date) -> Box<Self> {
        let mut plan = Self::known(&daily::options(day));
        plan.day = Some(day);
        plan
    }

    pub fn level(level: Level) -> Result<Box<Self>, Notice> {
        Self::new(&level.into_options())
    }

    pub fn built_in(place: usize) -> Box<Self> {
        Self::known(&BUILT_IN[place].level().into_options())
    }

    /// The place in the list of the built-in level that this is.
    pub fn built_in_level(&self) -> Option<usize> {
        let level = self.rules.level.as_deref()?;
        BUILT_IN.iter().position(|built_in| built_in.level() == *level)
    }

    pub fn is_versus(&self) -> bool {
        self.rules.players > 1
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
        self.wins.iter().position(|&wins| wins >= ROUNDS_TO_WIN)
    }

    /// Whether a run under `other` is the game that this plan asks for.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let [mut mine, mut theirs] = [Writer::default(), Writer::default()];
        self.write_game(&mut mine);
        other.write_game(&mut theirs);
        mine == theirs
    }

    fn write_game(&self, out: &mut Writer) {
        self.rules.write(out);
        out.number(self.seed.map_or(0, |seed| u64::from(seed) + 1));
        out.number(Date::to_number(self.day));
        for driver in &self.drivers[..self.rules.players] {
            out.number(driver.map_or(0, |skill| skill as u64 + 1));
        }
    }

    /// Writes all but the ghost.
    pub fn write(&self, out: &mut Writer) {
        self.write_game(out);
        out.flag(self.is_on_time);
        self.wins.iter().for_each(|&wins| out.number(wins.into()));
    }

    pub fn read(input: &mut Reader) -> Result<Box<Self>, CodeError> {
        let mut plan = Self::with_rules(Rules::read(input)?, None);
        plan.seed = input.number()?.checked_sub(1).map(|seed| seed as u32);
        plan.day = Date::read(input)?;
        for seat in 0..plan.rules.players {
            plan.drivers[seat] = DRIVERS[input.up_to(DRIVERS.len() as u32 - 1)? as usize];
        }
        plan.is_on_time = input.flag()?;
        for wins in &mut plan.wins {
            *wins = input.up_to(ROUNDS_TO_WIN - 1)?;
        }
        Ok(plan)
    }
}
