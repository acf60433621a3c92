//! What the app asks the browser to do, besides showing its view.

use std::rc::Rc;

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
    /// Save a picture, given by its `data:` address, or offer it to other apps.
    HandOverPicture {
        name: &'static str,
        address: Rc<str>,
        to_share_sheet: bool,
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
