//! The browser's globals, as far as the game uses them.
//!
//! `web-sys` would reach each through `window`, and wrap in a `Result` every call that could throw
//! for any argument. That adds kilobytes to the page. Here only what can really fail is caught.

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = window)]
    pub static WINDOW: JsValue;

    #[wasm_bindgen(js_name = requestAnimationFrame)]
    pub fn request_frame(callback: &Function);
    #[wasm_bindgen(js_name = matchMedia)]
    pub fn match_media(query: &str) -> Element;
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn performance_now() -> f64;
    #[wasm_bindgen(js_namespace = JSON, js_name = parse)]
    pub fn parse_json(text: &str) -> JsValue;
    #[wasm_bindgen(js_namespace = URL, js_name = createObjectURL)]
    pub fn object_url(file: &Blob) -> String;

    #[wasm_bindgen(js_namespace = Reflect, js_name = get)]
    pub fn property(object: &JsValue, name: &str) -> JsValue;
    #[wasm_bindgen(js_namespace = Reflect, js_name = set)]
    pub fn set_property(object: &JsValue, name: &str, value: &JsValue);

    #[wasm_bindgen(js_namespace = document, js_name = querySelector)]
    pub fn find(selector: &str) -> Option<Element>;
    #[wasm_bindgen(js_namespace = document, js_name = querySelectorAll)]
    pub fn find_all(selector: &str) -> JsValue;
    #[wasm_bindgen(js_namespace = document, js_name = createElement)]
    pub fn create(tag: &str) -> Element;
    #[wasm_bindgen(js_namespace = document, js_name = hasFocus)]
    pub fn has_focus() -> bool;

    /// Refused when called too often, and in some frames.
    #[wasm_bindgen(catch, js_namespace = history, js_name = pushState)]
    pub fn push_state(state: u32, title: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_namespace = history, js_name = replaceState)]
    pub fn replace_state(state: u32, title: &str, address: &str) -> Result<(), JsValue>;

    /// Throws in a frame that may not use them.
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = getGamepads)]
    pub fn gamepads() -> Result<Array, JsValue>;

    pub type Blob;
    #[wasm_bindgen(constructor)]
    pub fn new(parts: &Array) -> Blob;
    #[wasm_bindgen(method)]
    pub fn slice(this: &Blob, start: usize, end: usize) -> Blob;

    pub type Event;
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str) -> Event;
    #[wasm_bindgen(method, js_name = preventDefault)]
    pub fn prevent_default(this: &Event);

    pub type Rect;
    #[wasm_bindgen(method, getter)]
    pub fn x(this: &Rect) -> f64;
    #[wasm_bindgen(method, getter)]
    pub fn y(this: &Rect) -> f64;
    #[wasm_bindgen(method, getter)]
    pub fn width(this: &Rect) -> f64;
    #[wasm_bindgen(method, getter)]
    pub fn height(this: &Rect) -> f64;

    /// An element, or another node or event target that has the method in question.
    #[derive(Clone)]
    pub type Element;
    #[wasm_bindgen(method, js_name = addEventListener)]
    pub fn listen(this: &Element, name: &str, handler: &Function);
    #[wasm_bindgen(method, js_name = removeEventListener)]
    pub fn stop_listening(this: &Element, name: &str, handler: &Function);
    #[wasm_bindgen(method, js_name = getAttribute)]
    pub fn attribute(this: &Element, name: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = setAttribute)]
    pub fn set_attribute(this: &Element, name: &str, value: &str);
    #[wasm_bindgen(method, js_name = removeAttribute)]
    pub fn remove_attribute(this: &Element, name: &str);
    #[wasm_bindgen(method, js_name = getAttributeNames)]
    pub fn attribute_names(this: &Element) -> Array;
    #[wasm_bindgen(method, getter = firstChild)]
    pub fn first_child(this: &Element) -> Option<Element>;
    #[wasm_bindgen(method, getter = nextSibling)]
    pub fn next_sibling(this: &Element) -> Option<Element>;
    #[wasm_bindgen(method, js_name = isEqualNode)]
    pub fn is_equal(this: &Element, other: &Element) -> bool;
    #[wasm_bindgen(method)]
    pub fn append(this: &Element, child: &Element);
    #[wasm_bindgen(method, js_name = replaceWith)]
    pub fn replace_with(this: &Element, other: &Element);
    #[wasm_bindgen(method)]
    pub fn remove(this: &Element);
    #[wasm_bindgen(method)]
    pub fn matches(this: &Element, selector: &str) -> bool;
    #[wasm_bindgen(method, js_name = getBoundingClientRect)]
    pub fn rect(this: &Element) -> Rect;
    #[wasm_bindgen(method)]
    pub fn focus(this: &Element);
    #[wasm_bindgen(method)]
    pub fn click(this: &Element);
}
