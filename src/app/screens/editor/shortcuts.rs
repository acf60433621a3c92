//! The editor's own keys and gamepad buttons. Arrows and Space come as intents, as they do in a game.

use super::brush::Tool;
use super::{Act, Action};
use crate::app::controls::{Bindings, Focus, Intent, KeyPress};

pub fn key(press: &KeyPress, bindings: &Bindings, is_drawing: bool) -> Option<Action> {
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

/// Start takes a gamepad from the buttons to the board, and back.
pub fn gamepad(intent: Intent, is_on_board: bool) -> Option<Action> {
    Some(Action::Easel(match intent {
        Intent::Pause => Act::PadOnBoard(!is_on_board),
        _ if !is_on_board => return None,
        Intent::Cancel => Act::PadOnBoard(false),
        Intent::Steer(_, dir) => Act::MoveCursor(dir),
        Intent::Confirm => Act::Draw,
        Intent::Restart => Act::PickNext(1),
        _ => return None,
    }))
}
