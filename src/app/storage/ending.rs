//! Ending a run, so that it counts once and no tab or backup brings it back.

use super::journal::{Journal, Numbers};
use super::{Marks, Saver, Storage};
use crate::app::setup::Setup;
use crate::engine::Run;

impl Storage {
    /// Ends a run for good, in every tab and backup. If it `counts`, it goes into its record.
    /// `totals` are added to the lifetime's. Says whether it did: an idle copy ends nothing.
    pub fn end_run(
        &mut self,
        saver: Saver,
        setup: &Setup,
        run: &Run,
        counts: bool,
        totals: &Numbers,
    ) -> bool {
        self.note_own_run(None);
        self.catch_up_on_run(&saver);
        let unmoved = saver.unmoved(setup, run.replay());
        if unmoved.is_some_and(|saved| !self.is_current(saved)) {
            return false;
        }
        let id = saver.saved.as_ref().map_or_else(|| self.new_run_id(), |saved| saved.id);
        let attempt = saver.saved.as_ref().map_or(id, |saved| saved.attempt);
        let mut page = Journal::page_for(id);
        page.ended.insert(id);
        // A tab that has one of the other versions open may keep it.
        let played = saver.saved.as_ref().filter(|_| saver.has_moved || unmoved.is_none());
        for other in self.current_runs(id..id + 1) {
            if played.is_none_or(|played| played.key() != other.key()) {
                page.cut_short.insert(other.key());
            }
        }
        let is_repeat = id != attempt || saver.saved.as_ref().is_some_and(|it| self.has_ended(it));
        let row = self.row_for_run(attempt, saver.was_loaded, is_repeat, totals);

        if counts {
            self.file(attempt, run, setup.day, Marks::new(setup, saver.was_paused));
        }
        if row.page == page.page {
            page.merge(&row);
        } else if !row.rows.is_empty() {
            self.write_journal(row);
        }
        self.write_journal(page);
        true
    }

    /// A run that was loaded may be ended elsewhere too, so it gets a row of its own, where the
    /// longer ending counts. Any other is added to this visit's row.
    fn row_for_run(&self, id: u64, was_loaded: bool, is_repeat: bool, totals: &Numbers) -> Journal {
        let has_row = self.journal_page(id).is_some_and(|page| page.rows.contains_key(&id));
        if has_row || (was_loaded && !is_repeat) {
            Journal { rows: [(id, totals.clone())].into(), ..Journal::page_for(id) }
        } else if is_repeat {
            Journal::page_for(id)
        } else {
            self.visit_with(totals)
        }
    }

    /// Removes the run that a tab has open. A backup can bring it back.
    pub fn discard_run(&mut self, saver: Saver) {
        self.note_own_run(None);
        if let Some(saved) = saver.saved {
            self.delete_for_good(&saved.subject());
        }
    }
}
