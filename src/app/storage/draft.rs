//! The player's own levels, finished or not.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::Storage;
use super::catalog::ALL;
use super::entry::{Entry, Subject};
use super::number_set::NumberSet;
use super::version::Version;
use super::writing::Worth;
use crate::engine::Level;
use crate::engine::code::{CodeError, Kind, Reader, Writer};

/// One version of a level. One that has never been saved comes from [`Storage::open_draft`].
#[derive(Clone, Debug)]
pub struct Draft {
    pub level: Level,
    /// When it was begun, which keeps the list in order.
    pub begun: u64,
    pub edited: u64,
    pub(super) version: Version,
}

impl Draft {
    pub const KIND: Kind = Kind(b'E');

    /// What [`Storage::draft`] takes.
    pub fn key(&self) -> u64 {
        self.version.id
    }

    pub fn is_new(&self) -> bool {
        self.version == Version::default()
    }

    pub(super) fn code(&self) -> String {
        let mut out = Writer::default();
        self.version.write(&mut out);
        out.number(self.begun);
        out.number(self.edited);
        self.level.write(&mut out);
        out.seal(Self::KIND)
    }

    pub(super) fn read(input: &mut Reader) -> Result<Self, CodeError> {
        let (version, begun, edited) = (Version::read(input)?, input.number()?, input.number()?);
        Ok(Self { level: Level::read(input)?, begun, edited, version })
    }
}

impl Storage {
    /// The versions that no other follows, oldest first. Two may hold the same level.
    fn latest_drafts(&self) -> Vec<&Draft> {
        let mut retired = NumberSet::default();
        self.catalog.drafts(ALL).for_each(|draft| retired.merge(draft.version.earlier()));
        let mut drafts: Vec<_> =
            self.catalog.drafts(ALL).filter(|draft| !retired.contains(draft.key())).collect();
        drafts.sort_by_key(|draft| (draft.begun, draft.edited));
        drafts
    }

    /// Each level once, newest first. Those that share a name come with a number, from 1.
    pub fn drafts(&self) -> Vec<(&Draft, Option<usize>)> {
        let (mut drafts, mut seen) = (self.latest_drafts(), HashSet::new());
        drafts.retain(|draft| seen.insert(draft.level.code()));
        let mut namesakes: HashMap<&str, usize> = HashMap::new();
        let mut numbered = Vec::new();
        for draft in drafts {
            let count = namesakes.entry(&draft.level.name).or_default();
            *count += 1;
            numbered.push((draft, *count));
        }
        numbered.sort_by_key(|&(draft, number)| Reverse((draft.begun, number)));
        let has_namesake = |draft: &Draft| namesakes[draft.level.name.as_str()] > 1;
        numbered
            .into_iter()
            .map(|(draft, number)| (draft, has_namesake(draft).then_some(number)))
            .collect()
    }

    /// The draft with this key, or what another tab has since made of it.
    pub fn draft(&self, key: u64) -> Option<&Draft> {
        self.latest_drafts()
            .into_iter()
            .rfind(|draft| draft.key() == key || draft.version.follows(key))
    }

    /// The drafts that hold this very level. They are listed as one.
    fn holders(&self, level: &Level) -> Vec<&Draft> {
        self.latest_drafts().into_iter().filter(|draft| draft.level == *level).collect()
    }

    /// The draft of this very level, to be edited, or else a new one that is not saved yet.
    pub fn open_draft(&self, level: &Level) -> Draft {
        let holders = self.holders(level);
        let Some(&first) = holders.first() else { return self.new_draft(level) };
        let mut draft = first.clone();
        // Its next version then takes the place of them all.
        holders[1..].iter().for_each(|twin| draft.version.absorb(&twin.version));
        draft
    }

    pub fn new_draft(&self, level: &Level) -> Draft {
        Draft {
            level: level.clone(),
            begun: self.now,
            edited: self.now,
            version: Version::default(),
        }
    }

    /// Saves a draft's level as its next version.
    pub fn save_draft(&mut self, draft: &mut Draft) {
        self.catch_up_on(&Subject::Draft(draft.key()));
        let id = self.new_version_id();
        draft.version = Version::after(Some(&draft.version).filter(|_| !draft.is_new()), id);
        draft.edited = self.now;
        self.update(Entry::Draft(draft.clone()), Worth::AnyReplay);
    }

    pub fn delete_draft(&mut self, key: u64) {
        self.refresh();
        let Some(level) = self.draft(key).map(|draft| draft.level.clone()) else { return };
        for key in self.holders(&level).into_iter().map(Draft::key).collect::<Vec<_>>() {
            self.delete_for_good(&Subject::Draft(key));
        }
    }
}
