//! What every page has, and what this browser says about itself.

use js_sys::{Date, Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Document, HtmlElement, Window};

use crate::app::Device;

pub const DARK: &str = "(prefers-color-scheme:dark)";
pub const CONTRAST: &str = "(prefers-contrast:more)";
pub const STILLNESS: &str = "(prefers-reduced-motion:reduce)";

thread_local! {
    static WINDOW: Window = js_sys::global().unchecked_into();
}

pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// A function for the browser to call, which lives as long as the page.
pub fn callback(function: fn(JsValue)) -> Function {
    Closure::<dyn FnMut(JsValue)>::new(function).into_js_value().unchecked_into()
}

/// A property, or `undefined`.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn device() -> Device {
    let (navigator, location) = (window().navigator(), window().location());
    let matches = |query| window().match_media(query).ok().flatten().is_some_and(|it| it.matches());
    let has = |name| property(&navigator, name).is_truthy();
    let address = location.href().unwrap_or_default();
    let site = address.split(['?', '#']).next().filter(|site| site.starts_with("http"));
    Device {
        prefers_chinese: navigator.language().is_some_and(|tag| tag.starts_with("zh")),
        prefers_dark: matches(DARK),
        prefers_contrast: matches(CONTRAST),
        prefers_stillness: matches(STILLNESS),
        has_touch: matches("(pointer:coarse)"),
        can_share: has("share"),
        can_copy: has("clipboard"),
        can_vibrate: has("vibrate"),
        can_fill_screen: document().fullscreen_enabled(),
        utc_offset_minutes: -Date::new_0().get_timezone_offset() as i32,
        site: site.map(str::to_owned),
    }
}
