//! Does what the app asks. Where the browser refuses, the game goes on without it.

use js_sys::futures::spawn_local;
use js_sys::{Array, Error};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Event, HtmlAnchorElement, ShareData, Url};

use super::browser::{create, document, find, query, window};
use super::{audio, failure, focus, send, with_page};
use crate::app::{Effect, Input};

pub fn perform(effect: &Effect) -> Option<()> {
    let navigator = window().navigator();
    match effect {
        Effect::ClaimKey => {}
        Effect::Sound(cue) => audio::play(*cue),
        Effect::Vibrate { ms } => _ = navigator.vibrate_with_duration(*ms),
        Effect::Announce(words) => find("#announcer")?.set_text_content(Some(words)),
        Effect::ToggleFullScreen => match document().fullscreen_element() {
            Some(_) => document().exit_fullscreen(),
            None => find("html")?.request_fullscreen().ok()?,
        },
        Effect::Copy(text) => {
            let copying = navigator.clipboard().write_text(text);
            spawn_local(async { _ = send(Input::Copied(copying.await.is_ok())) });
        }
        Effect::Share(text) => {
            let data = ShareData::new();
            data.set_text(text);
            let sharing = navigator.share_with_data(&data);
            spawn_local(async {
                // Closing the share sheet is the player's choice, and no refusal.
                if sharing.await.is_err_and(|error| Error::from(error).name() != "AbortError") {
                    send(Input::Copied(false));
                }
            });
        }
        Effect::Download { name, text } => {
            let file = Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?;
            let link: HtmlAnchorElement = create("a");
            link.set_href(&Url::create_object_url_with_blob(&file).ok()?);
            link.set_download(name);
            link.click();
        }
        Effect::MoveFocus(dir) => focus::step(*dir)?,
        Effect::PressFocused => focus::current()?.click(),
        Effect::SetAddress(new_query) => {
            let address = window().location().pathname().ok()? + new_query;
            let history = window().history().ok()?;
            history.replace_state_with_url(&JsValue::NULL, "", Some(&address)).ok()?;
            with_page(|page| page.query = query());
        }
        Effect::Persist => failure::ignore_refusal(navigator.storage().persist().ok()?),
        Effect::Update => _ = window().dispatch_event(&Event::new("snake-update-now").ok()?),
    }
    Some(())
}
