//! The bests under one set of rules. Records merge in any order, and merging never lowers one.

use super::entries::Id;
use crate::app::setup::Date;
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
    pub replay: Id,
}

impl Attempt {
    fn beats(self, other: Self) -> bool {
        (self.score, other.steps, other.when) > (other.score, self.steps, self.when)
    }

    fn write(self, out: &mut Writer) {
        out.number(self.when);
        out.number(self.score);
        out.number(self.steps);
        self.replay.write(out);
    }

    fn read(input: &mut Reader) -> Result<Self, CodeError> {
        Ok(Self {
            when: input.number()?,
            score: input.number()?,
            steps: input.number()?,
            replay: Id::read_of(Replay::KIND, input)?,
        })
    }
}

#[derive(Debug)]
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
    let mut subject = Writer::default();
    subject.number(Date::to_number(day));
    subject.into_text() + &rules.identity()
}

impl Record {
    pub const KIND: Kind = Kind(b'B');

    /// A record with nothing in it but a best.
    pub(super) fn new(rules: &Rules, day: Option<Date>, best: Attempt) -> Box<Self> {
        Box::new(Self {
            rules: rules.clone(),
            day,
            was_on_time: false,
            best,
            fewest: [None; STEPS_TO_WIN + 1],
            recent: Vec::new(),
            tallies: Vec::new(),
            subject: subject(rules, day),
        })
    }

    /// The record that one run would make.
    pub(super) fn of_run(game: &Game, day: Option<Date>, attempt: Attempt) -> Box<Self> {
        let mut record = Self::new(game.rules(), day, attempt);
        record.recent.insert(0, attempt);
        record.fewest[..TIME_TO_WIN].copy_from_slice(&game.splits());
        if matches!(game.outcome(), Some(Outcome::Won { .. })) {
            record.fewest[TIME_TO_WIN] = Some(game.elapsed());
            record.fewest[STEPS_TO_WIN] = Some(attempt.steps);
        }
        record
    }

    pub fn attempts(&self) -> u64 {
        self.tallies.iter().fold(0, |sum, tally| sum.saturating_add(tally.1))
    }

    /// The fewest steps in which a run has been won.
    pub fn fewest_steps(&self) -> Option<u32> {
        self.fewest[STEPS_TO_WIN].map(|steps| steps as u32)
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
        for (place, mine) in self.fewest.iter_mut().enumerate() {
            if other.fewest[place].unwrap_or(u64::MAX) < mine.unwrap_or(u64::MAX) {
                *mine = other.fewest[place];
            }
        }
        for &(visit, runs) in &other.tallies {
            let tally = self.tally(visit);
            *tally = runs.max(*tally);
        }
        for attempt in &other.recent {
            if !self.recent.contains(attempt) {
                let newer = self.recent.iter().take_while(|it| it.when >= attempt.when).count();
                self.recent.insert(newer, *attempt);
            }
        }
        self.recent.truncate(RECENT_RUNS);
    }

    pub(super) fn code(&self) -> String {
        let mut out = Writer::default();
        self.rules.write(&mut out);
        out.number(Date::to_number(self.day));
        self.best.write(&mut out);
        out.flag(self.was_on_time);
        out.optionals(&self.fewest);
        out.number(self.recent.len() as u64);
        self.recent.iter().for_each(|attempt| attempt.write(&mut out));
        for &(visit, runs) in &self.tallies {
            out.number(visit);
            out.number(runs);
        }
        out.seal(Self::KIND)
    }

    pub(super) fn read(input: &mut Reader) -> Result<Box<Self>, CodeError> {
        let mut record = Self::new(&Rules::read(input)?, Date::read(input)?, Attempt::read(input)?);
        record.was_on_time = input.flag()?;
        input.optionals(&mut record.fewest)?;
        for place in 0..input.up_to(RECENT_RUNS as u32)? {
            record.recent.insert(place as usize, Attempt::read(input)?);
        }
        while !input.is_done() {
            let visit = input.number()?;
            // In any other order, a long list would take quadratic time to read.
            if record.tallies.last().is_some_and(|last| last.0 >= visit) {
                return Err(CodeError::Damaged);
            }
            *record.tally(visit) = input.up_to(u32::MAX)?.into();
        }
        Ok(record)
    }
}
