//! Filing runs under their records, and finding them again.

use std::cmp::Reverse;

use super::entry::{Entry, Subject, is_attachment};
use super::record::Attempt;
use super::times::{FINISH, Splits, Times};
use super::writing::{Spares, Worth};
use super::{Id, Marks, Placing, Record, Storage, Tally};
use crate::app::setup::{Date, is_arena};
use crate::engine::code::CodeError;
use crate::engine::{Playback, Replay, Rules, Run};

/// The longest old replay that is played again to see whether it holds a best time.
const MOST_STEPS_TO_CHECK: u64 = 100_000;

impl Storage {
    /// The last played first.
    pub fn records(&self) -> Vec<&Record> {
        let mut records: Vec<_> = self.catalog.records().collect();
        records.sort_by_key(|record| Reverse(record.played));
        records
    }

    pub fn record(&self, rules: &Rules, day: Option<Date>) -> Option<&Record> {
        match self.catalog.get(&Record::subject(rules, day))? {
            Entry::Record(record) => Some(record),
            _ => None,
        }
    }

    pub fn best(&self, rules: &Rules, day: Option<Date>) -> Option<u64> {
        Some(self.record(rules, day)?.best.score)
    }

    /// Counts a run, ended or given up, towards its record.
    pub(super) fn file(&mut self, id: u64, run: &Run, day: Option<Date>, marks: Marks) {
        let game = run.game();
        self.catch_up_on(&Record::subject(game.rules(), day));
        let attempt = Attempt {
            when: self.now,
            score: Tally::of(game).score,
            steps: game.steps().into(),
            replay: self.entries.hold(run.replay().code()),
            marks,
            finish: Splits::of(game).0[FINISH],
            placing: Placing::of(game),
            run: Some(id),
        };
        let mut record = Record::new(game.rules().clone(), day, attempt);
        record.runs.insert(id);
        // In an arena, the board counts the others' foods too.
        if !is_arena(game.rules()) {
            record.most_foods = game.board().eaten.into();
            record.times = Times::of_run(game, marks, attempt.replay);
        }
        let least = if is_arena(game.rules()) { game.rules().length as u64 } else { 0 };
        let is_false_start = game.outcome().is_none() && attempt.score == least;
        if !is_false_start {
            record.recent.push(attempt);
        }
        let earlier = self.record(game.rules(), day).cloned();
        if let Some(earlier) = &earlier {
            if is_false_start {
                record.best = earlier.best;
            }
            record.merge(earlier);
            self.match_old_times(&mut record, earlier);
        }

        let own_replay = record.replays().filter(|(replay, _)| *replay == attempt.replay);
        let worth = own_replay.map(|(_, (worth, _))| worth).max();
        if worth.is_none() {
            self.entries.stop_holding(attempt.replay);
        }
        self.update(
            Entry::Record(record),
            Worth::PlainReplays.max(worth.unwrap_or(Worth::FreeRoom)),
        );
        let worth = Worth::of_plain(game.rules());
        let result = self.write_replay(attempt.replay, worth, &mut Spares::default());
        self.note(result);
    }

    /// Version 1.0 did not note which run set a best time, so its replays are played again: when
    /// the record is first added to, and before any is let go.
    fn match_old_times(&self, record: &mut Record, earlier: &Record) {
        let is_first = earlier.attempts() == earlier.carried_attempts();
        for old in earlier.recent.iter().chain([&earlier.best]).filter(|old| old.run.is_none()) {
            if record.times.bests().any(|best| best.replay.is_none())
                && old.steps <= MOST_STEPS_TO_CHECK
                && (is_first || record.replays().all(|(kept, _)| kept != old.replay))
                && let Ok(replay) = self.read_replay(old.replay)
            {
                let playback = Playback::new(&replay);
                let run = Run::resume(replay, playback);
                record.times.merge(&Times::of_run(run.game(), old.marks, old.replay));
            }
        }
    }

    /// The marks of one of the player's own runs. Nothing if no record lists it.
    pub fn marks_of(&self, replay: &Replay, day: Option<Date>) -> Option<Marks> {
        let (record, id) = (self.record(&replay.rules, day)?, Id::of(&replay.code()));
        let runs =
            record.recent.iter().chain([&record.best]).map(|run| (Some(run.replay), run.marks));
        let times = record.times.fastest.iter().flatten().map(|best| (best.replay, best.marks));
        runs.chain(times).find(|(listed, _)| *listed == Some(id)).map(|(_, marks)| marks)
    }

    pub fn has_replay(&self, id: Id) -> bool {
        self.entries.has(id)
    }

    fn read_replay(&self, id: Id) -> Result<Replay, CodeError> {
        Replay::from_code(&self.entries.code(id)?)
    }

    /// One that cannot be read is set aside.
    pub fn replay(&mut self, id: Id) -> Result<Replay, CodeError> {
        self.read_replay(id).inspect_err(|&error| self.reject(id, error))
    }

    pub fn delete_record(&mut self, rules: &Rules, day: Option<Date>) {
        self.refresh();
        self.delete_for_good(&Record::subject(rules, day));
    }

    /// Whether [`Self::delete_history`] would remove anything.
    pub fn has_history(&self) -> bool {
        self.catalog.entries().any(|(subject, _)| is_history(subject))
            || self.unreadable.values().any(|&error| error != CodeError::Newer)
            || self.entries.has_set_aside()
    }

    /// Removes all but the settings, the drafts and what a newer version wrote.
    pub fn delete_history(&mut self) {
        self.refresh();
        let subjects = self.catalog.entries().map(|(subject, _)| subject.clone());
        for subject in subjects.filter(is_history).collect::<Vec<_>>() {
            self.delete(&subject);
        }
        // Any replay or part that is left is a stray, unless a newer entry may name it.
        let has_newer = self.has_newer_entries();
        let is_rubbish = |id: Id| match self.unreadable.get(&id) {
            Some(&error) => error != CodeError::Newer,
            None => is_attachment(id.kind()) && !has_newer,
        };
        for id in self.entries.stored().filter(|&id| is_rubbish(id)).collect::<Vec<_>>() {
            self.entries.remove(id);
            self.unreadable.remove(&id);
        }
        self.entries.remove_set_aside();
        // A backup may bring this visit's old row back, so it counts on in a new one.
        self.visit = self.new_run_id();
        self.troubles.forget_news();
        self.note(Ok(()));
    }
}

fn is_history(subject: &Subject) -> bool {
    !matches!(subject, Subject::Settings | Subject::Draft(_))
}
