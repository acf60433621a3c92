//! The bests under one set of rules. Records merge in any order, and merging never lowers one.

use super::vault::Key;
use crate::app::date::Date;
use crate::engine::code::{CodeError, Kind, Reader, Writer};
use crate::engine::{Game, MILESTONES, Outcome, Replay, Rules};

const RECENT_RUNS: usize = 30;

/// The places in [`Record::fewest`] after those for the times to the [`MILESTONES`].
pub const TIME_TO_WIN: usize = MILESTONES.len();
const STEPS_TO_WIN: usize = TIME_TO_WIN + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Milliseconds since 1970.
    pub when: u64,
    pub score: u64,
    pub steps: u64,
    /// Its replay, which may since have made room for something else.
    pub replay: Key,
}

impl Attempt {
    fn beats(self, other: Self) -> bool {
        (self.score, other.steps, other.when) > (other.score, self.steps, self.when)
    }

    fn write(self, out: &mut Writer) {
        for number in [self.when, self.score, self.steps, self.replay.id] {
            out.number(number);
        }
    }

    fn read(input: &mut Reader) -> Result<Self, CodeError> {
        Ok(Self {
            when: input.number()?,
            score: input.number()?,
            steps: input.number()?,
            replay: Key { kind: Replay::KIND, id: input.number()? },
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub rules: Rules,
    /// Each daily game has a record of its own.
    pub day: Option<Date>,
    /// Whether that daily game was played on its own day.
    pub was_on_time: bool,
    pub best: Attempt,
    pub fewest: [Option<u64>; STEPS_TO_WIN + 1],
    /// Newest first.
    pub recent: Vec<Attempt>,
    /// Runs played on each visit, in order of visit. One total could not be merged.
    tallies: Vec<(u64, u64)>,
    /// Equal for records that are to be merged.
    pub(super) subject: String,
}

pub(super) fn subject(rules: &Rules, day: Option<Date>) -> String {
    format!("{}:{}", rules.identity(), Date::to_number(day))
}

impl Record {
    pub const KIND: Kind = Kind(b'B');

    /// The record that one run would make.
    pub(super) fn of_run(game: &Game, day: Option<Date>, attempt: Attempt) -> Self {
        let mut fewest = [None; STEPS_TO_WIN + 1];
        fewest[..TIME_TO_WIN].copy_from_slice(&game.splits());
        if matches!(game.outcome(), Some(Outcome::Won { .. })) {
            (fewest[TIME_TO_WIN], fewest[STEPS_TO_WIN]) =
                (Some(game.elapsed()), Some(attempt.steps));
        }
        Self {
            rules: game.rules().clone(),
            day,
            was_on_time: false,
            best: attempt,
            fewest,
            recent: vec![attempt],
            tallies: Vec::new(),
            subject: subject(game.rules(), day),
        }
    }

    pub fn attempts(&self) -> u64 {
        self.tallies.iter().fold(0, |sum, tally| sum.saturating_add(tally.1))
    }

    pub fn last_played(&self) -> u64 {
        self.recent.first().unwrap_or(&self.best).when
    }

    /// The fewest steps in which a run has been won.
    pub fn fewest_steps(&self) -> Option<u32> {
        self.fewest[STEPS_TO_WIN].map(|steps| steps as u32)
    }

    pub(super) fn runs(&self) -> impl Iterator<Item = &Attempt> {
        self.recent.iter().chain([&self.best])
    }

    pub(super) fn tally(&mut self, visit: u64) -> &mut u64 {
        let place = self.tallies.partition_point(|tally| tally.0 < visit);
        if self.tallies.get(place).is_none_or(|tally| tally.0 != visit) {
            self.tallies.insert(place, (visit, 0));
        }
        &mut self.tallies[place].1
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.was_on_time |= other.was_on_time;
        if other.best.beats(self.best) {
            self.best = other.best;
        }
        for (mine, theirs) in self.fewest.iter_mut().zip(other.fewest) {
            if theirs.is_some_and(|theirs| mine.is_none_or(|mine| theirs < mine)) {
                *mine = theirs;
            }
        }
        for &(visit, runs) in &other.tallies {
            let tally = self.tally(visit);
            *tally = runs.max(*tally);
        }
        for attempt in &other.recent {
            if !self.recent.contains(attempt) {
                let place = self.recent.partition_point(|newer| newer.when >= attempt.when);
                self.recent.insert(place, *attempt);
            }
        }
        self.recent.truncate(RECENT_RUNS);
    }

    pub(super) fn code(&self) -> String {
        let mut out = Writer::default();
        self.rules.write(&mut out);
        out.number(Date::to_number(self.day));
        out.flag(self.was_on_time);
        out.optionals(&self.fewest);
        self.best.write(&mut out);
        out.number(self.recent.len() as u64);
        self.recent.iter().for_each(|attempt| attempt.write(&mut out));
        for &(visit, runs) in &self.tallies {
            out.number(visit);
            out.number(runs);
        }
        out.seal(Self::KIND)
    }

    pub(super) fn read(input: &mut Reader) -> Result<Self, CodeError> {
        let (rules, day, was_on_time) = (Rules::read(input)?, Date::read(input)?, input.flag()?);
        let mut fewest = [None; STEPS_TO_WIN + 1];
        input.optionals(&mut fewest)?;
        let best = Attempt::read(input)?;
        let mut recent = Vec::new();
        for _ in 0..input.up_to(RECENT_RUNS as u32)? {
            recent.push(Attempt::read(input)?);
        }
        let mut tallies: Vec<(u64, u64)> = Vec::new();
        while !input.is_done() {
            let tally = (input.number()?, input.up_to(u32::MAX)?.into());
            if tallies.last().is_some_and(|last| last.0 >= tally.0) {
                return Err(CodeError::Damaged);
            }
            tallies.push(tally);
        }
        let subject = subject(&rules, day);
        Ok(Self { rules, day, was_on_time, best, fewest, recent, tallies, subject })
    }
}
