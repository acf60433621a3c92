//! The bests under one set of rules. Merging never lowers one, and counts no run twice.

use std::cmp::Reverse;

use super::entry::Subject;
use super::id::Id;
use super::number_set::NumberSet;
use super::v1::Carried;
use super::writing::Worth;
use crate::app::setup::Date;
use crate::engine::code::{CodeError, Kind, Reader, Writer};
use crate::engine::{Game, MILESTONES, Replay, Rules};

pub(super) const RECENT_RUNS: usize = 30;

/// The indices in [`Record::fewest`] after those for the times to the [`MILESTONES`].
pub const TIME_TO_WIN: usize = MILESTONES.len();
pub(super) const STEPS_TO_WIN: usize = TIME_TO_WIN + 1;
pub(super) const MARKS: usize = STEPS_TO_WIN + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Milliseconds since 1970.
    pub when: u64,
    pub score: u64,
    pub steps: u64,
    /// Its replay, which may since have made room for something else.
    pub replay: Id,
    /// Version 1.0 gave its runs no id.
    pub(super) run: Option<u64>,
}

impl Attempt {
    /// The higher score is the better, then the quicker, then the earlier.
    fn merit(self) -> impl Ord {
        (self.score, Reverse((self.steps, self.when)), self.replay, self.run)
    }

    fn is_same_run(self, other: Self) -> bool {
        self == other || (self.run.is_some() && self.run == other.run)
    }

    /// `base` is a run id near its own. The difference is shorter to write.
    fn write(self, base: u64, out: &mut Writer) {
        out.number(self.when);
        out.number(self.score);
        out.number(self.steps);
        self.replay.write(out);
        out.optionals(&[self.run.map(|run| run ^ base)]);
    }

    fn read(base: u64, input: &mut Reader) -> Result<Self, CodeError> {
        let (attempt, mut run) = (Self::read_without_run(input)?, [None]);
        input.optionals(&mut run)?;
        Ok(Self { run: run[0].map(|run| run ^ base), ..attempt })
    }

    pub(super) fn read_without_run(input: &mut Reader) -> Result<Self, CodeError> {
        Ok(Self {
            when: input.number()?,
            score: input.number()?,
            steps: input.number()?,
            replay: Id::read(&[Replay::KIND], input)?,
            run: None,
        })
    }
}

/// The times to the milestones and to the goal, and the steps to the goal, as far as a game got.
pub(super) fn marks(game: &Game) -> [Option<u64>; MARKS] {
    let mut marks = [None; MARKS];
    marks[..TIME_TO_WIN].copy_from_slice(&game.splits());
    if game.met_goal() {
        marks[TIME_TO_WIN] = Some(game.elapsed());
        marks[STEPS_TO_WIN] = Some(game.steps().into());
    }
    marks
}

#[derive(Clone, Debug)]
pub struct Record {
    pub rules: Rules,
    /// Each daily game has a record of its own.
    pub day: Option<Date>,
    /// When a run was last counted.
    pub played: u64,
    pub best: Attempt,
    /// The lowest of each of the [`marks`].
    pub fewest: [Option<u64>; MARKS],
    /// The replays of the runs that set them.
    pub fewest_replays: [Option<Id>; MARKS],
    /// Newest first.
    pub recent: Vec<Attempt>,
    /// The most foods eaten in one run.
    pub most_foods: u64,
    pub carried: Carried,
    /// The id of every run counted.
    pub(super) runs: NumberSet,
}

impl Record {
    pub const KIND: Kind = Kind(b'C');

    pub(super) fn subject(rules: &Rules, day: Option<Date>) -> Subject {
        let mut day_number = Writer::default();
        day_number.number(Date::to_number(day));
        Subject::Record(day_number.into_text() + &rules.identity())
    }

    /// A record with nothing in it but a best.
    pub(super) fn new(rules: Rules, day: Option<Date>, best: Attempt) -> Self {
        Self {
            rules,
            day,
            played: best.when,
            best,
            fewest: [None; MARKS],
            fewest_replays: [None; MARKS],
            recent: Vec::new(),
            most_foods: 0,
            carried: Carried::default(),
            runs: NumberSet::default(),
        }
    }

