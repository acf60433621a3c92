//! The browser side: events in; canvas, dialogs, storage and sound out.

#[expect(dead_code, reason = "the page does not draw yet")]
mod canvas;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn start() {}
