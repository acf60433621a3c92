//! Keeps the screen on. Neither a gamepad nor watching counts as use to the system.

use js_sys::Promise;
use js_sys::futures::spawn_local;
use wasm_bindgen::prelude::*;

use super::failure;

// `web-sys` has these only among its unstable APIs.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;
    #[wasm_bindgen(catch, method)]
    fn release(this: &Sentinel) -> Result<Promise, JsValue>;
}

/// Holds the lock until it is dropped, or the page is hidden.
pub struct WakeLock(Option<Promise>);

impl WakeLock {
    /// A browser that lacks the lock or refuses it lets the screen sleep as usual.
    pub fn new() -> Self {
        Self(request("screen").ok().inspect(|granting| failure::ignore_refusal(granting.clone())))
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        let Some(granting) = self.0.take() else { return };
        spawn_local(async {
            if let Ok(sentinel) = granting.await {
                _ = sentinel.unchecked_into::<Sentinel>().release().map(failure::ignore_refusal);
            }
        });
    }
}
