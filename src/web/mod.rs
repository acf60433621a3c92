//! The browser side: events in; canvas, dialogs, storage and sound out.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn start() {}
