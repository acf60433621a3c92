//! The bests under one set of rules. Merging never lowers one, and counts no run twice.

use std::cmp::Reverse;

use super::entry::Subject;
use super::id::Id;
use super::marks::Marks;
use super::number_set::NumberSet;
use super::placing::Placing;
use super::times::Times;
use super::v1::Carried;
use super::writing::Worth;
use crate::app::setup::{Date, is_arena};
use crate::engine::code::{CodeError, Kind, Reader, Writer};
use crate::engine::{Replay, Rules};

pub(super) const RECENT_RUNS: usize = 30;
/// An arena's replay is thousands of characters long, so only the latest few are kept.
const RECENT_ARENA_REPLAYS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Milliseconds since 1970.
    pub when: u64,
    pub score: u64,
    pub steps: u64,
    /// Its replay, which may since have made room for something else.
    pub replay: Id,
    pub marks: Marks,
    /// The milliseconds to its goal, if it got there.
    pub finish: Option<u64>,
    /// In an arena.
    pub placing: Option<Placing>,
    /// Version 1.0 gave its runs no id.
    pub(super) run: Option<u64>,
}

impl Attempt {
    /// The higher score is the better, then the clean, then the quicker, then the earlier. A run
    /// can have all the food and miss the exit, so there it is getting out that counts first.
    fn merit(self, has_exit: bool) -> impl Ord {
        let is_clean = self.marks.is_clean();
        (
            has_exit && self.finish.is_some(),
            self.score,
            is_clean,
            Reverse((self.steps, self.when)),
            self.replay,
            self.run,
            self.marks,
            self.placing,
        )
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
        let run = self.run.map(|run| run ^ base);
        let (rank, kills) = self.placing.map_or((None, None), |it| (it.rank, Some(it.kills)));
        out.optionals(&[run, self.marks.to_number(), self.finish, rank, kills]);
    }

    fn read(base: u64, input: &mut Reader) -> Result<Self, CodeError> {
        let (attempt, mut values) = (Self::read_without_run(input)?, [None; 5]);
        input.optionals(&mut values)?;
        let [run, marks, finish, rank, kills] = values;
        Ok(Self {
            run: run.map(|run| run ^ base),
            marks: Marks::from_number(marks),
            finish,
            placing: kills.map(|kills| Placing { rank, kills }),
            ..attempt
        })
    }

    pub(super) fn read_without_run(input: &mut Reader) -> Result<Self, CodeError> {
        Ok(Self {
            when: input.number()?,
            score: input.number()?,
            steps: input.number()?,
            replay: Id::read(&[Replay::KIND], input)?,
            marks: Marks::default(),
            finish: None,
            placing: None,
            run: None,
        })
    }
}

#[derive(Clone, Debug)]
pub struct Record {
    pub rules: Rules,
    /// Each daily game has a record of its own.
    pub day: Option<Date>,
    /// When a run was last counted.
    pub played: u64,
    pub best: Attempt,
    pub times: Times,
    /// Newest first.
    pub recent: Vec<Attempt>,
    /// The most foods eaten in one run.
    pub most_foods: u64,
    /// In an arena: the best rank and the most kills, perhaps of different runs.
    pub placing: Placing,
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
            times: Times::default(),
            recent: Vec::new(),
            most_foods: 0,
            placing: best.placing.unwrap_or_default(),
            carried: Carried::default(),
            runs: NumberSet::default(),
        }
    }

    pub fn attempts(&self) -> u64 {
        self.runs.count()
    }

    /// The fewest steps in which the goal has been met.
    pub fn fewest_steps(&self) -> Option<u32> {
        self.times.fewest_steps.map(|steps| steps.value as u32)
    }

    /// Each replay that it names, with what it takes to displace it and when it was played.
    pub(super) fn replays(&self) -> impl Iterator<Item = (Id, (Worth, u64))> {
        let bests = self.times.bests().filter_map(|best| best.replay).chain([self.best.replay]);
        // An arena's best ranks as the oldest of the other games' plain replays.
        let (best_rank, kept) = match is_arena(&self.rules) {
            true => ((Worth::PlainReplays, 0), RECENT_ARENA_REPLAYS),
            false if self.best.score > 0 => ((Worth::AnyReplay, self.played), RECENT_RUNS),
            false => ((Worth::PlainReplays, self.played), RECENT_RUNS),
        };
        let plain = Worth::of_plain(&self.rules);
        let recent = self.recent.iter().take(kept).map(move |run| (run.replay, (plain, run.when)));
        bests.map(move |id| (id, best_rank)).chain(recent)
    }

    pub(super) fn merge(&mut self, other: &Self) {
        // Rules that play alike can differ in their look, or in their level's name and stars.
        if other.played > self.played {
            (self.rules, self.played) = (other.rules.clone(), other.played);
        }
        let has_exit = self.rules.aim().has_exit;
        if other.best.merit(has_exit) > self.best.merit(has_exit) {
            self.best = other.best;
        }
        self.times.merge(&other.times);
        self.most_foods = self.most_foods.max(other.most_foods);
        self.placing.merge(other.placing);
        self.carried.merge(&other.carried);
        self.runs.merge(&other.runs);
        for &attempt in &other.recent {
            match self.recent.iter_mut().find(|listed| listed.is_same_run(attempt)) {
                Some(listed) if attempt.merit(has_exit) > listed.merit(has_exit) => {
                    *listed = attempt
                }
                Some(_) => {}
                None => self.recent.push(attempt),
            }
        }
        self.recent.sort_by_key(|attempt| Reverse((attempt.when, attempt.merit(has_exit))));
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
        self.times.write(&mut out);
        if is_arena(&self.rules) {
            self.placing.write(&mut out);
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
        let times = Times::read(input)?;
        let placing = if is_arena(&rules) { Placing::read(input)? } else { Placing::default() };
        let best = Attempt::read(0, input)?;
        let (mut recent, mut base) = (Vec::new(), best.run.unwrap_or(0));
        while !input.is_done() && recent.len() < RECENT_RUNS {
            let attempt = Attempt::read(base, input)?;
            base = attempt.run.unwrap_or(base);
            recent.push(attempt);
        }
        Ok(Self { rules, day, played, best, times, recent, most_foods, placing, carried, runs })
    }
}
