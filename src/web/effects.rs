//! Does what the app asks. Where the browser refuses, the game goes on without it.

use web_sys::Event;

use super::browser::{document, find, window};
use super::{audio, focus, pictures, storage, transfer, with_page};
use crate::app::Effect;

pub fn perform(effect: Effect) -> Option<()> {
    match effect {
        Effect::ClaimKey => {}
        Effect::Sound(cue) => audio::play(cue),
        Effect::Vibrate { ms } => _ = window().navigator().vibrate_with_duration(ms),
        Effect::Announce(words) => find("#announcer")?.set_text_content(Some(&words)),
        Effect::ToggleFullScreen => match document().fullscreen_element() {
            Some(_) => document().exit_fullscreen(),
            None => find("html")?.request_fullscreen().ok()?,
        },
        Effect::Copy(text) => transfer::copy(text),
        Effect::Share(text) => transfer::share(text),
        Effect::Download { name, text } => transfer::download(name, &text)?,
        Effect::HandOverPicture { name, address, to_share_sheet } => {
            pictures::hand_over(name, &address, to_share_sheet)?
        }
        Effect::MoveFocus(dir) => focus::step(dir)?,
        Effect::PressFocused => focus::press()?,
        Effect::SetAddress(query) => with_page(|page| page.history.set_query(&query))?,
        Effect::Persist => storage::ask_to_persist()?,
        Effect::Update => _ = window().dispatch_event(&Event::new("snake-update-now").ok()?),
    }
    Some(())
}
