//! Keys, swipes and gamepads, each reduced to the same few intents.

mod events;
mod gamepad;
mod keys;
mod swipe;

pub use events::{Contact, Focus, KeyPress, Pointer};
pub use gamepad::{Gamepad, Gamepads};
pub use keys::Bindings;
pub use swipe::Swipes;

use crate::engine::Dir;

/// Which hands a turn came from, for when several people share a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hands {
    /// One of the four sets of keys, each of which belongs to a seat.
    Keys(usize),
    /// The nth gamepad or half of the screen, which belongs to the nth person.
    Person(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Steer(Hands, Dir),
    /// The screen's main button.
    Confirm,
    /// Pause, close or go back.
    Cancel,
    Pause,
    Restart,
    Mute,
    FullScreen,
}
