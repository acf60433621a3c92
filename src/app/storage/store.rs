//! The browser's storage, as far as the game needs it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blocked,
    Full,
}

/// Texts under names. Other tabs, and other apps on the same site, write to it too.
pub trait Store {
    fn names(&self) -> Result<Vec<String>, Refusal>;
    fn get(&self, name: &str) -> Option<String>;
    /// A refused write leaves the old value.
    fn set(&self, name: &str, value: &str) -> Result<(), Refusal>;
    fn remove(&self, name: &str);
    /// One text that belongs to this tab alone, and outlives a reload.
    fn tab_note(&self) -> Option<String>;
    fn set_tab_note(&self, note: &str);
}

/// A store for running the app outside a browser. A clone is the same store in the same tab.
#[derive(Clone, Default)]
pub struct MemoryStore(pub Rc<RefCell<Memory>>, Rc<RefCell<Option<String>>>);

impl MemoryStore {
    /// The same store as a new tab sees it.
    pub fn in_new_tab(&self) -> Self {
        Self(self.0.clone(), Rc::default())
    }
}

#[derive(Default)]
pub struct Memory {
    pub texts: BTreeMap<String, String>,
    /// The most bytes that it holds.
    pub quota: Option<usize>,
    pub is_blocked: bool,
}

impl Memory {
    pub fn bytes(&self) -> usize {
        self.texts.iter().map(|(name, value)| name.len() + value.len()).sum()
    }
}

impl Store for MemoryStore {
    fn names(&self) -> Result<Vec<String>, Refusal> {
        let memory = self.0.borrow();
        if memory.is_blocked {
            return Err(Refusal::Blocked);
        }
        Ok(memory.texts.keys().cloned().collect())
    }

    fn get(&self, name: &str) -> Option<String> {
        let memory = self.0.borrow();
        memory.texts.get(name).filter(|_| !memory.is_blocked).cloned()
    }

    fn set(&self, name: &str, value: &str) -> Result<(), Refusal> {
        let mut memory = self.0.borrow_mut();
        if memory.is_blocked {
            return Err(Refusal::Blocked);
        }
        let freed = memory.texts.get(name).map_or(0, |old| name.len() + old.len());
        if memory.quota.is_some_and(|most| memory.bytes() - freed + name.len() + value.len() > most)
        {
            return Err(Refusal::Full);
        }
        memory.texts.insert(name.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, name: &str) {
        let mut memory = self.0.borrow_mut();
        if !memory.is_blocked {
            memory.texts.remove(name);
        }
    }

    fn tab_note(&self) -> Option<String> {
        self.1.borrow().clone()
    }

    fn set_tab_note(&self, note: &str) {
        self.1.replace(Some(note.to_owned()));
    }
}
