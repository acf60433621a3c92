//! From the catalog to the store: saving, deleting, and what gives way when there is no room.

use std::cell::LazyCell;
use std::collections::{BTreeSet, HashMap};

use super::catalog::Catalog;
use super::entry::{Entry, Subject};
use super::store::Refusal;
use super::{Id, Storage, Trouble, v1};
use crate::app::setup::is_arena;
use crate::engine::Rules;

/// A retry comes with every input, so it gives up once this many writes have failed.
const RETRY_FAILURES: usize = 4;

/// What may be given up to store something, besides the entries that it replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worth {
    FreeRoom,
    /// The arena's replays that hold no best. They are large, so they are the first to go.
    ArenaReplays,
    /// The replays that hold no best.
    PlainReplays,
    AnyReplay,
}

impl Worth {
    /// That of a run or a replay under these rules. An arena's displaces only its like.
    pub fn of_plain(rules: &Rules) -> Self {
        if is_arena(rules) { Self::ArenaReplays } else { Self::PlainReplays }
    }
}

/// Every record's replays with what it takes to displace each, the least wanted first.
pub fn rank_replays(catalog: &Catalog) -> Vec<(Worth, Id)> {
    let mut ranks = HashMap::new();
    for (id, rank) in catalog.records().flat_map(|record| record.replays()) {
        let highest = ranks.entry(id).or_insert(rank);
        *highest = rank.max(*highest);
    }
    let mut ranked: Vec<_> = ranks.into_iter().map(|(id, rank)| (rank, id)).collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|((worth, _), id)| (worth, id)).collect()
}

/// The replays that could make room. They are ranked only once the store proves to be full.
#[derive(Default)]
pub struct Spares {
    ranked: Option<Vec<(Worth, Id)>>,
    /// Those before this index are gone.
    start: usize,
    /// Whether nothing at all may be removed before a write has succeeded.
    are_barred: bool,
}

impl Storage {
    /// Merges an entry into the catalog, and saves the result if that is news.
    pub(super) fn update(&mut self, entry: Entry, worth: Worth) {
        if let Some(subject) = self.stage(entry, worth) {
            let result = self.write(&subject, &mut Spares::default());
            self.note(result);
        }
    }

    /// Merges an entry into the catalog, and gives its subject if that now needs saving.
    pub(super) fn stage(&mut self, entry: Entry, worth: Worth) -> Option<Subject> {
        let before = self.catalog.get(&entry.subject()).map(Entry::code);
        let retired = self.catalog.retired_by(&entry);
        let subject = self.catalog.add(entry, &[]);
        if self.catalog.get(&subject).map(Entry::code) == before {
            return None;
        }
        retired.iter().for_each(|old| self.forget_unsaved(old));
        let highest = self.unsaved.entry(subject.clone()).or_insert(worth);
        *highest = worth.max(*highest);
        Some(subject)
    }

    /// Gives up saving what is retired. What is stored of it stays until its successor is in.
    pub(super) fn forget_unsaved(&mut self, subject: &Subject) {
        self.unsaved.remove(subject);
        if self.catalog.bundle(subject).is_some_and(|bundle| bundle.sources.is_empty()) {
            self.delete(subject);
        }
    }

    pub(super) fn note(&mut self, result: Result<(), Refusal>) {
        match result {
            Err(refusal) => self.troubles.refused(refusal),
            Ok(()) if !self.holds_unsaved() => self.troubles.all_saved(),
            Ok(()) => {}
        }
    }

    /// Whether anything would be lost if the page closed now.
    pub fn holds_unsaved(&self) -> bool {
        !self.unsaved.is_empty() || self.entries.held().len() > 0
    }

    /// Offers the store what it once refused.
    pub fn retry(&mut self) {
        self.retry_with(Spares::default());
    }

    /// The same, after another tab has changed the store. A try that removed and put back would
    /// be news to that tab in turn, and the two would never stop.
    pub fn retry_in_free_room(&mut self) {
        self.retry_with(Spares { are_barred: true, ..Spares::default() });
    }

    fn retry_with(&mut self, mut spares: Spares) {
        if self.holds_unsaved() && self.write_unsaved(RETRY_FAILURES, &mut spares).is_ok() {
            self.troubles.all_saved();
        }
    }

    /// Writes all that waits, the most valuable first, until that has failed too often.
    pub(super) fn write_unsaved(
        &mut self,
        most_failures: usize,
        spares: &mut Spares,
    ) -> Result<(), Refusal> {
        let mut failures = Vec::new();
        for subject in self.unsaved.keys().cloned().collect::<Vec<_>>() {
            if failures.len() < most_failures {
                failures.extend(self.write(&subject, spares).err());
            }
        }
        if self.entries.held().len() > 0 {
            let mut replays = rank_replays(&self.catalog);
            replays.retain(|&(_, id)| self.entries.is_held(id));
            for (needed, id) in replays.into_iter().rev() {
                let is_best = needed == Worth::AnyReplay;
                let worth = if is_best { Worth::PlainReplays } else { Worth::FreeRoom };
                if failures.len() < most_failures {
                    failures.extend(self.write_replay(id, worth, spares).err());
                }
            }
        }
        failures.first().map_or(Ok(()), |&refusal| Err(refusal))
    }

