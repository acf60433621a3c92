//! Which key does what.

use std::ops::Range;

use super::{Hands, Intent, KeyPress};
use crate::engine::Dir;

/// The slots of the keys that drive one snake.
pub struct KeySet {
    pub seat: usize,
    /// The first of four, in the order of [`Dir::ALL`].
    first: usize,
    pub boost: usize,
}

/// The fourth seat has two sets: among the letters, and on a number pad.
pub static KEY_SETS: [KeySet; 5] = [
    KeySet { seat: 0, first: 0, boost: 24 },
    KeySet { seat: 1, first: 4, boost: 25 },
    KeySet { seat: 2, first: 8, boost: 26 },
    KeySet { seat: 3, first: 20, boost: 27 },
    KeySet { seat: 3, first: 12, boost: 28 },
];
pub const COMMAND_SLOTS: Range<usize> = 16..20;
const COMMANDS: [Intent; 4] = [Intent::Pause, Intent::Restart, Intent::Mute, Intent::FullScreen];

/// Keys are stored by their slots, so a new one goes at the end.
#[rustfmt::skip]
const DEFAULTS: [&str; 29] = [
    "ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft",
    "KeyW", "KeyD", "KeyS", "KeyA",
    "KeyI", "KeyL", "KeyK", "KeyJ",
    "Numpad8", "Numpad6", "Numpad5", "Numpad4",
    "KeyP", "KeyR", "KeyM", "KeyF",
    "KeyG", "KeyN", "KeyB", "KeyV",
    "Slash", "ShiftLeft", "KeyU", "KeyC", "Numpad0",
];
const VI_KEYS: [&str; 4] = ["KeyK", "KeyL", "KeyJ", "KeyH"];

/// The keys that are not marked with their names.
#[rustfmt::skip]
const MARKS: [(&str, &str); 33] = [
    ("ArrowUp", "↑"), ("ArrowRight", "→"), ("ArrowDown", "↓"), ("ArrowLeft", "←"),
    ("BracketLeft", "["), ("BracketRight", "]"), ("Semicolon", ";"), ("Quote", "'"),
    ("Comma", ","), ("Period", "."), ("Slash", "/"), ("Backslash", "\\"), ("Backquote", "`"),
    ("Minus", "-"), ("Equal", "="), ("IntlBackslash", "<"), ("IntlYen", "¥"), ("IntlRo", "ろ"),
    ("PageUp", "PgUp"), ("PageDown", "PgDn"), ("Backspace", "⌫"), ("Delete", "Del"),
    ("Insert", "Ins"), ("ContextMenu", "☰"), ("ShiftLeft", "Shift"), ("ShiftRight", "RShift"),
    ("NumpadAdd", "Numpad+"), ("NumpadSubtract", "Numpad-"), ("NumpadMultiply", "Numpad*"),
    ("NumpadDivide", "Numpad/"), ("NumpadDecimal", "Numpad."), ("NumpadEqual", "Numpad="),
    ("NumpadComma", "Numpad,"),
];
/// Keys that change what others do, and those that a browser cannot name.
const MODIFIERS: [&str; 9] =
    ["Shift", "Control", "Alt", "AltGraph", "Meta", "OS", "CapsLock", "NumLock", "Unidentified"];

/// The name of the key in each slot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(pub [String; DEFAULTS.len()]);

impl Default for Bindings {
    fn default() -> Self {
        Self(DEFAULTS.map(str::to_owned))
    }
}

impl KeySet {
    pub fn slot(&self, dir: Dir) -> usize {
        self.first + dir as usize
    }

    /// Someone who plays alone has the first two sets.
    fn in_use(is_shared: bool) -> &'static [Self] {
        if is_shared { &KEY_SETS } else { &KEY_SETS[..2] }
    }
}

impl KeyPress<'_> {
    /// Steering goes by position, so that WASD keeps its shape on any layout.
    pub fn position(&self) -> String {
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

    pub fn is_shift(&self) -> bool {
        self.position().starts_with("Shift")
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
    /// Someone who plays alone also has HJKL.
    pub fn intent(&self, press: &KeyPress, is_shared: bool) -> Option<Intent> {
        let (position, letter) = (press.position(), press.letter());
        for set in KeySet::in_use(is_shared) {
            if let Some(dir) = Dir::ALL.into_iter().find(|&dir| self.0[set.slot(dir)] == position) {
                return Some(Intent::Steer(Hands::Keys(set.seat), dir));
            }
        }
        if let Some(slot) = self.0[COMMAND_SLOTS].iter().position(|key| *key == letter) {
            return Some(COMMANDS[slot]);
        }
        let vi_key = VI_KEYS.iter().position(|&key| key == letter && !is_shared);
        vi_key.map(|slot| Intent::Steer(Hands::Keys(0), Dir::ALL[slot])).or(press.fixed_intent())
    }

    /// Whose boost a key is. For someone who plays alone, so is either Shift.
    pub fn booster(&self, press: &KeyPress, is_shared: bool) -> Option<Hands> {
        let position = press.position();
        let set = KeySet::in_use(is_shared).iter().find(|set| self.0[set.boost] == position);
        let seat = set.map(|set| set.seat).or((press.is_shift() && !is_shared).then_some(0));
        seat.map(Hands::Keys)
    }

    /// Stored keys may have been chosen before the later slots existed. A slot whose default they
    /// have taken gets one that they left free.
    pub fn resolve_clashes(&mut self) {
        for slot in COMMAND_SLOTS.end..DEFAULTS.len() {
            if self.0[..slot].contains(&self.0[slot])
                && let Some(free) = DEFAULTS.iter().find(|&key| !self.0.iter().any(|it| it == key))
            {
                self.0[slot] = free.to_string();
            }
        }
    }

    /// Puts a key in a slot. A slot that had it gets the old key, so that none is ever empty.
    pub fn bind(&mut self, slot: usize, press: &KeyPress) {
        let key = if COMMAND_SLOTS.contains(&slot) { press.letter() } else { press.position() };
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_that_were_chosen_before_a_later_slot_existed_keep_their_jobs() {
        let mut keys = Bindings::default();
        (keys.0[4], keys.0[16]) = ("KeyG".into(), "Slash".into());
        keys.resolve_clashes();
        assert_eq!([4, 16, 20, 24].map(|slot| keys.label(slot)), ["G", "/", "W", "P"]);
    }
}