    pub fn attempts(&self) -> u64 {
        self.runs.count()
    }

    /// The fewest steps in which the goal has been met.
    pub fn fewest_steps(&self) -> Option<u32> {
        self.fewest[STEPS_TO_WIN].map(|steps| steps as u32)
    }

    /// Each replay that it names, with what it takes to displace it and when it was played.
    pub(super) fn replays(&self) -> impl Iterator<Item = (Id, (Worth, u64))> {
        let bests = self.fewest_replays.iter().flatten().chain([&self.best.replay]);
        let best_worth = if self.best.score > 0 { Worth::AnyReplay } else { Worth::PlainReplays };
        let recent = self.recent.iter().map(|run| (run.replay, (Worth::PlainReplays, run.when)));
        bests.map(move |&id| (id, (best_worth, self.played))).chain(recent)
    }

    /// Takes those of a run's marks that are lower, or as low and come with the only replay.
    pub(super) fn lower_marks(
        &mut self,
        marks: [Option<u64>; MARKS],
        replays: [Option<Id>; MARKS],
    ) {
        for index in 0..MARKS {
            let (mine, my_replay) = (&mut self.fewest[index], &mut self.fewest_replays[index]);
            let rank = |mark: Option<u64>, replay| (mark.map(Reverse), replay);
            if marks[index].is_some()
                && rank(marks[index], replays[index]) > rank(*mine, *my_replay)
            {
                (*mine, *my_replay) = (marks[index], replays[index]);
            }
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        // Rules that play alike can differ in their look, or in their level's name and stars.
        if other.played > self.played {
            (self.rules, self.played) = (other.rules.clone(), other.played);
        }
        if other.best.merit() > self.best.merit() {
            self.best = other.best;
        }
        self.lower_marks(other.fewest, other.fewest_replays);
        self.most_foods = self.most_foods.max(other.most_foods);
        self.carried.merge(&other.carried);
        self.runs.merge(&other.runs);
        for &attempt in &other.recent {
            match self.recent.iter_mut().find(|listed| listed.is_same_run(attempt)) {
                Some(listed) if attempt.merit() > listed.merit() => *listed = attempt,
                Some(_) => {}
                None => self.recent.push(attempt),
            }
        }
        self.recent.sort_by_key(|attempt| Reverse((attempt.when, attempt.merit())));
        self.recent.truncate(RECENT_RUNS);
    }

    pub(super) fn code(&self) -> String {
        let mut out = Writer::default();
        self.rules.write(&mut out);
        out.number(Date::to_number(self.day));
        out.number(self.played);
        out.number(self.most_foods);
        self.carried.write(&mut out);
        self.runs.write(&mut out);
        out.optionals(&self.fewest);
        for replay in self.fewest_replays {
            out.flag(replay.is_some());
            replay.iter().for_each(|replay| replay.write(&mut out));
        }
        let mut base = 0;
        for attempt in [&self.best].into_iter().chain(&self.recent) {
            attempt.write(base, &mut out);
            base = attempt.run.unwrap_or(base);
        }
        out.seal(Self::KIND)
    }

    pub(super) fn read(input: &mut Reader) -> Result<Self, CodeError> {
        let (rules, day) = (Rules::read(input)?, Date::read(input)?);
        let (played, most_foods) = (input.number()?, input.number()?);
        let (carried, runs) = (Carried::read(input)?, NumberSet::read(input)?);
        let (mut fewest, mut fewest_replays) = ([None; MARKS], [None; MARKS]);
        input.optionals(&mut fewest)?;
        for replay in &mut fewest_replays {
            *replay = input.flag()?.then(|| Id::read(&[Replay::KIND], input)).transpose()?;
        }
        let best = Attempt::read(0, input)?;
        let (mut recent, mut base) = (Vec::new(), best.run.unwrap_or(0));
        while !input.is_done() && recent.len() < RECENT_RUNS {
            let attempt = Attempt::read(base, input)?;
            base = attempt.run.unwrap_or(base);
            recent.push(attempt);
        }
        Ok(Self {
            rules,
            day,
            played,
            best,
            fewest,
            fewest_replays,
            recent,
            most_foods,
            carried,
            runs,
        })
    }
}
