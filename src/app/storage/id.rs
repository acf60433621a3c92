//! An entry's name, which is made from its contents.

use crate::engine::code::{CodeError, Kind, Reader, Writer};

/// Other apps share the store.
pub const PREFIX: &str = "tanchishe:";

/// Eight letters: a code's kind, its checksum, and one for its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id([u8; 8]);

impl Id {
    pub fn of(code: &str) -> Self {
        let mut letters = [code.as_bytes()[3]; 8];
        letters[1..7].copy_from_slice(&code.as_bytes()[code.len() - 6..]);
        letters[7] = b'a' + (code.len() % 26) as u8;
        Self(letters)
    }

    pub fn kind(self) -> Kind {
        Kind(self.0[0])
    }

    fn parse(letters: &str) -> Option<Self> {
        let letters: [u8; 8] = letters.as_bytes().try_into().ok()?;
        letters.iter().all(u8::is_ascii_alphabetic).then_some(Self(letters))
    }

    fn letters(&self) -> &str {
        str::from_utf8(&self.0).expect("codes are ASCII")
    }

    pub(super) fn from_name(name: &str) -> Option<Self> {
        Self::parse(name.strip_prefix(PREFIX)?)
    }

    pub(super) fn name(self) -> String {
        [PREFIX, self.letters()].concat()
    }

    pub(super) fn write(self, out: &mut Writer) {
        out.numbers(self.letters());
    }

    /// Reads the id of an entry that must be of one of these kinds.
    pub(super) fn read(kinds: &[Kind], input: &mut Reader) -> Result<Self, CodeError> {
        let (letters, rest) = input.0.split_at_checked(8).ok_or(CodeError::Damaged)?;
        input.0 = rest;
        Self::parse(letters).filter(|id| kinds.contains(&id.kind())).ok_or(CodeError::Damaged)
    }
}
