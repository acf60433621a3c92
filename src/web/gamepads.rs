//! Gamepads send no events for their buttons, so they are read on each frame.

use wasm_bindgen::prelude::*;
use web_sys::{GamepadButton, GamepadMappingType};

use super::browser::window;
use super::{audio, send, with_page};
use crate::app::{Gamepad, Input};

/// Starts polling, which goes on for as long as there is a pad.
pub fn connected() {
    with_page(|page| {
        page.gamepads.get_or_insert_default();
        page.ask_for_frame();
    });
}

/// Reports each pad to the app, and each that has gone.
pub fn poll() {
    let Some(known) = with_page(|page| page.gamepads.take()).flatten() else { return };
    // It throws in a frame that may not use them, and otherwise has holes.
    let slots = window().navigator().get_gamepads().unwrap_or_default();
    let pads = slots.iter().filter(JsValue::is_truthy).map(web_sys::Gamepad::unchecked_from_js);
    let pads: Vec<Gamepad> = pads.filter(web_sys::Gamepad::connected).map(read).collect();
    let present: Vec<usize> = pads.iter().map(|pad| pad.number).collect();
    for gone in known.into_iter().filter(|number| !present.contains(number)) {
        send(Input::GamepadGone(gone));
    }
    if pads.iter().any(|pad| pad.buttons != 0) {
        audio::wake();
    }
    for pad in pads {
        send(Input::Gamepad(pad));
    }
    with_page(|page| page.gamepads = (!present.is_empty()).then_some(present));
}

fn read(pad: web_sys::Gamepad) -> Gamepad {
    let is_pressed = |button: JsValue| button.unchecked_into::<GamepadButton>().pressed();
    let buttons: Vec<bool> = pad.buttons().iter().map(is_pressed).collect();
    let axes: Vec<f32> =
        pad.axes().iter().map(|axis| axis.as_f64().unwrap_or(0.0) as f32).collect();
    match pad.mapping() {
        GamepadMappingType::Standard => Gamepad::standard(pad.index() as usize, &buttons, &axes),
        _ => Gamepad::unmapped(pad.index() as usize, &buttons, &axes),
    }
}
