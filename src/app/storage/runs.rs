//! Finding unfinished runs: those that are current, and the one that this tab has open.

use std::cmp::Reverse;
use std::ops::Range;

use super::Storage;
use super::catalog::ALL;
use super::unfinished::Unfinished;
use crate::app::setup::Setup;
use crate::engine::code::{Reader, Writer};

impl Storage {
    pub(super) fn has_ended(&self, run: &Unfinished) -> bool {
        let record = self.record(&run.setup.rules, run.setup.day);
        record.is_some_and(|record| record.runs.contains(run.id))
            || self.journal_page(run.id).is_some_and(|page| page.ended.contains(run.id))
    }

    fn is_retired(&self, run: &Unfinished) -> bool {
        self.has_ended(run) || self.catalog.runs(run.ids()).any(|other| other.follows(run))
    }

    /// Whether this version is still there to be played on.
    pub(super) fn is_current(&self, run: &Unfinished) -> bool {
        self.catalog.get(&run.subject()).is_some() && !self.is_retired(run)
    }

    /// The current versions of the runs with these ids, newest first.
    pub(super) fn current_runs(&self, ids: Range<u64>) -> Vec<&Unfinished> {
        let mut runs: Vec<_> = self.catalog.runs(ids).filter(|run| !self.is_retired(run)).collect();
        runs.sort_by_key(|run| Reverse(run.when));
        runs
    }

    /// The current versions that are listed as one with this.
    pub(super) fn twins(&self, run: &Unfinished) -> Vec<&Unfinished> {
        self.current_runs(run.ids()).into_iter().filter(|other| other.is_twin(run)).collect()
    }

    /// Newest first.
    pub fn unfinished(&self) -> Vec<&Unfinished> {
        let mut runs = self.current_runs(ALL);
        runs.retain(|run| self.twins(run)[0].key() == run.key());
        runs
    }

    /// The run with this key, or what another tab has since made of it.
    pub(super) fn find_run(&self, key: u64) -> Option<&Unfinished> {
        self.current_runs(ALL).into_iter().find(|run| run.key() == key || run.version.follows(key))
    }

    /// The run that this tab has open, or had before it was reloaded.
    pub(super) fn own_run(&self) -> Option<&Unfinished> {
        let note = self.entries.store.tab_note()?;
        let mut numbers = Reader(&note);
        let (id, key) = (numbers.number().ok()?, numbers.number().ok()?);
        // Its last version may have found no room.
        self.find_run(key).or_else(|| self.current_runs(id..id + 1).first().copied())
    }

    /// Notes the run that this tab would come back to.
    pub(super) fn note_own_run(&self, run: Option<&Unfinished>) {
        let mut note = Writer::default();
        run.iter().flat_map(|run| [run.id, run.key()]).for_each(|number| note.number(number));
        self.entries.store.set_tab_note(note.as_str());
    }

    /// The run that a page opens on. A tab that is reloaded comes back to its own or to none, and
    /// a new tab takes the last that was not left for the menu.
    pub fn run_to_reopen(&self) -> Option<&Unfinished> {
        if self.entries.store.tab_note().is_some() {
            return self.own_run();
        }
        self.note_own_run(None);
        self.unfinished().into_iter().find(|run| !run.is_parked)
    }

    /// The run that starting this setup carries on.
    pub fn unfinished_under(&self, setup: &Setup) -> Option<u64> {
        let mut runs = self.own_run().into_iter().chain(self.unfinished());
        runs.find(|run| run.setup.is_same_game(setup) && !run.is_race()).map(Unfinished::key)
    }

    pub fn delete_run(&mut self, key: u64) {
        self.refresh();
        let twins = self.find_run(key).into_iter().flat_map(|run| self.twins(run));
        for subject in twins.map(Unfinished::subject).collect::<Vec<_>>() {
            self.delete_for_good(&subject);
        }
    }
}
