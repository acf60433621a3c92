//! Turns the browser's events into the app's inputs.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{
    ClipboardEvent, Element, Event, EventTarget, HtmlInputElement, KeyboardEvent, PointerEvent,
};

use super::browser::{
    CONTRAST, DARK, STILLNESS, callback, device, document, find, property, window,
};
use super::effects::call;
use super::{audio, send, with_page};
use crate::app::{Contact, Focus, Input, KeyPress, MAX_IMPORT_BYTES, Pointer};

type Handler = fn(JsValue);

pub fn on(target: &EventTarget, name: &str, handler: Handler) {
    let _ = target.add_event_listener_with_callback(name, &callback(handler));
}

pub fn listen() {
    let window = window();
    let handlers: [(&str, Handler); _] = [
        ("keydown", key),
        ("click", click),
        ("change", change),
        ("input", slide),
        ("paste", paste),
        ("mousedown", keep_focus),
        ("pointerdown", |event| point(event, Contact::Down)),
        ("pointermove", |event| point(event, Contact::Moved)),
        ("pointerup", |event| point(event, Contact::Up)),
        ("pointercancel", |event| point(event, Contact::Cancelled)),
        ("touchend", |_| audio::wake()),
        ("blur", |_| _ = send(Input::Away)),
        ("pagehide", |_| _ = send(Input::Away)),
        ("visibilitychange", |event| {
            if document().hidden() { _ = send(Input::Away) } else { look_again(event) }
        }),
        ("focus", look_again),
        ("resize", look_again),
        ("storage", |_| _ = send(Input::StoreChanged)),
        ("popstate", |_| travel()),
        ("snake-update-ready", |_| _ = send(Input::UpdateReady)),
        ("gamepadconnected", |_| {
            with_page(|page| {
                page.has_gamepad = true;
                page.ask_for_frame();
            });
        }),
    ];
    for (name, handler) in handlers {
        let is_the_documents = name == "visibilitychange";
        on(
            &if is_the_documents { document().into() } else { window.clone().into() },
            name,
            handler,
        );
    }
    for query in [DARK, CONTRAST, STILLNESS] {
        if let Ok(Some(preference)) = window.match_media(query) {
            on(&preference, "change", look_again);
        }
    }
}

/// Anything may have changed, and Safari may have dropped the canvas without a word.
pub fn look_again(_: JsValue) {
    with_page(|page| page.canvas.invalidate());
    send(Input::Device(device()));
}

pub fn arrive() {
    let address = window().location().href().unwrap_or_default();
    with_page(|page| page.address.clone_from(&address));
    send(Input::Address(address.find(['?', '#']).map_or("", |start| &address[start..])));
}

/// The Back button, or a link that differs from this page's only in its fragment.
fn travel() {
    let address = window().location().href().unwrap_or_default();
    if address.contains('#') && with_page(|page| page.address != address) == Some(true) {
        return arrive();
    }
    with_page(|page| page.has_back_entry = false);
    send(Input::Back);
    with_page(|page| page.catch_back_button());
}

/// The element that an event is aimed at, or the nearest around it, that matches a selector.
fn within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

fn key(event: JsValue) {
    let event: KeyboardEvent = event.unchecked_into();
    let kinds = [
        ("[type=range]", Focus::Slider),
        ("button,[type=file],[type=color]", Focus::Button),
        ("input,textarea", Focus::Field),
    ];
    let focus = kinds.into_iter().find(|(selector, _)| within(&event, selector).is_some());
    // Autofill sends key events that have neither.
    let text = |name| property(&event, name).as_string().unwrap_or_default();
    audio::wake();
    if send(Input::Key(KeyPress {
        code: &text("code"),
        key: &text("key"),
        is_repeat: event.repeat(),
        has_shift: event.shift_key(),
        has_command: event.ctrl_key() || event.meta_key(),
        has_alt: event.alt_key(),
        focus: focus.map_or(Focus::Page, |(_, focus)| focus),
    })) {
        event.prevent_default();
    }
}

/// Reports a control, with the value of a field.
fn operate(control: Option<Element>, field: Option<Element>) -> Option<bool> {
    let number = control?.get_attribute("data-do")?.parse().ok()?;
    let value = field.map(|field| field.unchecked_into::<HtmlInputElement>().value());
    Some(send(Input::Control(number, &value.unwrap_or_default())))
}

fn click(event: JsValue) {
    let event: PointerEvent = event.unchecked_into();
    audio::wake();
    // The pad has answered the press already, unless that came from the keyboard.
    if event.detail() == 0 || within(&event, ".pad").is_none() {
        operate(within(&event, "button"), find("#typed").map(Into::into));
    }
}

fn slide(event: JsValue) {
    let slider = within(event.unchecked_ref(), "[type=range]");
    operate(slider.clone(), slider);
}

fn change(event: JsValue) {
    let Some(field) = within(event.unchecked_ref(), "input:not([type=range])") else { return };
    let input: &HtmlInputElement = field.unchecked_ref();
    let Some(file) = input.files().and_then(|files| files.get(0)) else {
        operate(Some(field.clone()), Some(field));
        return;
    };
    // One byte past the limit is enough for the app to refuse.
    if let Ok(start) = file.slice_with_i32_and_i32(0, MAX_IMPORT_BYTES as i32 + 1) {
        let import = |bytes| _ = send(Input::Import(&Uint8Array::new(&bytes).to_vec()));
        call(&start.array_buffer(), "then", &callback(import));
    }
    input.set_value("");
}

fn paste(event: JsValue) {
    let event: ClipboardEvent = event.unchecked_into();
    if within(&event, "input,textarea,#play").is_none()
        && let Some(text) = event.clipboard_data().and_then(|data| data.get_data("text").ok())
    {
        send(Input::Import(text.as_bytes()));
    }
}

/// A button beside the board must not keep the focus after a click, or Space would press it again.
fn keep_focus(event: JsValue) {
    let event: Event = event.unchecked_into();
    if within(&event, ".game button").is_some() {
        event.prevent_default();
        let _ = window().focus();
    }
}

fn point(event: JsValue, contact: Contact) {
    let event: PointerEvent = event.unchecked_into();
    match contact {
        Contact::Down if operate(within(&event, ".pad button"), None).is_some() => return,
        Contact::Down if event.button() != 0 || within(&event, ".surface").is_none() => return,
        Contact::Moved if event.buttons() == 0 => return,
        _ => {}
    }
    let Some(rect) = find(".surface").map(|surface| surface.get_bounding_client_rect()) else {
        return;
    };
    let from =
        |name, edge: f64| (property(&event, name).as_f64().unwrap_or_default() - edge) as f32;
    send(Input::Pointer(Pointer {
        id: event.pointer_id(),
        contact,
        at: (from("clientX", rect.x()), from("clientY", rect.y())),
        surface: (rect.width() as f32, rect.height() as f32),
    }));
}
