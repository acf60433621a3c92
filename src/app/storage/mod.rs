//! All that is kept between visits: settings, records, replays, unfinished runs and drafts.
//!
//! `docs/storage.md` describes the entries.

mod backup;
mod draft;
mod entries;
mod record;
mod records;
mod settings;
mod store;
mod unfinished;

pub use backup::Backup;
pub use draft::Draft;
pub use entries::Id;
pub use record::{Attempt, Record, TIME_TO_WIN};
pub use settings::{LANGS, Setting, Settings, THEMES};
pub use store::{Memory, MemoryStore, Refusal, Store};
pub use unfinished::{Saver, Unfinished};

use crate::engine::Replay;
use crate::engine::code::{Code, CodeError};
use entries::{Entries, strike};

/// No old replay makes way for a new one that is larger than this: it might never fit.
const GREEDY_BYTES: usize = 1_000_000;

/// What the player should be told about storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
    DroppedReplays,
    SetAside,
}

impl Trouble {
    pub const COUNT: usize = Self::SetAside as usize + 1;
}

/// What may be given up to store something.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Worth {
    /// Only room that is free.
    Spare,
    /// Replays that are no record's best.
    Replay,
    /// Any replay.
    Record,
}

/// Replays and the parts of unfinished runs are not among these: they are read when needed.
enum Entry {
    Settings(Box<Settings>),
    Record(Box<Record>),
    Draft(Box<Draft>),
    Unfinished(Box<Unfinished>),
    Unreadable,
}

impl Entry {
    fn read(code: &Code) -> Result<Self, CodeError> {
        let input = &mut code.open(code.kind)?;
        Ok(match code.kind {
            Settings::KIND => Self::Settings(Settings::read(input)?),
            Record::KIND => Self::Record(Record::read(input)?),
            Draft::KIND => Self::Draft(Draft::read(input)?),
            Unfinished::KIND => Self::Unfinished(Unfinished::read(input)?),
            _ => return Err(CodeError::Newer),
        })
    }

    fn when(&self) -> u64 {
        match self {
            Self::Settings(settings) => settings.when,
            Self::Record(record) => record.recent.first().unwrap_or(&record.best).when,
            Self::Draft(draft) => draft.begun,
            Self::Unfinished(run) => run.when,
            Self::Unreadable => 0,
        }
    }

    /// Adds the replays or parts that it names to a list.
    fn list_dependents(&self, ids: &mut Vec<Id>) {
        match self {
            Self::Record(record) => {
                ids.push(record.best.replay);
                record.recent.iter().for_each(|attempt| ids.push(attempt.replay));
            }
            Self::Unfinished(run) => run.parts.iter().for_each(|&part| ids.push(part)),
            _ => {}
        }
    }
}

pub struct Storage {
    entries: Entries,
    /// Newest first.
    loaded: Vec<(Id, Entry)>,
    pub settings: Settings,
    pub trouble: Option<Trouble>,
    /// Milliseconds since 1970.
    pub now: u64,
    /// Tells this page's runs from those of other tabs and other days.
    visit: u64,
}

impl Storage {
    pub fn open(store: Box<dyn Store>, now: u64, visit: u64) -> Self {
        let mut storage = Self {
            trouble: None,
            entries: Entries::new(store),
            loaded: Vec::new(),
            settings: Settings::default(),
            now,
            visit,
        };
        storage.refresh();
        storage
    }

    /// Catches up with the store. Entries never change, so only new ones are read.
    pub fn refresh(&mut self) {
        self.entries.retry();
        if !self.entries.list() {
            self.trouble = Some(Trouble::Blocked);
        }
        let mut unread = self.entries.ids();
        unread.retain(|id| id.kind() != Replay::KIND && id.kind() != unfinished::PART);
        self.loaded.retain(|(id, _)| {
            let count = unread.len();
            strike(&mut unread, *id);
            unread.len() < count
        });
        for &id in &unread {
            let entry = match self.entries.code(id).and_then(|code| Entry::read(&code)) {
                Ok(entry) => entry,
                Err(error) if self.reject(id, error) => continue,
                Err(_) => Entry::Unreadable,
            };
            if let Entry::Settings(settings) = &entry
                && settings.when > self.settings.when
            {
                self.settings = Settings::clone(settings);
            }
            let newer = self.loaded.iter().take_while(|(_, it)| it.when() > entry.when()).count();
            self.loaded.insert(newer, (id, entry));
        }
    }

