//! Keys, swipes and gamepads, each reduced to the same few intents.

mod boost;
mod events;
mod gamepad;
mod keys;
mod swipe;

pub use boost::BoostHolds;
pub use events::{Contact, Focus, KeyPress, Pointer};
pub use gamepad::{Gamepad, Gamepads};
pub use keys::{Bindings, COMMAND_SLOTS, KEY_SETS};
pub use swipe::Swipes;

use crate::engine::Dir;

/// Which hands a turn came from, for when several people share a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hands {
    /// The keys of this seat.
    Keys(usize),
    /// The nth gamepad or part of the screen, which belongs to the nth person.
    Person(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Steer(Hands, Dir),
    /// Steering with a finger. Only a run gets it.
    Swipe(Hands, Dir),
    /// The screen's main button.
    Confirm,
    /// Pause, close or go back.
    Cancel,
    Pause,
    Restart,
    /// Take a step back.
    Undo,
    Mute,
    FullScreen,
}
