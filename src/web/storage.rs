//! `localStorage`, which can throw even as it is looked at.

use js_sys::Object;
use web_sys::Storage;

use super::browser::{property, window};
use crate::app::library::{Refusal, Store};

pub struct Local;

fn storage() -> Result<Storage, Refusal> {
    window().local_storage().ok().flatten().ok_or(Refusal::Blocked)
}

impl Store for Local {
    fn names(&self) -> Result<Vec<String>, Refusal> {
        let mut names = Vec::new();
        for name in Object::keys::<wasm_bindgen::JsValue>(storage()?.as_ref()) {
            names.extend(name.as_string());
        }
        Ok(names)
    }

    fn get(&self, name: &str) -> Option<String> {
        storage().ok()?.get_item(name).ok()?
    }

    fn set(&self, name: &str, value: &str) -> Result<(), Refusal> {
        storage()?.set_item(name, value).map_err(|error| {
            let is_full = property(&error, "name") == "QuotaExceededError";
            if is_full { Refusal::Full } else { Refusal::Blocked }
        })
    }

    fn remove(&self, name: &str) {
        if let Ok(storage) = storage() {
            let _ = storage.remove_item(name);
        }
    }
}
