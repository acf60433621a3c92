//! Turns the browser's events into the app's inputs.

use js_sys::Uint8Array;
use js_sys::futures::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::{
    ClipboardEvent, Element, Event, HtmlInputElement, HtmlTextAreaElement, KeyboardEvent,
    MouseEvent, PointerEvent,
};

use super::browser::{CONTRAST, DARK, STILLNESS};
use super::browser::{device, document, find, media, on, query, window};
use super::{audio, send, with_page};
use crate::app::{Contact, Focus, Input, KeyPress, MAX_IMPORT_BYTES, Pointer};

pub fn listen() {
    let window = window();
    on(&window, "keydown", key);
    on(&window, "click", click);
    on(&window, "change", change);
    on(&window, "input", slide);
    on(&window, "paste", paste);
    on(&window, "mousedown", keep_focus);
    for (name, contact) in [
        ("pointerdown", Contact::Down),
        ("pointermove", Contact::Moved),
        ("pointerup", Contact::Up),
        ("pointercancel", Contact::Cancelled),
    ] {
        on(&window, name, move |event| point(&event, contact));
    }
    let signals: [(&str, fn()); _] = [
        ("touchend", audio::wake),
        ("blur", leave),
        ("pagehide", leave),
        ("focus", look_again),
        ("resize", look_again),
        ("pageshow", come_back),
        ("popstate", travel),
        ("storage", || _ = send(Input::StoreChanged)),
        ("snake-update-ready", || _ = send(Input::UpdateReady)),
    ];
    for (name, handler) in signals {
        on(&window, name, move |_: Event| handler());
    }
    on(
        &document(),
        "visibilitychange",
        |_: Event| {
            if document().hidden() { leave() } else { come_back() }
        },
    );
    for preference in [DARK, CONTRAST, STILLNESS].into_iter().filter_map(media) {
        on(&preference, "change", |_: Event| look_again());
    }
}

fn leave() {
    report_typing();
    send(Input::Away);
}

/// A field reports what was typed only when it is left, which one that is closed never is.
fn report_typing() {
    if let Some(field) = find("input:focus:not([type])")
        && let Some(field) = field.dyn_ref::<HtmlInputElement>()
        && field.value() != field.default_value()
    {
        report(field);
    }
}

/// A page that was frozen in the background has missed the other tabs' writes.
fn come_back() {
    send(Input::StoreChanged);
    look_again();
}

/// Anything may have changed, and Safari may have dropped the canvas without a word.
pub fn look_again() {
    with_page(|page| page.invalidate());
    send(Input::Device(device()));
}

pub fn arrive() {
    with_page(|page| page.query = query());
    send(Input::Address(&query()));
}

/// The Back button, or a link that differs from this page's only in its fragment.
fn travel() {
    if query().contains('#') && with_page(|page| page.query != query()) == Some(true) {
        return arrive();
    }
    report_typing();
    send(Input::Back);
    with_page(|page| {
        page.has_back_entry = false;
        page.catch_back_button();
    });
}

/// The element that an event is aimed at, or the nearest around it, that matches a selector.
fn within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_ref::<Element>()?.closest(selector).ok()?
}

fn is_within(event: &Event, selector: &str) -> bool {
    within(event, selector).is_some()
}

fn key(event: KeyboardEvent) {
    // Autofill sends a plain event under this name.
    if !event.is_instance_of::<KeyboardEvent>() {
        return;
    }
    let focus = if is_within(&event, "[type=range]") {
        Focus::Slider
    } else if is_within(&event, "button,[type=file],[type=color]") {
        Focus::Button
    } else if is_within(&event, "input,textarea") {
        Focus::Field
    } else {
        Focus::Page
    };
    // In a field, an input method's keys are its own: Esc drops the word that is being spelt.
    if focus == Focus::Field && (event.is_composing() || event.key_code() == 229) {
        return;
    }
    if event.key() == "Escape" {
        report_typing();
    }
    audio::wake();
    let is_claimed = send(Input::Key(KeyPress {
        code: &event.code(),
        key: &event.key(),
        is_repeat: event.repeat(),
        has_shift: event.shift_key(),
        has_command: event.ctrl_key() || event.meta_key(),
        has_alt: event.alt_key(),
        focus,
    }));
    if is_claimed {
        event.prevent_default();
    }
}

/// Reports the control that an event is aimed at, if it matches a selector.
fn operate(event: &Event, selector: &str) -> Option<bool> {
    report(&within(event, selector)?)
}

/// A field brings its value, and a button that of the page's text box.
fn report(control: &Element) -> Option<bool> {
    let number = control.get_attribute("data-do")?.parse().ok()?;
    let text_box = find("#typed").and_then(|found| found.dyn_into::<HtmlTextAreaElement>().ok());
    let value = match (text_box, control.dyn_ref::<HtmlInputElement>()) {
        (Some(text_box), _) => text_box.value(),
        (None, Some(field)) => field.value(),
        (None, None) => String::new(),
    };
    Some(send(Input::Control(number, &value)))
}

fn click(event: MouseEvent) {
    audio::wake();
    // The pad has answered the press already, unless that came from the keyboard.
    operate(&event, if event.detail() > 0 { ":not(.pad)>button" } else { "button" });
}

fn slide(event: Event) {
    operate(&event, "[type=range]");
}

fn change(event: Event) {
    operate(&event, "input:not([type=range])");
    if let Some(picker) = within(&event, "[type=file]") {
        import_file(picker.unchecked_ref());
    }
}

fn import_file(picker: &HtmlInputElement) -> Option<()> {
    // One byte past the limit is enough for the app to refuse.
    let start = picker.files()?.get(0)?.slice_with_i32_and_i32(0, MAX_IMPORT_BYTES as i32 + 1);
    let reading = start.ok()?.array_buffer();
    spawn_local(async {
        if let Ok(bytes) = reading.await {
            send(Input::Import(&Uint8Array::new(&bytes).to_vec()));
        }
    });
    picker.set_value("");
    Some(())
}

fn paste(event: ClipboardEvent) {
    if let Some(pasted) = event.clipboard_data().and_then(|data| data.get_data("text").ok())
        && !is_within(&event, "input,textarea,#play")
    {
        send(Input::Import(pasted.as_bytes()));
    }
}

/// A button beside the board must not keep the focus after a click, or Space would press it again.
fn keep_focus(event: Event) {
    if is_within(&event, ".game button") {
        event.prevent_default();
        _ = window().focus();
    }
}

fn point(event: &PointerEvent, contact: Contact) {
    match contact {
        Contact::Down if operate(event, ".pad button").is_some() => return,
        Contact::Down if event.button() != 0 || !is_within(event, ".surface") => return,
        Contact::Moved if event.buttons() == 0 => return,
        _ => {}
    }
    let Some(surface) = find(".surface") else { return };
    let rect = surface.get_bounding_client_rect();
    let (x, y) = (f64::from(event.client_x()) - rect.x(), f64::from(event.client_y()) - rect.y());
    send(Input::Pointer(Pointer {
        id: event.pointer_id(),
        contact,
        at: (x as f32, y as f32),
        surface: (rect.width() as f32, rect.height() as f32),
    }));
}
