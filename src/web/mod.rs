//! The browser side, and no more than that: events in; page, canvas, storage and sound out.

mod allocator;
mod audio;
mod bindings;
mod browser;
mod canvas;
mod effects;
mod events;
mod focus;
mod gamepads;
mod morph;
mod page;
mod pen;
mod storage;

use std::cell::Cell;

use js_sys::{Date, Math, Object};
use wasm_bindgen::prelude::*;

use crate::app::{App, Effect, Input, Now};
use bindings::{parse_json, performance_now, set_property};
use page::{Change, Page};

thread_local! {
    /// The one cell that is shared between callbacks.
    static PAGE: Cell<Option<&'static mut Page>> = const { Cell::new(None) };
}

#[wasm_bindgen]
pub fn start() {
    let entropy = (Math::random() * f64::from(u32::MAX)) as u32;
    let now = at(performance_now());
    let app = App::new(Box::new(storage::Local), browser::device(), now, entropy);
    PAGE.set(Some(Box::leak(Box::new(Page::new(app)))));
    events::listen();
    events::arrive();

    let state = Closure::<dyn FnMut() -> JsValue>::new(|| {
        with_page(|page| parse_json(&page.app.state())).unwrap_or_default()
    });
    let snake = Object::new();
    set_property(&snake, "state", &state.into_js_value());
    set_property(&browser::global("window"), "snake", &snake);
}

/// Gives nothing while the page is already in use. Only an event that the page's own redrawing
/// fires can find it so, and such an event comes from a control that is on its way out.
fn with_page<T>(job: impl FnOnce(&mut Page) -> T) -> Option<T> {
    let page = PAGE.take()?;
    let result = job(page);
    PAGE.set(Some(page));
    Some(result)
}

fn at(ms: f64) -> Now {
    Now { ms, epoch_ms: Date::now() as u64 }
}

/// Hands an input to the app and shows the result. Says whether the app claimed a key.
fn send(input: Input) -> bool {
    send_at(input, performance_now())
}

fn send_at(input: Input, ms: f64) -> bool {
    let (effects, change) = with_page(|page| page.handle(input, at(ms))).unwrap_or_default();
    // These fire events at once, so they wait until the page is free again.
    if let Some(Change { took_focus }) = change {
        focus::settle(took_focus);
    }
    let mut is_claimed = false;
    for effect in &effects {
        is_claimed |= matches!(effect, Effect::ClaimKey);
        effects::perform(effect);
    }
    is_claimed
}

fn frame(time: JsValue) {
    let has_gamepad = with_page(|page| page.has_gamepad) == Some(true) && gamepads::poll();
    let is_moving = with_page(|page| {
        (page.awaits_frame, page.has_gamepad) = (false, has_gamepad);
        page.ask_for_frame();
        page.app.needs_frames()
    });
    if is_moving == Some(true) {
        send_at(Input::Frame, time.as_f64().unwrap_or_default());
    }
}
