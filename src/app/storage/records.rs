//! Filing runs under their records, and finding them again.

use super::record::{Attempt, subject};
use super::{Entry, Id, Record, Storage, Worth};
use crate::app::setup::Date;
use crate::engine::code::CodeError;
use crate::engine::{Replay, Rules, Run};

impl Storage {
    /// Each record once, the last played first. [`Self::record`] gives one in full.
    pub fn records(&self) -> Vec<&Record> {
        let mut records: Vec<&Record> = Vec::new();
        for (_, entry) in &self.loaded {
            if let Entry::Record(record) = entry
                && !records.iter().any(|listed| listed.subject == record.subject)
            {
                records.push(record);
            }
        }
        records
    }

    /// The entries that make up a record, and what they come to.
    pub fn find_record(&self, rules: &Rules, day: Option<Date>) -> (Vec<Id>, Option<Box<Record>>) {
        let (subject, mut ids, mut merged) = (subject(rules, day), Vec::new(), None);
        for (id, entry) in &self.loaded {
            if let Entry::Record(record) = entry
                && record.subject == subject
            {
                ids.push(*id);
                merged.get_or_insert_with(|| Record::new(rules, day, record.best)).merge(record);
            }
        }
        (ids, merged)
    }

    pub fn record(&self, rules: &Rules, day: Option<Date>) -> Option<Box<Record>> {
        self.find_record(rules, day).1
    }

    pub fn best(&self, rules: &Rules, day: Option<Date>) -> Option<u64> {
        Some(self.record(rules, day)?.best.score)
    }

    /// Whether a day's game was played on that day.
    pub fn was_on_time(&self, day: Date) -> bool {
        self.loaded.iter().any(
            |(_, entry)| matches!(entry, Entry::Record(it) if it.was_on_time && it.day == Some(day)),
        )
    }

    /// Counts a run, ended or left, towards its record.
    pub fn file(&mut self, run: &Run, day: Option<Date>, was_on_time: bool) {
        self.refresh();
        let (game, replay) = (run.game(), run.replay().code());
        let attempt = Attempt {
            when: self.now,
            score: game.score(),
            steps: game.steps().into(),
            replay: Id::of(&replay),
        };
        let mut record = Record::of_run(game, day, attempt);
        record.was_on_time = was_on_time;
        let (mut versions, earlier) = self.find_record(game.rules(), day);
        if let Some(earlier) = &earlier {
            record.merge(earlier);
        }
        *record.tally(self.visit) += 1;

        let kept = self.dependents(&versions);
        self.replace(&mut versions, &record.code(), Worth::Record);
        self.release(&kept);
        self.put(&replay, Worth::Replay);
        self.refresh();
    }

    pub fn has_replay(&self, id: Id) -> bool {
        self.entries.is_stored(id) || self.entries.is_held(id)
    }

    pub fn replay(&mut self, id: Id) -> Result<Replay, CodeError> {
        let replay = self.entries.code(id).and_then(|code| Replay::from_code(&code));
        replay.inspect_err(|&error| self.give_up_on(id, error))
    }

    /// The replay to give up first: the oldest that is no record's best, then the oldest best.
    pub(super) fn least_wanted_replay(&self, worth: Worth) -> Option<Id> {
        let (mut least, mut lowest) = (None, u64::MAX);
        for (_, entry) in &self.loaded {
            let Entry::Record(record) = entry else { continue };
            for place in 0..=record.recent.len() {
                let Attempt { when, replay, .. } =
                    *record.recent.get(place).unwrap_or(&record.best);
                let is_best = replay == record.best.replay;
                let rank = u64::from(is_best) << 63 | when;
                if (!is_best || worth == Worth::Record)
                    && rank < lowest
                    && self.entries.is_stored(replay)
                {
                    (least, lowest) = (Some(replay), rank);
                }
            }
        }
        least
    }

    /// Removes every record, replay and unfinished run, but none that a newer version wrote.
    pub fn delete_history(&mut self) {
        self.refresh();
        let (mut history, mut has_newer) = (Vec::new(), false);
        for (id, entry) in &self.loaded {
            match entry {
                Entry::Record(_) | Entry::Unfinished(_) => history.push(*id),
                Entry::Unreadable => has_newer = true,
                Entry::Settings(_) | Entry::Draft(_) => {}
            }
        }
        self.delete(&history);
        // Any replay or part that is left is a stray, unless a newer entry may name it.
        for id in self.entries.ids() {
            let is_stray = !has_newer && self.loaded.iter().all(|(known, _)| *known != id);
            if is_stray && !matches!(self.entries.code(id), Err(CodeError::Newer)) {
                self.entries.remove(id);
            }
        }
        self.refresh();
    }
}
