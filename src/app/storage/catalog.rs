//! This tab's picture of the store: one merged entry for each subject.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::{Range, RangeBounds};

use super::draft::Draft;
use super::entry::{Entry, Subject};
use super::id::Id;
use super::journal::Journal;
use super::received::Received;
use super::record::Record;
use super::unfinished::Unfinished;

pub const ALL: Range<u64> = 0..u64::MAX;

pub struct Bundle {
    pub entry: Entry,
    /// The stored entries that it was merged from.
    pub sources: Vec<Id>,
    /// The attachments that it or any of those names.
    pub attachments: BTreeSet<Id>,
}

#[derive(Default)]
pub struct Catalog {
    bundles: BTreeMap<Subject, Bundle>,
    /// The bundle that each stored entry is in.
    subjects: HashMap<Id, Subject>,
    /// How many bundles name each attachment.
    uses: HashMap<Id, usize>,
}

impl Catalog {
    pub fn bundle(&self, subject: &Subject) -> Option<&Bundle> {
        self.bundles.get(subject)
    }

    pub fn get(&self, subject: &Subject) -> Option<&Entry> {
        Some(&self.bundle(subject)?.entry)
    }

    pub fn entries(&self) -> impl Iterator<Item = (&Subject, &Entry)> {
        self.bundles.iter().map(|(subject, bundle)| (subject, &bundle.entry))
    }

    /// Each stored entry that has been read, with its subject.
    pub fn sources(&self) -> &HashMap<Id, Subject> {
        &self.subjects
    }

    pub fn is_attached(&self, id: Id) -> bool {
        self.uses.contains_key(&id)
    }

    /// Whether no subject but these names an attachment.
    pub fn is_attached_only_to(&self, id: Id, subjects: &[Subject]) -> bool {
        let bundles = subjects.iter().filter_map(|subject| self.bundle(subject));
        self.uses.get(&id)
            == Some(&bundles.filter(|bundle| bundle.attachments.contains(&id)).count())
    }

    /// Merges an entry in. `sources` are where it is stored, if anywhere.
    pub fn add(&mut self, entry: Entry, sources: &[Id]) -> Subject {
        let (subject, attachments) = (entry.subject(), entry.attachments());
        let bundle = (self.bundles.entry(subject.clone()))
            .and_modify(|bundle| bundle.entry.merge(&entry))
            .or_insert(Bundle { entry, sources: Vec::new(), attachments: BTreeSet::new() });
        for id in attachments {
            if bundle.attachments.insert(id) {
                *self.uses.entry(id).or_default() += 1;
            }
        }
        for &id in sources {
            if self.subjects.insert(id, subject.clone()).is_none() {
                bundle.sources.push(id);
            }
        }
        subject
    }

    pub fn remove(&mut self, subject: &Subject) -> Option<Bundle> {
        let bundle = self.bundles.remove(subject)?;
        for id in &bundle.sources {
            self.subjects.remove(id);
        }
        for id in &bundle.attachments {
            match self.uses.get_mut(id) {
                Some(uses @ 2..) => *uses -= 1,
                _ => _ = self.uses.remove(id),
            }
        }
        Some(bundle)
    }

    fn range(&self, subjects: impl RangeBounds<Subject>) -> impl Iterator<Item = &Entry> {
        self.bundles.range(subjects).map(|(_, bundle)| &bundle.entry)
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.range(..Subject::Draft(0)).filter_map(|entry| match entry {
            Entry::Record(record) => Some(record),
            _ => None,
        })
    }

    /// Retired ones too, as with [`Self::runs`].
    pub fn drafts(&self, versions: Range<u64>) -> impl Iterator<Item = &Draft> {
        let subjects = Subject::Draft(versions.start)..Subject::Draft(versions.end);
        self.range(subjects).filter_map(|entry| match entry {
            Entry::Draft(draft) => Some(draft),
            _ => None,
        })
    }

    pub fn runs(&self, ids: Range<u64>) -> impl Iterator<Item = &Unfinished> {
        let subjects = Subject::Run(ids.start, 0)..Subject::Run(ids.end, 0);
        self.range(subjects).filter_map(|entry| match entry {
            Entry::Run(run) => Some(run),
            _ => None,
        })
    }

    pub fn journal(&self) -> impl Iterator<Item = &Journal> {
        self.range(Subject::Journal(0)..).filter_map(|entry| match entry {
            Entry::Journal(journal) => Some(journal),
            _ => None,
        })
    }

    pub fn received(&self) -> impl Iterator<Item = &Received> {
        self.range(Subject::Settings..).filter_map(|entry| match entry {
            Entry::Received(received) => Some(received),
            _ => None,
        })
    }

    /// What an entry makes obsolete: its own earlier versions, or the runs that it says have ended.
    pub fn retired_by(&self, entry: &Entry) -> Vec<Subject> {
        match entry {
            Entry::Draft(draft) => {
                let earlier = draft.version.earlier().ranges().flat_map(|ids| self.drafts(ids));
                earlier.map(|draft| Subject::Draft(draft.key())).collect()
            }
            Entry::Run(run) => {
                let earlier = self.runs(run.ids()).filter(|other| run.follows(other));
                earlier.map(Unfinished::subject).collect()
            }
            Entry::Record(Record { runs: ended, .. }) | Entry::Journal(Journal { ended, .. }) => {
                ended.ranges().flat_map(|ids| self.runs(ids)).map(Unfinished::subject).collect()
            }
            Entry::Progress(_) | Entry::Settings(_) | Entry::Received(_) => Vec::new(),
        }
    }

    /// All that is obsolete. A tab that had not yet heard so can leave such entries behind.
    pub fn retired(&self) -> BTreeSet<Subject> {
        self.entries().flat_map(|(_, entry)| self.retired_by(entry)).collect()
    }
}
