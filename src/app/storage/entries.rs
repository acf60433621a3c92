//! Codes in the store, each under its [`Id`], and a way to change several or none.

use std::collections::{HashMap, HashSet};

use super::id::{Id, PREFIX};
use super::store::{Refusal, Store};
use crate::engine::code::{Code, CodeError, checksum};

const SET_ASIDE: &str = "tanchishe:damaged:";
const ROOM_CHECK: &str = "tanchishe:room-check";

/// Room is made in steps of this part of what is being written, to keep the tries few.
const STEPS_TO_MAKE_ROOM: usize = 16;

pub struct Entries {
    pub store: Box<dyn Store>,
    /// What the store had when it was last listed, with this tab's changes since.
    stored: HashSet<Id>,
    /// Replays and parts that are not in the store yet. They serve until the page closes.
    held: HashMap<Id, String>,
    /// The names under which damaged entries are kept.
    set_aside: Vec<String>,
}

impl Entries {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, stored: HashSet::new(), held: HashMap::new(), set_aside: Vec::new() }
    }

    /// Catches up with the store's list of entries.
    pub fn list(&mut self) -> Result<(), Refusal> {
        let names = self.store.names()?;
        self.stored = names.iter().filter_map(|name| Id::from_name(name)).collect();
        self.set_aside = names.into_iter().filter(|name| name.starts_with(SET_ASIDE)).collect();
        Ok(())
    }

    pub fn stored(&self) -> impl Iterator<Item = Id> {
        self.stored.iter().copied()
    }

    pub fn held(&self) -> impl ExactSizeIterator<Item = Id> {
        self.held.keys().copied()
    }

    pub fn is_stored(&self, id: Id) -> bool {
        self.stored.contains(&id)
    }

    pub fn is_held(&self, id: Id) -> bool {
        self.held.contains_key(&id)
    }

    pub fn has(&self, id: Id) -> bool {
        self.is_stored(id) || self.is_held(id)
    }

    pub fn text(&self, id: Id) -> Option<String> {
        self.held.get(&id).cloned().or_else(|| self.store.get(&id.name()))
    }

    pub fn code(&self, id: Id) -> Result<Code, CodeError> {
        match Code::find(&self.text(id).ok_or(CodeError::Missing)?) {
            Ok(code) if code.kind == id.kind() => Ok(code),
            Err(CodeError::Newer) => Err(CodeError::Newer),
            _ => Err(CodeError::Damaged),
        }
    }

    /// Keeps a code in memory until it is written, unless the store has it already.
    pub fn hold(&mut self, code: String) -> Id {
        let id = Id::of(&code);
        if !self.is_stored(id) || self.text(id).is_none_or(|stored| stored != code) {
            self.held.insert(id, code);
        }
        id
    }

    pub fn stop_holding(&mut self, id: Id) {
        self.held.remove(&id);
    }

    pub fn keep_holding(&mut self, is_wanted: impl Fn(Id) -> bool) {
        self.held.retain(|&id, _| is_wanted(id));
    }

    pub fn remove(&mut self, id: Id) {
        self.held.remove(&id);
        if self.stored.remove(&id) {
            self.store.remove(&id.name());
        }
    }

    /// Writes all of these codes in order, or changes nothing.
    ///
    /// If the store is full, entries are taken from `spare` to make room, no more than it needs.
    /// Gives those that were removed.
    pub fn write(
        &mut self,
        codes: &[String],
        spare: impl Iterator<Item = Id>,
    ) -> Result<Vec<Id>, Refusal> {
        let mut change = Change::default();
        let mut spare = spare.filter(|&id| codes.iter().all(|code| Id::of(code) != id));
        if let Err(refusal) =
            codes.iter().try_for_each(|code| self.write_one(code, &mut spare, &mut change))
        {
            self.undo(change);
            return Err(refusal);
        }
        codes.iter().for_each(|code| self.stop_holding(Id::of(code)));
        Ok(change.removed.into_iter().map(|(id, _)| id).collect())
    }

    fn write_one(
        &mut self,
        code: &str,
        spare: &mut impl Iterator<Item = Id>,
        change: &mut Change,
    ) -> Result<(), Refusal> {
        let id = Id::of(code);
        while let Err(refusal) = self.store.set(&id.name(), code) {
            let bytes = code.len().div_ceil(STEPS_TO_MAKE_ROOM);
            if refusal != Refusal::Full || self.make_room(bytes, spare, change)? == 0 {
                return Err(refusal);
            }
        }
        if self.stored.insert(id) {
            change.added.push(id);
        }
        Ok(())
    }

    /// Removes spare entries until this many bytes are free or none is left, and gives the bytes.
    fn make_room(
        &mut self,
        bytes: usize,
        spare: &mut impl Iterator<Item = Id>,
        change: &mut Change,
    ) -> Result<usize, Refusal> {
        let mut freed = 0;
        while freed < bytes
            && let Some(id) = spare.next()
        {
            let Some(text) = self.store.get(&id.name()) else { continue };
            // A store that refuses even what it already has would not take it back either.
            self.store.set(&id.name(), &text)?;
            self.store.remove(&id.name());
            self.stored.remove(&id);
            freed += id.name().len() + text.len();
            change.removed.push((id, text));
        }
        Ok(freed)
    }

    fn undo(&mut self, change: Change) {
        for id in change.added {
            self.stored.remove(&id);
            self.store.remove(&id.name());
        }
        for (id, text) in change.removed {
            if self.store.set(&id.name(), &text).is_ok() {
                self.stored.insert(id);
            }
        }
    }

    /// Whether the store lacks room for this many letters. Only a write can tell.
    pub fn lacks_room(&self, letters: usize) -> bool {
        let written = self.store.set(ROOM_CHECK, &"a".repeat(letters));
        self.store.remove(ROOM_CHECK);
        written == Err(Refusal::Full)
    }

    /// Moves a damaged entry to where nothing reads or replaces it, if there is room.
    pub fn set_aside(&mut self, id: Id) {
        let text = self.text(id).unwrap_or_default();
        let name = [SET_ASIDE, &checksum(&text)].concat();
        if self.store.set(&name, &text).is_ok() {
            self.set_aside.push(name);
            self.remove(id);
        }
    }

    pub fn has_set_aside(&self) -> bool {
        !self.set_aside.is_empty()
    }

    pub fn remove_set_aside(&mut self) {
        self.set_aside.drain(..).for_each(|name| self.store.remove(&name));
    }

    /// Leaves a word for the page's boot script, which paints before the game has loaded.
    pub fn leave_hint(&self, name: &str, word: Option<&str>) {
        let name = [PREFIX, name].concat();
        if word.is_none_or(|word| self.store.set(&name, word).is_err()) {
            self.store.remove(&name);
        }
    }
}

/// What a write has done so far.
#[derive(Default)]
struct Change {
    added: Vec<Id>,
    removed: Vec<(Id, String)>,
}
