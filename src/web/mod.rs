//! The browser side, and no more than that: events in; page, canvas, storage and sound out.

mod audio;
mod browser;
mod canvas;
mod controls;
mod effects;
mod events;
mod failure;
mod focus;
mod gamepads;
mod history;
mod morph;
mod page;
mod panel_room;
mod pictures;
mod places;
mod pointers;
mod storage;
mod taps;
mod transfer;
mod wake_lock;

use std::cell::RefCell;

use js_sys::{Date, Math, Object, Reflect, WebAssembly};
use serde::Serialize;
use talc::wasm::{WasmDynamicTalc, new_wasm_dynamic_allocator};
use wasm_bindgen::prelude::*;

use crate::app::{App, Effect, Input, Now};
use browser::window;
use page::Page;

#[global_allocator]
static ALLOCATOR: WasmDynamicTalc = new_wasm_dynamic_allocator();

thread_local! {
    /// The one cell that is shared between callbacks. It is empty once the game has failed.
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
pub fn start() {
    failure::show_panics();
    guard(|| {
        let entropy = (Math::random() * f64::from(u32::MAX)) as u32;
        let app = App::new(Box::new(storage::Local), browser::device(), now(), entropy);
        PAGE.set(Some(Page::new(app)));
        events::listen();
        events::arrive();
        publish_state();
    });
}

/// Defines `window.snake.state()`.
fn publish_state() {
    let state = Closure::<dyn Fn() -> JsValue>::new(|| {
        let serializer = serde_wasm_bindgen::Serializer::json_compatible();
        with_page(|page| page.app.state().serialize(&serializer).ok()).flatten().unwrap_or_default()
    });
    let snake = Object::new();
    _ = Reflect::set(&snake, &"state".into(), &state.into_js_value());
    _ = Reflect::set(&window(), &"snake".into(), &snake);
}

/// Gives nothing while the page is already in use. Only an event that the page's own redrawing
/// fires can find it so, and such an event comes from a control that is on its way out.
fn with_page<T>(job: impl FnOnce(&mut Page) -> T) -> Option<T> {
    // Caught inside the borrow, which an exception would otherwise leave open for good.
    let result = PAGE.with(|cell| {
        let mut page = cell.try_borrow_mut().ok()?;
        let page = page.as_mut()?;
        Some(failure::catch(|| job(page)))
    });
    result?.map_err(stop).ok()
}

/// Runs a job that the browser has called for, and stops the game if anything in it throws.
fn guard(job: impl FnOnce()) {
    failure::catch(job).unwrap_or_else(stop);
}

/// Saves the run and shows the failure screen.
fn stop(error: JsValue) {
    let page = PAGE.with(|cell| cell.try_borrow_mut().ok()?.take());
    failure::show(&error);
    // A trap, such as a panic, may have left the app half changed: its last save is the safer one.
    if let Some(mut page) = page
        && !error.is_instance_of::<WebAssembly::RuntimeError>()
    {
        page.app.handle(Input::Away, Now { ms: 0.0, epoch_ms: Date::now() as u64 });
    }
}

fn now() -> Now {
    at(window().performance().map_or(0.0, |clock| clock.now()))
}

fn at(ms: f64) -> Now {
    Now { ms, epoch_ms: Date::now() as u64 }
}

/// Hands an input to the app and shows the result. Says whether the app claimed a key.
fn send(input: Input) -> bool {
    send_at(input, now())
}

fn send_at(input: Input, now: Now) -> bool {
    let effects = deliver(input, now);
    // Going back in the history would cancel the reload that an update brings.
    if !effects.contains(&Effect::Update) {
        match_history();
    }
    effects.contains(&Effect::ClaimKey)
}

fn deliver(input: Input, now: Now) -> Vec<Effect> {
    let (effects, change) = with_page(|page| page.handle(input, now)).unwrap_or_default();
    // These fire events at once, so they wait until the page is free again.
    if let Some(change) = change {
        failure::tolerate(|| focus::settle(&change));
    }
    for effect in &effects {
        failure::tolerate(|| effects::perform(effect.clone()));
    }
    effects
}

fn match_history() {
    with_page(|page| page.history.allow_for(page.app.view().back_steps));
}

fn frame(ms: f64) {
    gamepads::poll();
    let is_moving = with_page(|page| {
        page.awaits_frame = false;
        page.ask_for_frame();
        page.app.needs_frames()
    });
    if is_moving == Some(true) {
        send_at(Input::Frame, at(ms));
    }
}
