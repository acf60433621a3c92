//! Reading and calling what some browsers lack, and what this one says about itself.

use js_sys::{Date, Function};
use wasm_bindgen::prelude::*;

use super::bindings::{WINDOW, match_media, property};
use crate::app::Device;

pub const DARK: &str = "(prefers-color-scheme:dark)";
pub const CONTRAST: &str = "(prefers-contrast:more)";
pub const STILLNESS: &str = "(prefers-reduced-motion:reduce)";

/// A property of the window.
pub fn global(name: &str) -> JsValue {
    WINDOW.with(|window| property(window, name))
}

pub fn flag(object: &JsValue, name: &str) -> bool {
    property(object, name).is_truthy()
}

pub fn number(object: &JsValue, name: &str) -> f64 {
    property(object, name).as_f64().unwrap_or_default()
}

pub fn text(object: &JsValue, name: &str) -> String {
    property(object, name).as_string().unwrap_or_default()
}

/// Calls a method, unless it is missing or throws.
pub fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    let method: Function = object.is_truthy().then(|| property(object, method))?.unchecked_into();
    method.call1(object, argument).ok()
}

/// A function for the browser to call, which lives as long as the page.
pub fn callback(function: fn(JsValue)) -> Function {
    Closure::<dyn FnMut(JsValue)>::new(function).into_js_value().unchecked_into()
}

/// The address's query and fragment.
pub fn query() -> String {
    let location = global("location");
    text(&location, "search") + &text(&location, "hash")
}

pub fn device() -> Device {
    let (navigator, location) = (global("navigator"), global("location"));
    let matches = |query| flag(&match_media(query), "matches");
    let origin = text(&location, "origin");
    Device {
        prefers_chinese: text(&navigator, "language").starts_with("zh"),
        prefers_dark: matches(DARK),
        prefers_contrast: matches(CONTRAST),
        prefers_stillness: matches(STILLNESS),
        has_touch: matches("(pointer:coarse)"),
        can_share: flag(&navigator, "share"),
        can_copy: flag(&navigator, "clipboard"),
        can_vibrate: flag(&navigator, "vibrate"),
        can_fill_screen: flag(&global("document"), "fullscreenEnabled"),
        utc_offset_minutes: -Date::new_0().get_timezone_offset() as i32,
        site: origin.starts_with("http").then(|| origin + &text(&location, "pathname")),
    }
}