    /// Writes a subject's entry in place of all that it was merged from, and all that it retires.
    fn write(&mut self, subject: &Subject, spares: &mut Spares) -> Result<(), Refusal> {
        let (Some(entry), Some(&worth)) = (self.catalog.get(subject), self.unsaved.get(subject))
        else {
            return Ok(());
        };
        // The journal would retire a run whose record has yet to be saved.
        if matches!(entry, Entry::Journal(_)) && self.has_unsaved_record() {
            return Ok(());
        }
        // A stored run must never name a part that is only in memory.
        let attachments = entry.attachments();
        let parts = attachments.iter().filter(|_| matches!(entry, Entry::Run(_)));
        let held = parts.filter(|&&id| self.entries.is_held(id));
        let mut codes: Vec<String> = held.filter_map(|&id| self.entries.text(id)).collect();
        let (entry, code) = (entry.clone(), entry.code());
        let mut sources = vec![Id::of(&code)];
        codes.push(code);

        let mut replaced = self.catalog.retired_by(&entry);
        replaced.push(subject.clone());
        let (mut spent, mut detached) = (Vec::new(), BTreeSet::new());
        for bundle in replaced.iter().filter_map(|subject| self.catalog.bundle(subject)) {
            for &id in &bundle.sources {
                if v1::must_stay(id.kind()) { &mut sources } else { &mut spent }.push(id);
            }
            detached.extend(bundle.attachments.iter().filter(|id| !attachments.contains(id)));
        }
        spent.retain(|id| !sources.contains(id));
        let unwanted =
            detached.iter().filter(|&&id| self.catalog.is_attached_only_to(id, &replaced));
        spent.extend(unwanted);

        self.write_codes(&codes, &spent, worth, spares)?;
        for subject in &replaced {
            self.catalog.remove(subject);
            self.unsaved.remove(subject);
        }
        self.catalog.add(entry, &sources);
        spent.into_iter().for_each(|id| self.entries.remove(id));
        if *subject == Subject::Settings {
            self.leave_hints();
        }
        Ok(())
    }

    fn has_unsaved_record(&self) -> bool {
        matches!(self.unsaved.keys().next(), Some(Subject::Record(_)))
    }

    /// Writes a replay that is held, unless its record is not in the store to name it.
    pub(super) fn write_replay(
        &mut self,
        id: Id,
        worth: Worth,
        spares: &mut Spares,
    ) -> Result<(), Refusal> {
        let is_wanted = self.entries.is_held(id) && !self.has_unsaved_record();
        match self.entries.text(id).filter(|_| is_wanted) {
            Some(code) => self.write_codes(&[code], &[], worth, spares),
            None => Ok(()),
        }
    }

    /// Room comes first from the `spent` entries, and then from replays, as far as `worth` goes.
    fn write_codes(
        &mut self,
        codes: &[String],
        spent: &[Id],
        worth: Worth,
        spares: &mut Spares,
    ) -> Result<(), Refusal> {
        let (catalog, Spares { ranked, start, are_barred }) = (&self.catalog, spares);
        let ranked = LazyCell::new(|| &*ranked.get_or_insert_with(|| rank_replays(catalog)));
        let mut next = *start;
        let replays = std::iter::from_fn(|| {
            let ranked = (worth > Worth::FreeRoom).then(|| *ranked)?;
            let &(_, id) = ranked.get(next).filter(|(needed, _)| *needed <= worth)?;
            next += 1;
            Some(id)
        });
        let spare = spent.iter().copied().chain(replays).take_while(|_| !*are_barred);
        let removed = self.entries.write(codes, spare)?;
        *start = next;
        if removed.iter().any(|id| !spent.contains(id)) {
            self.troubles.report(Trouble::DroppedReplays);
        }
        Ok(())
    }

    /// Removes a subject's entries, and the attachments that nothing else names.
    pub(super) fn delete(&mut self, subject: &Subject) {
        self.unsaved.remove(subject);
        let Some(bundle) = self.catalog.remove(subject) else { return };
        let detached = bundle.attachments.into_iter().filter(|&id| !self.catalog.is_attached(id));
        bundle.sources.into_iter().chain(detached).for_each(|id| self.entries.remove(id));
    }

    /// Deletes a subject at the player's wish. What it had retired must not come back.
    pub(super) fn delete_for_good(&mut self, subject: &Subject) {
        let retired = self.catalog.get(subject).map(|entry| self.catalog.retired_by(entry));
        retired.iter().flatten().chain([subject]).for_each(|subject| self.delete(subject));
        self.note(Ok(()));
    }
}
