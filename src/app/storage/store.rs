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
}

/// A store for running the app outside a browser. Its clones share their contents, as tabs do.
#[derive(Clone, Default)]
pub struct MemoryStore(pub Rc<RefCell<Memory>>);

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
}
