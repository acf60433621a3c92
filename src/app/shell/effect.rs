//! What the app asks the browser to do, besides showing its view.

use super::sound::Cue;
use crate::engine::Dir;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The key was the game's: the browser should not scroll or press anything.
    ClaimKey,
    Sound(Cue),
    Vibrate {
        ms: u32,
    },
    /// Tell a screen reader.
    Announce(String),
    ToggleFullScreen,
    Copy(String),
    Share(String),
    Download {
        name: &'static str,
        text: String,
    },
    MoveFocus(Dir),
    PressFocused,
    /// Replace the address's query and fragment.
    SetAddress(String),
    /// Ask the browser not to clear the store.
    Persist,
    /// Switch to the new version.
    Update,
}
