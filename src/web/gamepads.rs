//! Gamepads send no events for their buttons, so they are read on each frame.

use wasm_bindgen::prelude::*;
use web_sys::GamepadButton;

use super::browser::window;
use super::send;
use crate::app::{Gamepad, Input};

/// Reports each pad to the app, and says whether there are any.
pub fn poll() -> bool {
    // The call throws in a frame that may not use them, and the list has holes.
    let Ok(pads) = window().navigator().get_gamepads() else { return false };
    let mut number = 0;
    for pad in pads.iter().filter(|pad| pad.is_truthy()) {
        let pad: web_sys::Gamepad = pad.unchecked_into();
        let mut buttons = 0;
        for (place, button) in (0..32).zip(pad.buttons()) {
            buttons |= u32::from(button.unchecked_into::<GamepadButton>().pressed()) << place;
        }
        let axis = |index| pad.axes().get(index).as_f64().unwrap_or_default() as f32;
        send(Input::Gamepad(Gamepad { number, buttons, stick: (axis(0), axis(1)) }));
        number += 1;
    }
    number > 0
}
