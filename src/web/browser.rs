//! The window and its document, and what the browser says about itself.

use js_sys::{Date, Function, Reflect};
use wasm_bindgen::convert::FromWasmAbi;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, EventTarget, HtmlElement, MediaQueryList, Window};

use super::failure::or_throw;
use super::guard;
use crate::app::Device;

pub const DARK: &str = "(prefers-color-scheme:dark)";
pub const CONTRAST: &str = "(prefers-contrast:more)";
pub const STILLNESS: &str = "(prefers-reduced-motion:reduce)";

pub fn window() -> Window {
    web_sys::window().expect("the game runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

/// The first element that matches a selector.
pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn find_all(selector: &str) -> Vec<HtmlElement> {
    let Ok(found) = document().query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|index| found.get(index)?.dyn_into().ok()).collect()
}

/// The element that an event is aimed at, or the nearest around it, that matches a selector.
pub fn within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_ref::<Element>()?.closest(selector).ok()?
}

/// A new element. `T` must be the type that goes with the tag.
pub fn create<T: JsCast>(tag: &str) -> T {
    or_throw(document().create_element(tag)).unchecked_into()
}

/// A function for the browser to call, which lives as long as the page.
pub fn callback<T: FromWasmAbi + 'static>(handler: impl Fn(T) + 'static) -> Function {
    let guarded = move |argument: T| guard(|| handler(argument));
    Closure::<dyn Fn(T)>::new(guarded).into_js_value().unchecked_into()
}

/// Listens for an event. `E` must be the type that goes with the name.
pub fn on<E: JsCast>(target: &EventTarget, name: &str, handler: impl Fn(E) + 'static) {
    let handler = callback(move |event: JsValue| handler(event.unchecked_into()));
    _ = target.add_event_listener_with_callback(name, &handler);
}

pub fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

/// Whether this browser has a property that some lack.
pub fn has(object: &JsValue, name: &str) -> bool {
    Reflect::get(object, &name.into()).is_ok_and(|value| value.is_truthy())
}

/// Whether the game is in a frame of another page.
pub fn is_framed() -> bool {
    window().parent().ok().flatten().is_some_and(|parent| parent != window())
}

/// The address's query and fragment.
pub fn query() -> String {
    let location = window().location();
    location.search().unwrap_or_default() + &location.hash().unwrap_or_default()
}

pub fn device() -> Device {
    let (navigator, location) = (window().navigator(), window().location());
    let matches = |query| media(query).is_some_and(|list| list.matches());
    let origin = location.origin().ok().filter(|origin| origin.starts_with("http"));
    let has_touch = matches("(pointer:coarse)");
    // An iPad says that it is a Mac, but no Mac has a touch screen.
    let agent = navigator.user_agent().unwrap_or_default();
    let is_ipad = agent.contains("Mac OS X") && navigator.max_touch_points() > 1;
    Device {
        prefers_chinese: navigator.language().is_some_and(|tag| tag.starts_with("zh")),
        prefers_dark: matches(DARK),
        prefers_contrast: matches(CONTRAST),
        prefers_stillness: matches(STILLNESS),
        has_touch,
        is_phone: has_touch && matches("(max-width:600px),(max-height:500px)"),
        is_upright_phone: has_touch && matches("(orientation:portrait) and (max-width:600px)"),
        can_share: has(&navigator, "share"),
        // Desktop browsers have the call, and nothing to shake.
        can_share_pictures: super::pictures::can_share(),
        can_vibrate: has_touch && has(&navigator, "vibrate"),
        // On an iPad, swiping down ends full screen.
        can_fill_screen: document().fullscreen_enabled() && !is_ipad,
        utc_offset_minutes: -Date::new_0().get_timezone_offset() as i32,
        site: origin.map(|origin| origin + &location.pathname().unwrap_or_default()),
    }
}
