//! Codes in a store, each under a name made from its own contents.
//!
//! Nothing locks between tabs. But an entry that is named for its contents is never changed, only
//! replaced: the new one is written, then the old one removed. Two tabs that do so at once leave
//! two entries to be merged, and neither can undo the other.

use super::store::{Refusal, Store};
use crate::engine::code::{Code, CodeError, Kind, Reader, Writer, checksum};

/// Other apps share the store.
const PREFIX: &str = "tanchishe:";

/// Eight letters: a code's kind, its checksum, and one for its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(u64);

impl Id {
    pub fn of(code: &str) -> Self {
        let mut letters = [code.as_bytes()[3]; 8];
        letters[1..7].copy_from_slice(&code.as_bytes()[code.len() - 6..]);
        letters[7] = b'a' + (code.len() % 26) as u8;
        Self(u64::from_le_bytes(letters))
    }

    pub fn kind(self) -> Kind {
        Kind(self.0 as u8)
    }

    pub(super) fn write(self, out: &mut Writer) {
        out.numbers(&self.name()[PREFIX.len()..]);
    }

    pub(super) fn read_of(kind: Kind, input: &mut Reader) -> Result<Self, CodeError> {
        Self::read(input).filter(|id| id.kind() == kind).ok_or(CodeError::Damaged)
    }

    fn read(input: &mut Reader) -> Option<Self> {
        let letters = input.0.as_bytes().first_chunk()?;
        letters.iter().all(u8::is_ascii_alphabetic).then(|| {
            input.0 = &input.0[letters.len()..];
            Self(u64::from_le_bytes(*letters))
        })
    }

    fn name(self) -> String {
        let mut name = PREFIX.to_owned();
        self.0.to_le_bytes().iter().for_each(|&letter| name.push(letter.into()));
        name
    }

    fn named(name: &str) -> Option<Self> {
        let mut letters = Reader(name.strip_prefix(PREFIX)?);
        Self::read(&mut letters).filter(|_| letters.is_done())
    }
}

/// Takes an id out of a list.
pub(super) fn strike(ids: &mut Vec<Id>, id: Id) {
    ids.retain(|&listed| listed != id);
}

pub struct Entries {
    store: Box<dyn Store>,
    /// What the store had when it was last listed and has not been removed since, in order.
    stored: Vec<Id>,
    /// What the store refused, oldest first. It serves until the page closes, and is backed up.
    held: Vec<String>,
}

impl Entries {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, stored: Vec::new(), held: Vec::new() }
    }

    /// Whether anything would be lost if the page closed now.
    pub fn holds_unsaved(&self) -> bool {
        !self.held.is_empty()
    }

    fn held_at(&self, id: Id) -> Option<usize> {
        self.held.iter().position(|code| Id::of(code) == id)
    }

    pub fn is_held(&self, id: Id) -> bool {
        self.held_at(id).is_some()
    }

    pub fn is_stored(&self, id: Id) -> bool {
        self.stored.binary_search(&id).is_ok()
    }

    /// Catches up with the store's list of entries, and says whether it could be read.
    pub fn list(&mut self) -> bool {
        self.stored.clear();
        let names = self.store.names();
        for name in names.as_deref().unwrap_or_default() {
            if let Some(id) = Id::named(name)
                && let Err(place) = self.stored.binary_search(&id)
            {
                self.stored.insert(place, id);
            }
        }
        names.is_ok()
    }

    /// Every entry, stored or held.
    pub fn ids(&self) -> Vec<Id> {
        let mut ids = self.stored.clone();
        self.held.iter().for_each(|code| ids.push(Id::of(code)));
        ids
    }

    pub fn text(&self, id: Id) -> Option<String> {
        match self.held_at(id) {
            Some(place) => Some(self.held[place].clone()),
            None => self.store.get(&id.name()),
        }
    }

    pub fn code(&self, id: Id) -> Result<Code, CodeError> {
        match Code::find(&self.text(id).ok_or(CodeError::Missing)?) {
            Ok(code) if code.kind == id.kind() => Ok(code),
            Err(CodeError::Newer) => Err(CodeError::Newer),
            _ => Err(CodeError::Damaged),
        }
    }

    pub fn write(&mut self, code: &str) -> Result<(), Refusal> {
        let id = Id::of(code);
        if self.text(id).is_some_and(|stored| stored != code) && !self.set_aside(id) {
            return Err(Refusal::Full);
        }
        self.store.set(&id.name(), code)?;
        self.forget(id);
        Ok(())
    }

    pub fn hold(&mut self, code: &str) {
        if !self.is_held(Id::of(code)) {
            self.held.push(code.to_owned());
        }
    }

    /// Offers the store what it once refused. The order matters: a run's parts precede its head.
    pub fn retry(&mut self) {
        while let Some(code) = self.held.first()
            && self.store.set(&Id::of(code).name(), code).is_ok()
        {
            self.forget(Id::of(code));
        }
    }

    fn forget(&mut self, id: Id) {
        if let Some(place) = self.held_at(id) {
            self.held.remove(place);
        }
    }

    pub fn remove(&mut self, id: Id) {
        self.forget(id);
        strike(&mut self.stored, id);
        self.store.remove(&id.name());
    }

    /// Moves a damaged entry to where nothing reads or replaces it, and says whether it could.
    pub fn set_aside(&mut self, id: Id) -> bool {
        let text = self.text(id).unwrap_or_default();
        let name = PREFIX.to_owned() + "damaged:" + &checksum(&text);
        let is_moved = self.store.set(&name, &text).is_ok();
        if is_moved {
            self.remove(id);
        }
        is_moved
    }

    /// Leaves a word for the page's boot script, which paints before the game has loaded.
    pub fn leave_hint(&self, name: &str, word: Option<&str>) {
        let name = PREFIX.to_owned() + name;
        match word {
            Some(word) => _ = self.store.set(&name, word),
            None => self.store.remove(&name),
        }
    }
}
