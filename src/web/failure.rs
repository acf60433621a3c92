//! Exceptions and panics. Any call to the browser can throw, whatever its signature says.

use js_sys::futures::spawn_local;
use js_sys::{Error, Function, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, EventTarget, console};

/// `try` and `catch`. An exception skips the destructors inside `job`, so what it holds is leaked.
pub fn catch<T>(job: impl FnOnce() -> T) -> Result<T, JsValue> {
    let (mut job, mut result) = (Some(job), None);
    call_through_javascript(&mut || result = job.take().map(|job| job()))?;
    Ok(result.expect("the job has returned"))
}

fn call_through_javascript(job: &mut dyn FnMut()) -> Result<JsValue, JsValue> {
    let mut job = || job();
    let closure = ScopedClosure::<dyn FnMut()>::borrow_mut(&mut job);
    closure.as_js_value().unchecked_ref::<Function>().call0(&JsValue::UNDEFINED)
}

/// `web-sys` catches the exceptions of only some calls. This lets one go on, like the rest.
pub fn or_throw<T>(result: Result<T, JsValue>) -> T {
    result.unwrap_or_else(|error| wasm_bindgen::throw_val(error))
}

/// Runs a job that the game can go on without.
pub fn tolerate<T>(job: impl FnOnce() -> T) -> Option<T> {
    catch(job).inspect_err(console::warn_1).ok()
}

/// For a request that the browser or the player may turn down.
pub fn ignore_refusal(request: Promise) {
    spawn_local(async { _ = request.await });
}

/// A panic ends in a trap that says only "unreachable", so its message is shown first.
pub fn show_panics() {
    std::panic::set_hook(Box::new(|panic| show(&Error::new(&panic.to_string()))));
}

/// Has `boot.js` log the error and show the failure screen.
pub fn show(error: &JsValue) {
    let init = CustomEventInit::new();
    init.set_detail(error);
    if let Ok(event) = CustomEvent::new_with_event_init_dict("snake-failed", &init) {
        _ = js_sys::global().unchecked_into::<EventTarget>().dispatch_event(&event);
    }
}
