//! Filing runs under their records, and finding them again.

use super::record::{Attempt, subject};
use super::{Entry, Key, Library, Record, Worth};
use crate::app::date::Date;
use crate::engine::code::CodeError;
use crate::engine::{Replay, Rules, Run};

impl Library {
    pub(super) fn stored_records(&self) -> impl Iterator<Item = (Key, &Record)> {
        self.entries.iter().filter_map(|(key, entry)| match entry {
            Entry::Record(record) => Some((*key, record)),
            _ => None,
        })
    }

    /// The entries that make up a record, and what they come to.
    pub fn find_record(&self, rules: &Rules, day: Option<Date>) -> (Vec<Key>, Option<Record>) {
        let subject = subject(rules, day);
        let (mut keys, mut merged) = (Vec::new(), None::<Record>);
        for (key, record) in self.stored_records().filter(|(_, record)| record.subject == subject) {
            keys.push(key);
            match &mut merged {
                Some(merged) => merged.merge(record),
                None => merged = Some(record.clone()),
            }
        }
        (keys, merged)
    }

    pub fn record(&self, rules: &Rules, day: Option<Date>) -> Option<Record> {
        self.find_record(rules, day).1
    }

    /// Every record, the last played first.
    pub fn records(&self) -> Vec<Record> {
        let mut records: Vec<Record> = Vec::new();
        for (_, record) in self.stored_records() {
            let mut record = record.clone();
            if let Some(twin) = records.iter().position(|other| other.subject == record.subject) {
                record.merge(&records.remove(twin));
            }
            let place = records.partition_point(|newer| newer.last_played() > record.last_played());
            records.insert(place, record);
        }
        records
    }

    /// Counts a run, ended or left, towards its record.
    pub fn file(&mut self, run: &Run, day: Option<Date>, was_on_time: bool) {
        self.refresh();
        let (game, replay) = (run.game(), run.replay().code());
        let attempt = Attempt {
            when: self.now,
            score: game.score(),
            steps: game.steps().into(),
            replay: Key::of(&replay),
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
        self.refresh();
        self.release(&kept);
        self.put(&replay, Worth::Replay);
        self.refresh();
    }

    pub fn has_replay(&self, key: Key) -> bool {
        self.keys.contains(&key)
    }

    pub fn replay(&mut self, key: Key) -> Result<Replay, CodeError> {
        let replay = self.vault.code(key).and_then(|code| Replay::from_code(&code));
        if let Err(error) = replay {
            self.reject(key, error);
            self.refresh();
        }
        replay
    }

    /// The replay to give up first: the oldest that is no record's best, then the oldest best.
    pub(super) fn least_wanted_replay(&self, worth: Worth) -> Option<Key> {
        let mut least: Option<((bool, u64), Key)> = None;
        for (_, record) in self.stored_records() {
            for attempt in record.runs() {
                let is_best = attempt.replay == record.best.replay;
                let rank = (is_best, attempt.when);
                if (!is_best || worth == Worth::Record)
                    && least.is_none_or(|(lowest, _)| rank < lowest)
                    && self.has_replay(attempt.replay)
                    && !self.vault.is_held(attempt.replay)
                {
                    least = Some((rank, attempt.replay));
                }
            }
        }
        least.map(|(_, key)| key)
    }

    /// Removes every record, replay and unfinished run, but none that a newer version wrote.
    pub fn delete_history(&mut self) {
        self.refresh();
        for key in self.keys.clone() {
            let is_kept = self.entries.iter().any(|(known, entry)| {
                *known == key && !matches!(entry, Entry::Record(_) | Entry::Unfinished(_))
            });
            if !is_kept && self.vault.code(key) != Err(CodeError::Newer) {
                self.vault.remove(key);
            }
        }
        self.refresh();
    }
}
