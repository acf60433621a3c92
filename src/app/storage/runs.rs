//! Saving a run as it goes, finding it again, and ending it.
//!
//! Two tabs can hold one run. Only a tab in which it moves makes a new version of it, so an idle
//! copy neither rolls it back nor revives it.

use std::cmp::Reverse;
use std::ops::Range;

use super::catalog::ALL;
use super::entry::Entry;
use super::journal::{Journal, Numbers};
use super::unfinished::{PART, PART_LETTERS, Unfinished, without_turns};
use super::version::Version;
use super::writing::Worth;
use super::{Id, Storage};
use crate::app::setup::Setup;
use crate::engine::code::{CodeError, Reader, Writer};
use crate::engine::{Replay, Run};

/// What a tab knows of the run that it has open.
#[derive(Default)]
pub struct Saver {
    /// As it was last saved or loaded.
    saved: Option<Unfinished>,
    was_loaded: bool,
    /// Whether it has moved on this page.
    has_moved: bool,
    /// Whether it has moved in this tab, perhaps before a reload.
    is_own: bool,
}

impl Saver {
    pub fn is_parked(&self) -> bool {
        self.saved.as_ref().is_some_and(|saved| saved.is_parked)
    }

    /// The last save, if the run still stands where it did then.
    fn unmoved(&self, setup: &Setup, replay: &Replay) -> Option<&Unfinished> {
        self.saved.as_ref().filter(|saved| saved.stands_at(setup, replay))
    }
}

impl Storage {
    fn has_ended(&self, run: &Unfinished) -> bool {
        let record = self.record(&run.setup.rules, run.setup.day);
        record.is_some_and(|record| record.runs.contains(run.id))
            || self.journal_page(run.id).is_some_and(|page| page.ended.contains(run.id))
    }

    fn is_retired(&self, run: &Unfinished) -> bool {
        self.has_ended(run) || self.catalog.runs(run.ids()).any(|other| other.follows(run))
    }

    /// Whether this version is still there to be played on.
    fn is_current(&self, run: &Unfinished) -> bool {
        self.catalog.get(&run.subject()).is_some() && !self.is_retired(run)
    }

    /// Refreshes if another tab has moved or ended any version of the open run.
    fn catch_up_on_run(&mut self, saver: &Saver) {
        let Some(saved) = &saver.saved else { return };
        let known: Vec<_> = self.catalog.runs(saved.ids()).map(Unfinished::subject).collect();
        if known.is_empty() {
            self.refresh();
        }
        known.iter().for_each(|subject| self.catch_up_on(subject));
    }

    /// Whether this tab's own run was ended by another tab, which had not played this version.
    fn is_cut_short(&self, saver: &Saver, run: &Unfinished) -> bool {
        saver.is_own && self.journal_page(run.id).is_some_and(|it| it.cut_short.contains(run.key()))
    }

    /// The current versions of the runs with these ids, newest first.
    fn current_runs(&self, ids: Range<u64>) -> Vec<&Unfinished> {
        let mut runs: Vec<_> = self.catalog.runs(ids).filter(|run| !self.is_retired(run)).collect();
        runs.sort_by_key(|run| Reverse(run.when));
        runs
    }

    /// The current versions that are listed as one with this.
    fn twins(&self, run: &Unfinished) -> Vec<&Unfinished> {
        self.current_runs(run.ids()).into_iter().filter(|other| other.is_twin(run)).collect()
    }

    /// Newest first.
    pub fn unfinished(&self) -> Vec<&Unfinished> {
        let mut runs = self.current_runs(ALL);
        runs.retain(|run| self.twins(run)[0].key() == run.key());
        runs
    }

    /// The run with this key, or what another tab has since made of it.
    fn find_run(&self, key: u64) -> Option<&Unfinished> {
        self.current_runs(ALL).into_iter().find(|run| run.key() == key || run.version.follows(key))
    }

    /// The run that this tab has open, or had before it was reloaded.
    fn own_run(&self) -> Option<&Unfinished> {
        let note = self.entries.store.tab_note()?;
        let mut numbers = Reader(&note);
        let (id, key) = (numbers.number().ok()?, numbers.number().ok()?);
        // Its last version may have found no room.
        self.find_run(key).or_else(|| self.current_runs(id..id + 1).first().copied())
    }

