//! Which key does what.

use super::{Hands, Intent, KeyPress};
use crate::engine::Dir;

/// Four slots steer each seat, in the order of [`Dir::ALL`]. The commands follow.
const COMMAND_SLOTS: usize = 16;
const COMMANDS: [Intent; 4] = [Intent::Pause, Intent::Restart, Intent::Mute, Intent::FullScreen];

const DEFAULTS: &str = "ArrowUp ArrowRight ArrowDown ArrowLeft KeyW KeyD KeyS KeyA \
    KeyI KeyL KeyK KeyJ Numpad8 Numpad6 Numpad5 Numpad4 KeyP KeyR KeyM KeyF";
const VI_KEYS: [&str; 4] = ["KeyK", "KeyL", "KeyJ", "KeyH"];

/// The keys that are not marked with their names.
#[rustfmt::skip]
const MARKS: [(&str, &str); 33] = [
    ("ArrowUp", "↑"), ("ArrowRight", "→"), ("ArrowDown", "↓"), ("ArrowLeft", "←"),
    ("BracketLeft", "["), ("BracketRight", "]"), ("Semicolon", ";"), ("Quote", "'"),
    ("Comma", ","), ("Period", "."), ("Slash", "/"), ("Backslash", "\\"), ("Backquote", "`"),
    ("Minus", "-"), ("Equal", "="), ("IntlBackslash", "<"), ("IntlYen", "¥"), ("IntlRo", "ろ"),
    ("PageUp", "PgUp"), ("PageDown", "PgDn"), ("Backspace", "⌫"), ("Delete", "Del"),
    ("Insert", "Ins"), ("ContextMenu", "☰"), ("ShiftLeft", "⇧"), ("ShiftRight", "⇧"),
    ("NumpadAdd", "Numpad+"), ("NumpadSubtract", "Numpad-"), ("NumpadMultiply", "Numpad*"),
    ("NumpadDivide", "Numpad/"), ("NumpadDecimal", "Numpad."), ("NumpadEqual", "Numpad="),
    ("NumpadComma", "Numpad,"),
];
/// Keys that change what others do, and those that a browser cannot name.
const MODIFIERS: [&str; 9] =
    ["Shift", "Control", "Alt", "AltGraph", "Meta", "OS", "CapsLock", "NumLock", "Unidentified"];

/// The name of the key in each slot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(pub [String; COMMAND_SLOTS + COMMANDS.len()]);

impl Default for Bindings {
    fn default() -> Self {
        let mut names = DEFAULTS.split(' ');
        Self(std::array::from_fn(|_| names.next().unwrap_or_default().to_owned()))
    }
}

impl KeyPress<'_> {
    /// Steering goes by position, so that WASD keeps its shape on any layout.
    fn position(&self) -> String {
        if self.code.is_empty() { self.letter() } else { self.code.to_owned() }
    }

    /// Commands go by letter, so that R is the key marked R. An input method hides the letter.
    pub fn letter(&self) -> String {
        match self.key.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => {
                "Key".to_owned() + &self.key.to_ascii_uppercase()
            }
            [b' '] => "Space".to_owned(),
            _ if self.code.is_empty() => self.key.to_owned(),
            _ => self.code.to_owned(),
        }
    }

    /// Whether it is only the start of a combination, or otherwise no key to bind.
    pub fn is_modifier(&self) -> bool {
        MODIFIERS.contains(&self.position().trim_end_matches("Left").trim_end_matches("Right"))
    }

    /// What the key does whatever has been bound.
    pub fn fixed_intent(&self) -> Option<Intent> {
        match self.letter().as_str() {
            "Enter" | "NumpadEnter" => Some(Intent::Confirm),
            "Escape" => Some(Intent::Cancel),
            "Space" => Some(Intent::Pause),
            _ => None,
        }
    }
}

impl Bindings {
    /// Someone who plays alone has the first two sets of keys, and HJKL.
    pub fn intent(&self, press: &KeyPress, is_shared: bool) -> Option<Intent> {
        let (position, letter) = (press.position(), press.letter());
        let steering = &self.0[..if is_shared { COMMAND_SLOTS } else { 8 }];
        if let Some(slot) = steering.iter().position(|key| *key == position) {
            return Some(Intent::Steer(Hands::Keys(slot / 4), Dir::ALL[slot % 4]));
        }
        if let Some(slot) = self.0[COMMAND_SLOTS..].iter().position(|key| *key == letter) {
            return Some(COMMANDS[slot]);
        }
        let vi_key = VI_KEYS.iter().position(|&key| key == letter && !is_shared);
        vi_key.map(|slot| Intent::Steer(Hands::Keys(0), Dir::ALL[slot])).or(press.fixed_intent())
    }

    /// Puts a key in a slot. A slot that had it gets the old key, so that none is ever empty.
    pub fn bind(&mut self, slot: usize, press: &KeyPress) {
        let key = if slot < COMMAND_SLOTS { press.position() } else { press.letter() };
        match self.0.iter().position(|bound| *bound == key) {
            Some(other) => self.0.swap(slot, other),
            None => self.0[slot] = key,
        }
    }

    /// A key as it is marked.
    pub fn label(&self, slot: usize) -> &str {
        let key = self.0[slot].as_str();
        let mark = MARKS.iter().find(|(name, _)| *name == key).map(|(_, mark)| *mark);
        mark.or(["Key", "Digit"].iter().find_map(|kind| key.strip_prefix(kind))).unwrap_or(key)
    }
}
