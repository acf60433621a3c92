//! `localStorage`, which can throw even as it is looked at.

use js_sys::{Error, Object};
use web_sys::Storage;

use super::browser::window;
use super::failure;
use crate::app::storage::{Refusal, Store};

const TAB_NOTE: &str = "tanchishe:tab";

/// Outside the game's own prefix, since it belongs to this browser and is no entry to back up.
const ASKED_TO_PERSIST: &str = "tanchishe-asked-to-persist";

pub struct Local;

fn storage() -> Result<Storage, Refusal> {
    window().local_storage().ok().flatten().ok_or(Refusal::Blocked)
}

impl Store for Local {
    fn names(&self) -> Result<Vec<String>, Refusal> {
        let storage: Object = storage()?.into();
        Ok(Object::keys(&storage).iter().filter_map(|name| name.as_string()).collect())
    }

    fn get(&self, name: &str) -> Option<String> {
        storage().ok()?.get_item(name).ok()?
    }

    fn set(&self, name: &str, value: &str) -> Result<(), Refusal> {
        storage()?.set_item(name, value).map_err(|error| {
            let is_full = Error::from(error).name() == "QuotaExceededError";
            if is_full { Refusal::Full } else { Refusal::Blocked }
        })
    }

    fn remove(&self, name: &str) {
        if let Ok(storage) = storage() {
            _ = storage.remove_item(name);
        }
    }

    fn tab_note(&self) -> Option<String> {
        window().session_storage().ok()??.get_item(TAB_NOTE).ok()?
    }

    fn set_tab_note(&self, note: &str) {
        if let Ok(Some(storage)) = window().session_storage() {
            _ = storage.set_item(TAB_NOTE, note);
        }
    }
}

/// Asks only once, since Firefox puts each request to the player.
pub fn ask_to_persist() -> Option<()> {
    if Local.get(ASKED_TO_PERSIST).is_none() {
        Local.set(ASKED_TO_PERSIST, "yes").ok()?;
        failure::ignore_refusal(window().navigator().storage().persist().ok()?);
    }
    Some(())
}
