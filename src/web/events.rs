//! Turns the browser's events into the app's inputs.

use js_sys::Date;
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, Event, KeyboardEvent};

use super::browser::{CONTRAST, DARK, STILLNESS};
use super::browser::{callback, device, document, media, on, query, window, within};
use super::controls::{self, report_typing};
use super::history::Travel;
use super::{audio, deliver, gamepads, match_history, now, pointers, send, with_page};
use crate::app::{Focus, Input, KeyPress};

pub fn listen() {
    let window = window();
    pointers::listen();
    on(&window, "keydown", key);
    on(&window, "keyup", key_up);
    on(&window, "change", controls::change);
    on(&window, "input", controls::input);
    on(&window, "paste", paste);
    let signals: [(&str, fn()); _] = [
        ("blur", leave),
        ("pagehide", leave),
        ("focus", look_again),
        ("resize", look_again),
        ("pageshow", come_back),
        ("popstate", travel),
        ("gamepadconnected", gamepads::connected),
        ("storage", || _ = send(Input::StoreChanged)),
        ("snake-update-ready", || _ = send(Input::UpdateReady)),
    ];
    for (name, handler) in signals {
        on(&window, name, move |_: Event| handler());
    }
    let show_or_hide = |_: Event| if document().hidden() { leave() } else { come_back() };
    on(&document(), "visibilitychange", show_or_hide);
    for preference in [DARK, CONTRAST, STILLNESS].into_iter().filter_map(media) {
        on(&preference, "change", |_: Event| look_again());
    }
    wait_for_midnight();
}

/// A page that is left open must show the new day's game.
fn wait_for_midnight() {
    let today = Date::new_0();
    let (month, day) = (today.get_month() as i32, today.get_date() as i32);
    let midnight = Date::new_with_year_month_day(today.get_full_year(), month, day + 1);
    let ms = (midnight.get_time() - today.get_time()) as i32;
    let wake = callback(|_: JsValue| {
        look_again();
        wait_for_midnight();
    });
    _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&wake, ms);
}

fn leave() {
    report_typing();
    send(Input::Away);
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
    send(Input::Address(&query()));
}

fn travel() {
    report_typing();
    match with_page(|page| page.history.follow()) {
        Some(Travel::Link) => arrive(),
        Some(Travel::Back(depth)) => {
            // A long press on the Back button can go several entries at once.
            let steps = with_page(|page| page.app.view().back_steps).unwrap_or(0);
            for _ in 0..steps.saturating_sub(depth).max(1) {
                deliver(Input::Back, now());
            }
        }
        Some(Travel::Other) | None => {}
    }
    match_history();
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
    if send_key(&event, focus) {
        event.prevent_default();
    }
}

fn key_up(event: KeyboardEvent) {
    if event.is_instance_of::<KeyboardEvent>() {
        send_key(&event, Focus::Page);
    }
}

/// Says whether the app claimed the key.
fn send_key(event: &KeyboardEvent, focus: Focus) -> bool {
    let press = KeyPress {
        code: &event.code(),
        key: &event.key(),
        is_repeat: event.repeat(),
        has_shift: event.shift_key(),
        has_command: event.ctrl_key() || event.meta_key(),
        has_alt: event.alt_key(),
        focus,
    };
    send(if event.type_() == "keyup" { Input::KeyUp(press) } else { Input::Key(press) })
}

fn paste(event: ClipboardEvent) {
    if let Some(pasted) = event.clipboard_data().and_then(|data| data.get_data("text").ok())
        && !is_within(&event, "input,textarea,#play")
    {
        send(Input::Import(pasted.as_bytes()));
    }
}
