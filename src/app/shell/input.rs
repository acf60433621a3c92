//! What goes into the app.

use crate::app::controls::{Gamepad, KeyPress, Pointer};
use crate::app::render::{Print, Room};

#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// A clock that never goes back, from any start.
    pub ms: f64,
    /// Milliseconds since 1970.
    pub epoch_ms: u64,
}

/// What the browser says about itself and its user.
#[derive(Clone, Debug, Default)]
pub struct Device {
    pub prefers_chinese: bool,
    pub prefers_dark: bool,
    pub prefers_contrast: bool,
    pub prefers_stillness: bool,
    pub has_touch: bool,
    /// Too small for more than two people to steer on.
    pub is_phone: bool,
    pub is_upright_phone: bool,
    pub can_share: bool,
    pub can_share_pictures: bool,
    pub can_vibrate: bool,
    pub can_fill_screen: bool,
    pub utc_offset_minutes: i32,
    /// The page's address without its query, unless it was opened from disk.
    pub site: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Input<'a> {
    Frame,
    Key(KeyPress<'a>),
    KeyUp(KeyPress<'a>),
    Pointer(Pointer),
    /// A pointer has come down on the boost button. It lifts like any other.
    BoostButton(i32),
    /// No finger is left on the screen, whatever has been reported.
    FingersGone,
    Gamepad(Gamepad),
    /// The gamepad with this number was unplugged, or went to sleep.
    GamepadGone(usize),
    /// The view's control with this number was pressed, or given this value.
    Control(usize, &'a str),
    /// A file was chosen, or text pasted on the page.
    Import(&'a [u8]),
    /// A file was chosen, but the browser could not read it.
    UnreadableFile,
    /// The query and fragment, as the page opens and whenever they change.
    Address(&'a str),
    /// The browser's own Back button.
    Back,
    /// The page was hidden, lost focus or is closing.
    Away,
    /// The page came back, was resized, or a preference changed.
    Device(Device),
    /// The room for the board has changed.
    Room(Room),
    /// The page has drawn the photo that the app asked for.
    Print(Print<'a>),
    /// Another tab wrote to the store.
    StoreChanged,
    /// Whether an [`Effect::Copy`](super::Effect::Copy) worked.
    Copied(bool),
    /// A new version has been downloaded.
    UpdateReady,
}
