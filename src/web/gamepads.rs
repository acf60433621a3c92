//! Gamepads send no events for their buttons, so they are read on each frame.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::bindings::{gamepads, property};
use super::browser::{flag, number};
use super::{send, with_page};
use crate::app::{Gamepad, Input};

/// Starts polling, which goes on for as long as there is a pad.
pub fn connected(_: JsValue) {
    with_page(|page| {
        page.has_gamepad = true;
        page.ask_for_frame();
    });
}

/// Reports each pad to the app, and says whether there are any.
pub fn poll() -> bool {
    let Ok(pads) = gamepads() else { return false };
    let mut count = 0;
    for slot in 0..pads.length() {
        let pad = pads.get(slot);
        if pad.is_falsy() {
            continue;
        }
        let (list, axes) = (property(&pad, "buttons"), property(&pad, "axes"));
        let (list, mut buttons) = (list.unchecked_ref::<Array>(), 0);
        for place in 0..list.length().min(u32::BITS) {
            buttons |= u32::from(flag(&list.get(place), "pressed")) << place;
        }
        let stick = (number(&axes, "0") as f32, number(&axes, "1") as f32);
        send(Input::Gamepad(Gamepad { number: count, buttons, stick }));
        count += 1;
    }
    count > 0
}
