//! Does what the app asks. Where the browser refuses, the game goes on without it.

use js_sys::{Array, Function, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Event, HtmlElement, Url};

use super::browser::{callback, document, find, property, window};
use super::{audio, focus, morph, send, with_page};
use crate::app::{Effect, Input};

pub fn perform(effect: Effect) {
    attempt(effect);
}

fn attempt(effect: Effect) -> Option<()> {
    let navigator = window().navigator();
    match effect {
        Effect::ClaimKey => {}
        Effect::Sound(cue) => audio::play(cue),
        Effect::Vibrate { ms } => _ = call(&navigator, "vibrate", &ms.into()),
        Effect::Announce(words) => find("#announcer")?.set_text_content(Some(&words)),
        Effect::ToggleFullScreen => match document().fullscreen_element() {
            Some(_) => ask(&document(), "exitFullscreen", &JsValue::UNDEFINED),
            None => ask(find("html")?.as_ref(), "requestFullscreen", &JsValue::UNDEFINED),
        },
        Effect::Copy(text) => {
            let copying = call(&property(&navigator, "clipboard"), "writeText", &text.into())?;
            let copied = call(&copying, "then", &callback(|_| _ = send(Input::Copied(true))))?;
            call(&copied, "catch", &callback(|_| _ = send(Input::Copied(false))));
        }
        Effect::Share(text) => {
            let data = Object::new();
            Reflect::set(&data, &"text".into(), &text.into()).ok()?;
            ask(&navigator, "share", &data);
        }
        Effect::Download { name, text } => {
            let file = Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?;
            let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
            morph::set(&link, "href", &Url::create_object_url_with_blob(&file).ok()?);
            morph::set(&link, "download", name);
            link.click();
        }
        Effect::MoveFocus(dir) => focus::step(dir)?,
        Effect::PressFocused => focus::press(),
        Effect::SetAddress(query) => {
            let (history, location) = (window().history().ok()?, window().location());
            let address = location.pathname().ok()? + &query;
            history.replace_state_with_url(&JsValue::NULL, "", Some(&address)).ok()?;
            with_page(|page| page.address = location.href().unwrap_or_default());
        }
        Effect::Persist => ask(&property(&navigator, "storage"), "persist", &JsValue::UNDEFINED),
        Effect::Update => _ = window().dispatch_event(&Event::new("snake-update-now").ok()?),
    }
    Some(())
}

/// Calls a method that some browsers lack.
pub fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    property(object, method).unchecked_into::<Function>().call1(object, argument).ok()
}

/// The same, for a request that the browser or the player may turn down.
fn ask(object: &JsValue, method: &str, argument: &JsValue) {
    if let Some(answer) = call(object, method, argument) {
        call(&answer, "catch", &callback(drop));
    }
}
