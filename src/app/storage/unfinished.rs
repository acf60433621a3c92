//! One version of a run that has not ended. A saved run is an unfinished replay.
//!
//! Its turns are sealed into parts of a fixed size, which are written once. A save then writes
//! only this short entry, however long the run has grown.

use std::ops::Range;

use super::entry::Subject;
use super::id::Id;
use super::version::Version;
use super::{section, v1};
use crate::app::setup::{DRIVERS, Date, ROUNDS_TO_WIN, Setup};
use crate::engine::Replay;
use crate::engine::code::{CodeError, Kind, Reader, Writer};

pub(super) const PART: Kind = Kind(b'Q');
pub(super) const PART_LETTERS: usize = 4096;

#[derive(Clone, Debug)]
pub struct Unfinished {
    /// The same in all of its versions. Once this id has ended, none of them is listed.
    pub(super) id: u64,
    /// What it counts as in its record. It is `id`, unless the run went on after another tab had
    /// ended it.
    pub(super) attempt: u64,
    pub(super) version: Version,
    pub when: u64,
    /// Whether the player left it for the menu. If not, it comes back by itself.
    pub is_parked: bool,
    /// Whether it has already been played on after a pause.
    pub(super) was_paused: bool,
    pub score: u64,
    /// Without its ghost, which [`super::Storage::load`] fetches.
    pub setup: Setup,
    /// The part that holds the ghost's code.
    pub(super) ghost: Option<Id>,
    pub(super) parts: Vec<Id>,
    /// Its replay with no turns.
    pub(super) head: Replay,
    /// The turns that are in no part.
    pub(super) last_turns: String,
}

impl Unfinished {
    pub const KIND: Kind = Kind(b'V');

    /// What [`super::Storage::load`] takes.
    pub fn key(&self) -> u64 {
        self.version.id
    }

    /// The range of ids that holds only this run.
    pub(super) fn ids(&self) -> Range<u64> {
        self.id..self.id + 1
    }

    pub(super) fn subject(&self) -> Subject {
        Subject::Run(self.id, self.key())
    }

    pub fn is_race(&self) -> bool {
        self.ghost.is_some()
    }

    pub fn steps(&self) -> u32 {
        self.head.steps
    }

    /// Whether this is a later version than another of the same run.
    pub(super) fn follows(&self, other: &Self) -> bool {
        // Version 1.0 kept no history, so the longer of two is taken for the newer.
        let outlasts = self.steps() > other.steps() && self.when > other.when;
        self.version.follows(other.key()) || (v1::is_made_up(other.key()) && outlasts)
    }

    pub(super) fn stands_at(&self, setup: &Setup, replay: &Replay) -> bool {
        let position = |setup, replay| {
            let mut out = Writer::default();
            write_position(setup, replay, &mut out);
            out
        };
        position(&self.setup, &self.head) == position(setup, replay)
    }

    /// Whether the two were played alike, though perhaps apart.
    pub(super) fn is_twin(&self, other: &Self) -> bool {
        (&self.parts, &self.last_turns) == (&other.parts, &other.last_turns)
            && self.stands_at(&other.setup, &other.head)
    }

    /// Two entries for one version differ only in whether the run is parked.
    pub(super) fn merge(&mut self, other: &Self) {
        if (other.when, other.is_parked) > (self.when, self.is_parked) {
            *self = other.clone();
        }
    }

    pub(super) fn code(&self) -> String {
        let mut out = Writer::default();
        out.number(self.id);
        out.optionals(&[(self.attempt != self.id).then_some(self.attempt)]);
        self.version.write(&mut out);
        out.number(self.when);
        out.flag(self.is_parked);
        out.flag(self.was_paused);
        out.number(self.score);
        out.flag(self.ghost.is_some());
        out.number(self.parts.len() as u64);
        self.ghost.iter().chain(&self.parts).for_each(|part| part.write(&mut out));
        write_position(&self.setup, &self.head, &mut out);
        out.numbers(&self.last_turns);
        out.seal(Self::KIND)
    }

    pub(super) fn read(input: &mut Reader) -> Result<Self, CodeError> {
        let (id, mut attempt) = (input.number()?, [None]);
        input.optionals(&mut attempt)?;
        let version = Version::read(input)?;
        let (when, is_parked) = (input.number()?, input.flag()?);
        let (was_paused, score) = (input.flag()?, input.number()?);
        let (has_ghost, part_count) = (input.flag()?, input.number()?);
        let mut part = || Id::read(&[PART, v1::PART], input);
        let ghost = has_ghost.then(&mut part).transpose()?;
        let parts = (0..part_count).map(|_| part()).collect::<Result<_, _>>()?;
        let (setup, head) = read_position(input)?;
        let (attempt, last_turns) = (attempt[0].unwrap_or(id), input.0.to_owned());
        Ok(Self {
            id,
            attempt,
            version,
            when,
            is_parked,
            was_paused,
            score,
            setup,
            ghost,
            parts,
            head,
            last_turns,
        })
    }
}

pub(super) fn without_turns(replay: &Replay) -> Replay {
    let mut head = Writer::default();
    replay.write_head(&mut head);
    Replay::read(Reader(head.as_str())).expect("a replay needs no turns")
}

/// Writes all that tells one moment of a run from the next.
fn write_position(setup: &Setup, replay: &Replay, out: &mut Writer) {
    let mut head = Writer::default();
    replay.write_head(&mut head);
    section::write(head.as_str(), out);
    out.number(Date::to_number(setup.day));
    out.optionals(&[setup.seed.map(u64::from)]);
    for seat in 0..setup.rules.players {
        let driver = DRIVERS.iter().position(|&driver| driver == setup.drivers[seat]);
        out.number(driver.unwrap_or(0) as u64);
        out.number(setup.wins[seat].into());
    }
}

fn read_position(input: &mut Reader) -> Result<(Setup, Replay), CodeError> {
    let head = Replay::read(section::read(input)?)?;
    let (day, mut seed) = (Date::read(input)?, [None]);
    input.optionals(&mut seed)?;
    let mut setup = Setup::with_rules(head.rules.clone(), seed[0].map(|seed| seed as u32));
    setup.day = day;
    for seat in 0..setup.rules.players {
        setup.drivers[seat] = *DRIVERS.get(input.number()? as usize).ok_or(CodeError::Newer)?;
        setup.wins[seat] = input.up_to(ROUNDS_TO_WIN - 1)?;
    }
    Ok((setup, head))
}
