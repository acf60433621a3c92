//! Sounds as data, so that a twist can bring its own.

/// Tones that are played one after another.
#[derive(Debug, PartialEq, Eq)]
pub struct Sound(pub &'static [Tone]);

/// A tone that slides from one pitch to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    pub from_hz: u16,
    pub to_hz: u16,
    pub ms: u16,
}

impl Tone {
    pub const fn new(from_hz: u16, to_hz: u16, ms: u16) -> Self {
        Self { from_hz, to_hz, ms }
    }
}
