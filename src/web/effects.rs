//! Does what the app asks. Where the browser refuses, the game goes on without it.

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use super::bindings::{
    Blob, Event, create, find, object_url, property, replace_state, set_property,
};
use super::browser::{call, callback, flag, global, query, text};
use super::{audio, focus, send, with_page};
use crate::app::{Effect, Input};

pub fn perform(effect: &Effect) -> Option<()> {
    let navigator = global("navigator");
    match effect {
        Effect::ClaimKey => {}
        Effect::Sound(cue) => audio::play(*cue),
        Effect::Vibrate { ms } => _ = call(&navigator, "vibrate", &f64::from(*ms).into()),
        Effect::Announce(words) => {
            set_property(find("#announcer")?.as_ref(), "textContent", &words.as_str().into());
        }
        Effect::ToggleFullScreen => match global("document") {
            document if flag(&document, "fullscreenElement") => ask(&document, "exitFullscreen"),
            _ => ask(find("html")?.as_ref(), "requestFullscreen"),
        },
        Effect::Copy(text) => {
            let copying =
                call(&property(&navigator, "clipboard"), "writeText", &text.as_str().into())?;
            let copied = call(&copying, "then", &callback(|_| _ = send(Input::Copied(true))))?;
            call(&copied, "catch", &callback(|_| _ = send(Input::Copied(false))));
        }
        Effect::Share(text) => {
            let data = Object::new();
            set_property(&data, "text", &text.as_str().into());
            // Closing the share sheet is the player's choice, and no refusal.
            let refused = |error| {
                if super::browser::text(&error, "name") != "AbortError" {
                    send(Input::Copied(false));
                }
            };
            call(&call(&navigator, "share", &data)?, "catch", &callback(refused));
        }
        Effect::Download { name, text } => {
            let (file, link) = (Blob::new(&Array::of1(&text.as_str().into())), create("a"));
            link.set_attribute("href", &object_url(&file));
            link.set_attribute("download", name);
            link.click();
        }
        Effect::MoveFocus(dir) => focus::step(*dir)?,
        Effect::PressFocused => focus::current()?.click(),
        Effect::SetAddress(new_query) => {
            replace_state(0, "", &(text(&global("location"), "pathname") + new_query)).ok()?;
            with_page(|page| page.query = query());
        }
        Effect::Persist => ask(&property(&navigator, "storage"), "persist"),
        Effect::Update => {
            _ = call(&global("window"), "dispatchEvent", &Event::new("snake-update-now"))
        }
    }
    Some(())
}

/// Makes a request that the browser or the player may turn down.
fn ask(object: &JsValue, method: &str) {
    call(&call(object, method, &JsValue::UNDEFINED).unwrap_or_default(), "catch", &callback(drop));
}