    /// Notes the run that this tab would come back to.
    fn note_own_run(&self, run: Option<&Unfinished>) {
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

    /// A run that is only watched gets only the room that is free.
    pub fn save_run(&mut self, saver: &mut Saver, setup: &Setup, run: &Run, is_parked: bool) {
        let replay = run.replay();
        self.catch_up_on_run(saver);
        let (id, attempt, version) = match (saver.unmoved(setup, replay), &saver.saved) {
            (Some(saved), _) if !self.is_cut_short(saver, saved) => {
                if saved.is_parked == is_parked || !self.is_current(saved) {
                    return self.note_own_run(Some(saved).filter(|_| !is_parked));
                }
                (saved.id, saved.attempt, saved.version.clone())
            }
            (_, Some(saved)) => {
                (saver.has_moved, saver.is_own) = (true, true);
                let id = if self.has_ended(saved) { self.new_run_id() } else { saved.id };
                let mut version = Version::after(Some(&saved.version), self.new_version_id());
                self.twins(saved).iter().for_each(|twin| version.absorb(&twin.version));
                (id, saved.attempt, version)
            }
            (_, None) => {
                (saver.has_moved, saver.is_own) = (true, true);
                let id = self.new_run_id();
                (id, id, Version::after(None, self.new_version_id()))
            }
        };

        // Parts are sealed once, unless another tab has cleared them away.
        let is_sealed = |id: &Id| id.kind() == PART && self.entries.has(*id);
        let earlier = saver.saved.take();
        let ghost = earlier.as_ref().and_then(|it| it.ghost).filter(is_sealed);
        let mut parts: Vec<Id> =
            earlier.iter().flat_map(|it| &it.parts).copied().take_while(is_sealed).collect();
        let ghost = ghost.or_else(|| Some(self.hold_part(&setup.ghost.as_ref()?.code())));
        let mut turns = &replay.turns()[parts.len() * PART_LETTERS..];
        while let Some((part, rest)) = turns.split_at_checked(PART_LETTERS) {
            parts.push(self.hold_part(part));
            turns = rest;
        }
        let saved = Unfinished {
            id,
            attempt,
            version,
            when: self.now.max(earlier.as_ref().map_or(0, |earlier| earlier.when + 1)),
            is_parked,
            score: run.game().score(),
            setup: Setup { ghost: None, ..setup.clone() },
            ghost,
            parts,
            head: without_turns(replay),
            last_turns: turns.to_owned(),
        };
        let worth = if setup.people() > 0 { Worth::PlainReplays } else { Worth::FreeRoom };
        self.note_own_run(Some(&saved).filter(|_| !is_parked));
        self.update(Entry::Run(saved.clone()), worth);
        saver.saved = Some(saved);
    }

    fn hold_part(&mut self, letters: &str) -> Id {
        let mut out = Writer::default();
        out.numbers(letters);
        self.entries.hold(out.seal(PART))
    }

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
        let (id, attempt) = match &saver.saved {
            Some(saved) => (saved.id, saved.attempt),
            None => (self.new_run_id(), self.last_run),
        };
        let mut page = Journal::page_for(id);
        page.ended.insert(id);
        let played = saver.saved.as_ref().filter(|_| saver.has_moved || unmoved.is_none());
        for other in self.current_runs(id..id + 1) {
            if played.is_none_or(|played| played.key() != other.key()) {
                page.cut_short.insert(other.key());
            }
        }
        let is_repeat = id != attempt || saver.saved.as_ref().is_some_and(|it| self.has_ended(it));
        let row = self.row_for_run(attempt, saver.was_loaded, is_repeat, totals);

        if counts {
            self.file(attempt, run, setup.day);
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

    pub fn delete_run(&mut self, key: u64) {
        self.refresh();
        let twins = self.find_run(key).into_iter().flat_map(|run| self.twins(run));
        for subject in twins.map(Unfinished::subject).collect::<Vec<_>>() {
            self.delete_for_good(&subject);
        }
    }

    /// A saved run, whole. One that cannot be read is set aside.
    pub fn load(&mut self, key: u64) -> Option<(Setup, Replay, Saver)> {
        self.catch_up_on(&self.find_run(key)?.subject());
        let saved = self.find_run(key)?.clone();
        let replay = self.assemble(&saved).inspect_err(|_| self.set_run_aside(&saved)).ok()?;
        // Without its ghost, the run is still whole.
        let ghost = saved.ghost.and_then(|part| Replay::find(&self.part(part).ok()?).ok());
        let setup = Setup { ghost: ghost.map(Into::into), ..saved.setup.clone() };
        let is_own = self.own_run().is_some_and(|own| own.key() == saved.key());
        self.note_own_run(Some(&saved));
        let saver = Saver { saved: Some(saved), was_loaded: true, has_moved: false, is_own };
        Some((setup, replay, saver))
    }

    fn set_run_aside(&mut self, run: &Unfinished) {
        let subject = run.subject();
        self.unsaved.remove(&subject);
        for id in self.catalog.remove(&subject).into_iter().flat_map(|group| group.sources) {
            self.reject(id, CodeError::Damaged);
        }
    }

    fn part(&self, id: Id) -> Result<String, CodeError> {
        Ok(self.entries.code(id)?.open(id.kind())?.0.to_owned())
    }

    fn assemble(&self, run: &Unfinished) -> Result<Replay, CodeError> {
        let mut numbers = Writer::default();
        run.head.write_head(&mut numbers);
        for &part in &run.parts {
            let turns = self.part(part)?;
            if turns.len() != PART_LETTERS {
                return Err(CodeError::Damaged);
            }
            numbers.numbers(&turns);
        }
        numbers.numbers(&run.last_turns);
        Replay::read(Reader(numbers.as_str()))
    }
}
