//! Turns the browser's events into the app's inputs.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::bindings::{Blob, Element, Event, find, match_media, property, set_property};
use super::browser::{CONTRAST, DARK, STILLNESS};
use super::browser::{call, callback, device, flag, global, number, query, text};
use super::{audio, send, with_page};
use crate::app::{Contact, Focus, Input, KeyPress, MAX_IMPORT_BYTES, Pointer};

pub fn listen() {
    let window: Element = global("window").unchecked_into();
    let on = |name, handler| window.listen(name, &callback(handler));
    on("keydown", key);
    on("click", click);
    on("change", change);
    on("input", slide);
    on("paste", paste);
    on("mousedown", keep_focus);
    on("pointerdown", |event| point(&event, Contact::Down));
    on("pointermove", |event| point(&event, Contact::Moved));
    on("pointerup", |event| point(&event, Contact::Up));
    on("pointercancel", |event| point(&event, Contact::Cancelled));
    on("touchend", |_| audio::wake());
    on("blur", leave);
    on("pagehide", leave);
    on("focus", look_again);
    on("resize", look_again);
    on("popstate", travel);
    on("storage", |_| _ = send(Input::StoreChanged));
    on("snake-update-ready", |_| _ = send(Input::UpdateReady));
    let document: Element = global("document").unchecked_into();
    document.listen(
        "visibilitychange",
        &callback(|event| {
            if flag(&global("document"), "hidden") { leave(event) } else { look_again(event) }
        }),
    );
    for query in &[DARK, CONTRAST, STILLNESS] {
        match_media(query).listen("change", &callback(look_again));
    }
}

fn leave(_: JsValue) {
    report_typing();
    send(Input::Away);
}

/// A field reports what was typed only when it is left, which one that is closed never is.
fn report_typing() {
    if let Some(field) = find("input:focus:not([type])")
        && text(&field, "value") != text(&field, "defaultValue")
    {
        report(field);
    }
}

/// Anything may have changed, and Safari may have dropped the canvas without a word.
pub fn look_again(_: JsValue) {
    with_page(|page| page.canvas.invalidate());
    send(Input::Device(device()));
}

pub fn arrive() {
    with_page(|page| page.query = query());
    send(Input::Address(&query()));
}

/// The Back button, or a link that differs from this page's only in its fragment.
fn travel(_: JsValue) {
    if flag(&global("location"), "hash") && with_page(|page| page.query != query()) == Some(true) {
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
fn within(event: &JsValue, selector: &str) -> Option<JsValue> {
    call(&property(event, "target"), "closest", &selector.into()).filter(JsValue::is_truthy)
}

fn is_within(event: &JsValue, selector: &str) -> bool {
    within(event, selector).is_some()
}

fn key(event: JsValue) {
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
    if focus == Focus::Field && (flag(&event, "isComposing") || number(&event, "keyCode") == 229.0)
    {
        return;
    }
    if text(&event, "key") == "Escape" {
        report_typing();
    }
    audio::wake();
    if send(Input::Key(KeyPress {
        code: &text(&event, "code"),
        key: &text(&event, "key"),
        is_repeat: flag(&event, "repeat"),
        has_shift: flag(&event, "shiftKey"),
        has_command: flag(&event, "ctrlKey") || flag(&event, "metaKey"),
        has_alt: flag(&event, "altKey"),
        focus,
    })) {
        event.unchecked_ref::<Event>().prevent_default();
    }
}

/// Reports the control that an event is aimed at, if it matches a selector.
fn operate(event: &JsValue, selector: &str) -> Option<bool> {
    report(within(event, selector)?.unchecked_into())
}

/// A field brings its value, and a button that of the page's text box.
fn report(control: Element) -> Option<bool> {
    let number: u32 = control.attribute("data-do")?.parse().ok()?;
    let value = text(&find("#typed").unwrap_or(control), "value");
    Some(send(Input::Control(number as usize, &value)))
}

fn click(event: JsValue) {
    audio::wake();
    // The pad has answered the press already, unless that came from the keyboard.
    operate(&event, if flag(&event, "detail") { ":not(.pad)>button" } else { "button" });
}

fn slide(event: JsValue) {
    operate(&event, "[type=range]");
}

fn change(event: JsValue) {
    operate(&event, "input:not([type=range])");
    let Some(picker) = within(&event, "[type=file]") else { return };
    let file: Blob = property(&property(&picker, "files"), "0").unchecked_into();
    if file.is_truthy() {
        // One byte past the limit is enough for the app to refuse.
        let reading =
            call(&file.slice(0, MAX_IMPORT_BYTES + 1), "arrayBuffer", &JsValue::UNDEFINED);
        let import = |bytes| _ = send(Input::Import(&Uint8Array::new(&bytes).to_vec()));
        call(&reading.unwrap_or_default(), "then", &callback(import));
        set_property(&picker, "value", &"".into());
    }
}

fn paste(event: JsValue) {
    let pasted = call(&property(&event, "clipboardData"), "getData", &"text".into());
    if let Some(pasted) = pasted.unwrap_or_default().as_string()
        && !is_within(&event, "input,textarea,#play")
    {
        send(Input::Import(pasted.as_bytes()));
    }
}

/// A button beside the board must not keep the focus after a click, or Space would press it again.
fn keep_focus(event: JsValue) {
    if is_within(&event, ".game button") {
        event.unchecked_ref::<Event>().prevent_default();
        global("window").unchecked_ref::<Element>().focus();
    }
}

fn point(event: &JsValue, contact: Contact) {
    match contact {
        Contact::Down if operate(event, ".pad button").is_some() => return,
        Contact::Down if flag(event, "button") || !is_within(event, ".surface") => return,
        Contact::Moved if !flag(event, "buttons") => return,
        _ => {}
    }
    let Some(rect) = find(".surface").map(|surface| surface.rect()) else { return };
    let (x, y) = (number(event, "clientX") - rect.x(), number(event, "clientY") - rect.y());
    send(Input::Pointer(Pointer {
        id: number(event, "pointerId") as i32,
        contact,
        at: (x as f32, y as f32),
        surface: (rect.width() as f32, rect.height() as f32),
    }));
}