    /// Sets a damaged entry aside, and says whether it is now gone. One from a newer version
    /// stays where that version will look for it.
    fn reject(&mut self, id: Id, error: CodeError) -> bool {
        match error {
            CodeError::Missing => true,
            CodeError::Newer => false,
            _ => {
                self.trouble = Some(Trouble::SetAside);
                self.entries.set_aside(id)
            }
        }
    }

    fn give_up_on(&mut self, id: Id, error: CodeError) {
        self.reject(id, error);
        self.refresh();
    }

    pub fn holds_unsaved(&self) -> bool {
        self.entries.holds_unsaved()
    }

    pub fn save_settings(&mut self) {
        let mut versions = Vec::new();
        self.settings.when = self.now;
        for (id, entry) in &self.loaded {
            if let Entry::Settings(stored) = entry {
                versions.push(*id);
                self.settings.when = self.settings.when.max(stored.when + 1);
            }
        }
        self.replace(&mut versions, &self.settings.code(), Worth::Record);
        self.entries.leave_hint("lang", self.settings.lang().map(|&(name, _)| name));
        self.entries.leave_hint("theme", self.settings.theme().map(|&(name, _)| name));
        self.refresh();
    }

    /// Stores a code, and says whether it could. If not, the code is kept in memory.
    fn put(&mut self, code: &str, worth: Worth) -> bool {
        let may_evict =
            worth == Worth::Record || (worth == Worth::Replay && code.len() <= GREEDY_BYTES);
        loop {
            let Err(refusal) = self.entries.write(code) else { return true };
            let is_full = refusal == Refusal::Full;
            let spared = if is_full && may_evict { self.least_wanted_replay(worth) } else { None };
            let Some(replay) = spared else {
                self.trouble = Some(if is_full { Trouble::Full } else { Trouble::Blocked });
                break;
            };
            self.entries.remove(replay);
            self.trouble = Some(Trouble::DroppedReplays);
        }
        self.entries.hold(code);
        false
    }

    /// Stores a code in place of its earlier `versions`, which stay until it is safely in.
    fn replace(&mut self, versions: &mut Vec<Id>, code: &str, worth: Worth) {
        let is_stored = self.put(code, worth);
        self.retire(versions, Id::of(code), is_stored);
    }

    fn retire(&mut self, versions: &mut Vec<Id>, id: Id, is_stored: bool) {
        versions.retain(|&version| {
            let is_spent = is_stored || self.entries.is_held(version);
            if is_spent && version != id {
                self.entries.remove(version);
            }
            !is_spent && version != id
        });
        versions.push(id);
    }

    /// Removes entries, and the replays or parts that only they named.
    pub fn delete(&mut self, ids: &[Id]) {
        let dependents = self.dependents(ids);
        ids.iter().for_each(|&id| self.entries.remove(id));
        self.release(&dependents);
    }

    fn dependents(&self, ids: &[Id]) -> Vec<Id> {
        let mut dependents = Vec::new();
        for (id, entry) in &self.loaded {
            if ids.contains(id) {
                entry.list_dependents(&mut dependents);
            }
        }
        dependents
    }

    /// Removes those of these replays or parts that no entry names any longer.
    fn release(&mut self, ids: &[Id]) {
        self.refresh();
        let mut named = Vec::new();
        self.loaded.iter().for_each(|(_, entry)| entry.list_dependents(&mut named));
        for id in ids {
            if !named.contains(id) {
                self.entries.remove(*id);
            }
        }
    }
}
