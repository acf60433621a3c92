//! Gamepads send no events for their buttons, so they are read on each frame.

use wasm_bindgen::prelude::*;
use web_sys::GamepadButton;

use super::browser::window;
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
    // Throws in a frame that may not use them.
    let Ok(slots) = window().navigator().get_gamepads() else { return false };
    let pads: Vec<web_sys::Gamepad> =
        slots.iter().filter(JsValue::is_truthy).map(JsCast::unchecked_into).collect();
    for (number, pad) in pads.iter().enumerate() {
        let buttons = pad.buttons().into_iter().zip(0..u32::BITS);
        let pressed =
            buttons.filter(|(button, _)| button.unchecked_ref::<GamepadButton>().pressed());
        let buttons = pressed.map(|(_, index)| 1 << index).sum();
        let axis = |index| pad.axes().get(index).as_f64().unwrap_or_default() as f32;
        send(Input::Gamepad(Gamepad { number, buttons, stick: (axis(0), axis(1)) }));
    }
    !pads.is_empty()
}
