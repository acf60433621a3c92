//! Codes in a store, each under a name made from its own contents.
//!
//! Nothing locks between tabs. But an entry that is named for its contents is never changed, only
//! replaced: the new one is written, then the old one removed. Two tabs that do so at once leave
//! two entries to be merged, and neither can undo the other.

use super::store::{Refusal, Store};
use crate::engine::code::{Code, CodeError, Kind, checksum};

/// Other apps share the store.
const PREFIX: &str = "tanchishe:";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub kind: Kind,
    pub id: u64,
}

impl Key {
    /// A code's kind, with its checksum and length packed into a number.
    pub fn of(code: &str) -> Self {
        let bytes = code.as_bytes();
        let pack = |id: u64, &letter: &u8| id << 6 | u64::from(letter & 63);
        let id = bytes[bytes.len() - 6..].iter().fold(code.len() as u64 & 0xFFFF, pack);
        Self { kind: Kind(bytes[3]), id }
    }

    fn name(self) -> String {
        format!("{PREFIX}{}{}", char::from(self.kind.0), self.id)
    }

    fn named(name: &str) -> Option<Self> {
        let (kind, id) = name.strip_prefix(PREFIX)?.split_at_checked(1)?;
        Some(Self { kind: Kind(kind.as_bytes()[0]), id: id.parse().ok()? })
    }
}

pub struct Vault {
    store: Box<dyn Store>,
    /// What the store refused, oldest first. It serves until the page closes, and is backed up.
    held: Vec<(Key, String)>,
}

impl Vault {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, held: Vec::new() }
    }

    pub fn is_blocked(&self) -> bool {
        self.store.names().is_err()
    }

    /// Whether anything would be lost if the page closed now.
    pub fn holds_unsaved(&self) -> bool {
        !self.held.is_empty()
    }

    pub fn is_held(&self, key: Key) -> bool {
        self.held.iter().any(|(held, _)| *held == key)
    }

    pub fn keys(&self) -> Vec<Key> {
        let mut keys = Vec::new();
        for name in self.store.names().unwrap_or_default() {
            keys.extend(Key::named(&name));
        }
        self.held.iter().for_each(|(key, _)| keys.push(*key));
        keys
    }

    pub fn text(&self, key: Key) -> Option<String> {
        match self.held.iter().find(|(held, _)| *held == key) {
            Some((_, code)) => Some(code.clone()),
            None => self.store.get(&key.name()),
        }
    }

    pub fn code(&self, key: Key) -> Result<Code, CodeError> {
        let text = self.text(key).ok_or(CodeError::Missing)?;
        match Code::find(&text) {
            Ok(code) if code.kind == key.kind => Ok(code),
            Err(CodeError::Newer) => Err(CodeError::Newer),
            _ => Err(CodeError::Damaged),
        }
    }

    pub fn write(&mut self, code: &str) -> Result<(), Refusal> {
        let key = Key::of(code);
        if self.store.get(&key.name()).is_some_and(|stored| stored != code) && !self.set_aside(key)
        {
            return Err(Refusal::Full);
        }
        self.store.set(&key.name(), code)?;
        self.forget(key);
        Ok(())
    }

    pub fn hold(&mut self, code: &str) {
        let key = Key::of(code);
        if !self.is_held(key) {
            self.held.push((key, code.to_owned()));
        }
    }

    /// Offers the store what it once refused. The order matters: a run's parts precede its head.
    pub fn retry(&mut self) {
        while let Some((key, code)) = self.held.first()
            && self.store.set(&key.name(), code).is_ok()
        {
            self.held.remove(0);
        }
    }

    /// Drops an entry that never reached the store.
    pub fn forget(&mut self, key: Key) {
        self.held.retain(|(held, _)| *held != key);
    }

    pub fn remove(&mut self, key: Key) {
        self.forget(key);
        self.store.remove(&key.name());
    }

    /// Moves a damaged entry to where nothing reads or replaces it, and says whether it could.
    pub fn set_aside(&mut self, key: Key) -> bool {
        let text = self.store.get(&key.name()).unwrap_or_default();
        let name = format!("{PREFIX}damaged:{}", checksum(&text));
        let is_moved = self.store.set(&name, &text).is_ok();
        if is_moved {
            self.remove(key);
        }
        is_moved
    }

    /// Leaves a word for the page's boot script, which paints before the game has loaded.
    pub fn leave_hint(&self, name: &str, word: Option<&str>) {
        let name = format!("{PREFIX}{name}");
        match word {
            Some(word) => _ = self.store.set(&name, word),
            None => self.store.remove(&name),
        }
    }
}
