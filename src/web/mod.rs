//! The browser side, and no more than that: events in; page, canvas, storage and sound out.

mod allocator;
mod audio;
mod browser;
mod canvas;
mod effects;
mod events;
mod focus;
mod gamepads;
mod morph;
mod page;
mod storage;

use std::cell::RefCell;

use js_sys::{Date, JSON, Math, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::app::{App, Effect, Input, Now};
use browser::window;
use page::Page;

thread_local! {
    /// The one cell that is shared between callbacks.
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
pub fn start() {
    let entropy = (Math::random() * f64::from(u32::MAX)) as u32;
    let app = App::new(Box::new(storage::Local), browser::device(), now(), entropy);
    PAGE.set(Page::new(app));
    events::listen();
    events::arrive();

    let state = Closure::<dyn FnMut() -> JsValue>::new(|| {
        let json = with_page(|page| page.app.state()).unwrap_or_default();
        JSON::parse(&json).unwrap_or(JsValue::NULL)
    });
    let snake = Object::new();
    let _ = Reflect::set(&snake, &"state".into(), &state.into_js_value());
    let _ = Reflect::set(&window(), &"snake".into(), &snake);
}

/// Gives nothing while the page is already in use. Only an event that the page's own redrawing
/// fires can find it so, and such an event comes from a control that is on its way out.
fn with_page<T>(job: impl FnOnce(&mut Page) -> T) -> Option<T> {
    PAGE.with(|cell| cell.try_borrow_mut().ok()?.as_mut().map(job))
}

fn now() -> Now {
    let ms = window().performance().map_or(0.0, |performance| performance.now());
    Now { ms, epoch_ms: Date::now() as u64 }
}

/// Hands an input to the app and shows the result. Says whether the app claimed a key.
fn send(input: Input) -> bool {
    send_at(input, now())
}

fn send_at(input: Input, now: Now) -> bool {
    let Some((effects, has_changed)) = with_page(|page| page.handle(input, now)) else {
        return false;
    };
    // These fire events at once, so they wait until the page is free again.
    if has_changed {
        focus::settle();
    }
    let is_claimed = effects.contains(&Effect::ClaimKey);
    effects.into_iter().for_each(effects::perform);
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
        let ms = time.as_f64().unwrap_or_default();
        send_at(Input::Frame, Now { ms, epoch_ms: Date::now() as u64 });
    }
}
