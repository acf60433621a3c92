//! All that is kept between visits: settings, records, replays, unfinished runs and drafts.
//!
//! Nothing locks between tabs, so three rules stand in for a lock:
//!
//! 1. **An entry never changes.** It is named for its contents. To change something, a tab writes
//!    a new entry and then removes those that it has read and merged into it.
//! 2. **Entries merge** to the same result in any order and any number of times. Two tabs that
//!    write at once leave two entries, and a backup is only more entries.
//! 3. **Memory comes first.** A change is made in the `catalog`, and stays marked as unsaved until
//!    the store has taken it.
//!
//! | Files | Job |
//! |---|---|
//! | `store`, `id`, `entries` | Codes under names, written all or not at all |
//! | `entry`, `catalog` | What has been read, merged by subject |
//! | This file, `writing`, `trouble` | From the store to the catalog, and back |
//! | `record`, `records`, `times`, `marks`, `placing` | Bests and replays |
//! | `unfinished`, `runs`, `saver`, `ending` | A run, from its first save to its end |
//! | `draft`, `received`, `settings`, `stored_settings`, `journal`, `progress` | The other subjects |
//! | `number_set`, `version`, `section` | Forms that several of them use |
//! | `backup`, `v1` | Entries from elsewhere, and from version 1.0 |
//!
//! `docs/storage.md` has the formats.

mod backup;
mod catalog;
mod draft;
mod ending;
mod entries;
mod entry;
mod id;
mod journal;
mod marks;
mod number_set;
mod placing;
mod progress;
mod received;
mod record;
mod records;
mod runs;
mod saver;
mod section;
mod settings;
mod stars;
mod store;
mod stored_settings;
mod tally;
mod times;
mod trouble;
mod unfinished;
mod v1;
mod version;
mod writing;

pub use backup::Backup;
pub use draft::Draft;
pub use id::Id;
pub use journal::Numbers;
pub use marks::Marks;
pub use placing::Placing;
pub use received::{Gift, Received};
pub use record::{Attempt, Record};
pub use saver::Saver;
pub use settings::{LANGS, Setting, Settings, THEMES};
pub use store::{Memory, MemoryStore, Refusal, Store};
pub use tally::Tally;
pub use times::{Best, FINISH, Splits, Times};
pub use trouble::Trouble;
pub use unfinished::Unfinished;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::engine::Dice;
use crate::engine::code::CodeError;
use catalog::Catalog;
use entries::Entries;
use entry::{Entry, Subject, is_attachment};
use progress::Progress;
use trouble::Troubles;
use writing::Worth;

/// An id is the second in which a page was opened, then this many random bits, counted up from.
const RANDOM_BITS: u32 = 26;

pub struct Storage {
    pub settings: Settings,
    /// Milliseconds since 1970.
    pub now: u64,
    /// When the stored settings that `settings` came from were chosen.
    settings_time: u64,
    entries: Entries,
    catalog: Catalog,
    /// The subjects of which the catalog knows more than the store.
    unsaved: BTreeMap<Subject, Worth>,
    /// Stored entries that are from a newer version, or damaged and could not be moved.
    unreadable: HashMap<Id, CodeError>,
    troubles: Troubles,
    /// This page's row in the journal.
    visit: u64,
    /// The last ids given out. A visit's ids are consecutive, so a set of them is small.
    last_run: u64,
    last_version: u64,
}

impl Storage {
    /// `entropy` tells apart pages that are opened in the same second.
    pub fn open(store: Box<dyn Store>, now: u64, entropy: u32) -> Self {
        let random = Dice::new(entropy, 0).roll(0).below(1 << RANDOM_BITS) as u64;
        let visit = (now / 1000) << RANDOM_BITS | random;
        let mut storage = Self {
            settings: Settings::default(),
            now,
            settings_time: 0,
            entries: Entries::new(store),
            catalog: Catalog::default(),
            unsaved: BTreeMap::new(),
            unreadable: HashMap::new(),
            troubles: Troubles::default(),
            visit,
            last_run: visit,
            last_version: visit,
        };
        storage.refresh();
        storage
    }

    fn new_run_id(&mut self) -> u64 {
        self.last_run += 1;
        self.last_run
    }

    fn new_version_id(&mut self) -> u64 {
        self.last_version += 1;
        self.last_version
    }

    /// Catches up with what other tabs have done. Entries never change, so few need reading.
    pub fn refresh(&mut self) {
        if let Err(refusal) = self.entries.list() {
            return self.troubles.refused(refusal);
        }
        self.unreadable.retain(|&id, _| self.entries.is_stored(id));
        let gone = self.catalog.sources().iter().filter(|(id, _)| !self.entries.is_stored(**id));
        let changed: BTreeSet<Subject> = gone.map(|(_, subject)| subject.clone()).collect();
        for subject in changed {
            // It is merged afresh from what is left, or a deletion would not show.
            if let Some(bundle) = self.catalog.remove(&subject)
                && self.unsaved.contains_key(&subject)
            {
                self.catalog.add(bundle.entry, &[]);
            }
        }
        let is_read =
            |id| self.catalog.sources().contains_key(&id) || self.unreadable.contains_key(&id);
        let unread: Vec<Id> =
            self.entries.stored().filter(|&id| !is_attachment(id.kind()) && !is_read(id)).collect();
        let mut old_days = Progress::default();
        for id in unread {
            match self.entries.code(id).and_then(|code| Entry::read(&code, &mut old_days)) {
                Ok(entry) => _ = self.catalog.add(entry, &[id]),
                Err(error) => self.reject(id, error),
            }
        }
        self.entries.keep_holding(|id| self.catalog.is_attached(id));
        self.read_settings();
        if !old_days.is_empty() {
            self.update(Entry::Progress(old_days), Worth::PlainReplays);
        }
    }

    fn has_newer_entries(&self) -> bool {
        self.unreadable
            .iter()
            .any(|(id, &error)| error == CodeError::Newer && !is_attachment(id.kind()))
    }

    /// Refreshes if another tab has replaced what this one knows of a subject. Looking costs a
    /// read or two, where a refresh lists the whole store.
    fn catch_up_on(&mut self, subject: &Subject) {
        let sources = self.catalog.bundle(subject).map_or(&[][..], |bundle| &bundle.sources);
        if sources.iter().any(|&id| self.entries.text(id).is_none()) {
            self.refresh();
        }
    }

    /// Sets a damaged entry aside. One from a newer version stays where that version will look.
    fn reject(&mut self, id: Id, error: CodeError) {
        match error {
            CodeError::Missing => self.entries.remove(id),
            CodeError::Newer => {}
            _ => {
                self.troubles.report(Trouble::SetAside);
                self.entries.set_aside(id);
            }
        }
        if self.entries.is_stored(id) {
            self.unreadable.insert(id, error);
        }
    }
}
