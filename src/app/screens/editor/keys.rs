//! The editor's own keys. Arrows and Space come as intents, as they do in a game.

use super::brush::Tool;
use super::{Act, Action};
use crate::app::controls::{Bindings, Focus, Intent, KeyPress};

pub fn action(press: &KeyPress, bindings: &Bindings, is_drawing: bool) -> Option<Action> {
    if press.focus == Focus::Field || press.has_alt {
        return None;
    }
    let letter = press.letter();
    if press.has_command {
        return match letter.as_str() {
            "KeyZ" if !press.has_shift => Some(Action::Undo),
            "KeyZ" | "KeyY" => Some(Action::Redo),
            _ => None,
        };
    }
    let act = match (bindings.intent(press, false), letter.as_str()) {
        (Some(Intent::Steer(_, dir)), _) if press.has_shift => Act::DragCursor(dir),
        // A key that the player has bound keeps that meaning.
        (Some(_), _) => return None,
        (_, "Delete" | "Backspace") => Act::Erase,
        (_, "BracketLeft") => Act::PickNext(-1),
        (_, "BracketRight") => Act::PickNext(1),
        (_, "KeyE") => Act::Pick(Tool::Erase),
        (_, "KeyT") => Act::Turn,
        (_, "KeyV") => Act::Zoom,
        _ => return None,
    };
    is_drawing.then_some(Action::Easel(act))
}
