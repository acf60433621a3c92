//! `localStorage`, which can throw even as it is looked at.

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

use super::browser::{call, global, text};
use crate::app::storage::{Refusal, Store};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set_item(name: &str, value: &str) -> Result<(), JsValue>;
}

pub struct Local;

fn storage() -> Option<JsValue> {
    Reflect::get(&global("window"), &"localStorage".into()).ok().filter(JsValue::is_truthy)
}

impl Store for Local {
    fn names(&self) -> Result<Vec<String>, Refusal> {
        let keys = Object::keys::<JsValue>(storage().ok_or(Refusal::Blocked)?.unchecked_ref());
        let mut names = Vec::new();
        while let Some(name) = keys.pop().as_string() {
            names.push(name);
        }
        Ok(names)
    }

    fn get(&self, name: &str) -> Option<String> {
        call(&storage()?, "getItem", &name.into())?.as_string()
    }

    fn set(&self, name: &str, value: &str) -> Result<(), Refusal> {
        set_item(name, value).map_err(|error| {
            if text(&error, "name") == "QuotaExceededError" {
                Refusal::Full
            } else {
                Refusal::Blocked
            }
        })
    }

    fn remove(&self, name: &str) {
        call(&storage().unwrap_or_default(), "removeItem", &name.into());
    }
}
