//! Codes: how everything shared or stored is written, in letters and digits only.
//!
//! A code is a row of numbers in an envelope with a kind, a version, a length and a checksum.
//! A number is `decimal digits * 52 + one letter`, so a small one, such as a turn, is one letter.
//! `docs/formats.md` is the specification.

mod search;

use std::fmt::{self, Write};

use crc::Crc;

use super::{Lang, text};
use search::Search;

/// The longest code that is read, in bytes.
pub const MAX_BYTES: usize = 8_000_000;

/// The longest link that is safe to send anywhere.
pub const LINK_LETTERS: usize = 1990;

const MAGIC: &str = "SNK";
const VERSION: u64 = 1;
const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const CHECKSUM_LETTERS: usize = 6;
static CRC: Crc<u32> = Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// What a code holds: the letter after `SNK`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Missing,
    Cut,
    Damaged,
    Newer,
    TooLarge,
    TooManySteps,
    WrongKind,
}

impl CodeError {
    pub fn message(self, lang: Lang) -> String {
        let text = match self {
            Self::Missing => text!(
                "No Snake code was found. A code begins with SNK.",
                "没有找到分享码。分享码以 SNK 开头。"
            ),
            Self::Cut => text!(
                "The code is cut short. Copy all of it and try again.",
                "分享码不完整，请完整复制后再试。"
            ),
            Self::Damaged => text!(
                "The code is damaged: some of it has been changed.",
                "分享码已损坏，其中有内容被改动了。"
            ),
            Self::Newer => text!(
                "The code comes from a newer version of Snake.",
                "这个分享码来自较新版本的贪吃蛇。"
            ),
            Self::TooLarge => {
                text!("The code is too large: the limit is 8 MB.", "分享码太大，上限是 8 MB。")
            }
            Self::TooManySteps => text!(
                "The run is too long: the limit is 10 million steps.",
                "这一局太长，上限是一千万步。"
            ),
            Self::WrongKind => {
                text!("This Snake code is for something else.", "这个分享码不能用在这里。")
            }
        };
        text.get(lang).to_owned()
    }
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for CodeError {}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Writer(String);

impl Writer {
    pub fn number(&mut self, number: u64) {
        if number >= 52 {
            let _ = write!(self.0, "{}", number / 52);
        }
        self.0.push(char::from(LETTERS[(number % 52) as usize]));
    }

    pub fn flag(&mut self, flag: bool) {
        self.number(flag.into());
    }

    /// A mask of the values that are present, then those values.
    pub fn optionals(&mut self, values: &[Option<u64>]) {
        self.number(
            values.iter().rev().fold(0, |mask, value| mask << 1 | u64::from(value.is_some())),
        );
        values.iter().flatten().for_each(|&value| self.number(value));
    }

    pub fn text(&mut self, text: &str) {
        self.number(text.chars().count() as u64);
        text.chars().for_each(|c| self.number(c.into()));
    }

    /// Appends numbers that are already written.
    pub fn numbers(&mut self, written: &str) {
        self.0.push_str(written);
    }

    /// Keeps the first `length` characters, which must end with a whole number.
    pub fn truncate(&mut self, length: usize) {
        self.0.truncate(length);
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn into_text(self) -> String {
        self.0
    }

    /// The finished code.
    pub fn seal(&self, kind: Kind) -> String {
        let mut code = Self(format!("{MAGIC}{}", char::from(kind.0)));
        let length = self.0.len() as u64;
        // The length has a check of its own, or damage to it would look like a cut.
        [VERSION, length, length % 51].into_iter().for_each(|number| code.number(number));
        code.numbers(&self.0);
        let checksum = checksum(&code.0);
        code.0 + &checksum
    }
}

/// Accepts the `newest` version and every one before it. They count from 1.
pub(super) fn check_version(version: u64, newest: u64) -> Result<u64, CodeError> {
    match version {
        0 => Err(CodeError::Damaged),
        _ if version > newest => Err(CodeError::Newer),
        _ => Ok(version),
    }
}

/// The address of the game at `site`, with one option.
pub fn link(site: &str, name: &str, value: &str) -> String {
    // Some chat apps lose a fragment, but servers refuse a long query.
    let mark = if site.len() + value.len() < LINK_LETTERS { "?" } else { "#" };
    format!("{site}{mark}{name}={value}")
}

/// Six letters that stand for the CRC-32 of a text.
pub fn checksum(text: &str) -> String {
    let mut crc = u64::from(CRC.checksum(text.as_bytes()));
    let mut letters = Writer::default();
    for _ in 0..CHECKSUM_LETTERS {
        letters.number(crc % 52);
        crc /= 52;
    }
    letters.0
}

#[derive(Clone, Copy)]
pub struct Reader<'a>(pub &'a str);

impl Reader<'_> {
    pub fn number(&mut self) -> Result<u64, CodeError> {
        let mut digits: u64 = 0;
        // Sixteen digits cannot overflow, and no field needs more.
        for (index, byte) in self.0.bytes().enumerate().take(17) {
            let letter = match byte {
                b'0'..=b'9' => {
                    digits = digits * 10 + u64::from(byte - b'0');
                    continue;
                }
                b'a'..=b'z' => byte - b'a',
                b'A'..=b'Z' => byte - b'A' + 26,
                _ => break,
            };
            self.0 = &self.0[index + 1..];
            return Ok(digits * 52 + u64::from(letter));
        }
        Err(CodeError::Damaged)
    }

    /// A number that is at most `most`.
    pub fn up_to(&mut self, most: u32) -> Result<u32, CodeError> {
        let number = self.number()?;
        if number > u64::from(most) { Err(CodeError::Damaged) } else { Ok(number as u32) }
    }

    pub fn flag(&mut self) -> Result<bool, CodeError> {
        Ok(self.up_to(1)? == 1)
    }

    pub fn optionals(&mut self, values: &mut [Option<u64>]) -> Result<(), CodeError> {
        let mut mask = self.number()?;
        for value in values {
            *value = if mask & 1 == 1 { Some(self.number()?) } else { None };
            mask >>= 1;
        }
        if mask == 0 { Ok(()) } else { Err(CodeError::Newer) }
    }

    pub fn text(&mut self) -> Result<String, CodeError> {
        let mut text = String::new();
        for _ in 0..self.number()? {
            text.push(char::from_u32(self.up_to(u32::MAX)?).ok_or(CodeError::Damaged)?);
        }
        Ok(text)
    }

    pub fn is_done(self) -> bool {
        self.0.is_empty()
    }
}

/// A code whose envelope has been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    pub kind: Kind,
    text: String,
    body_start: usize,
}

impl Code {
    /// The first whole code in a text, whatever surrounds it.
    pub fn find(text: &str) -> Result<Self, CodeError> {
        let mut first_error = None;
        for found in Self::find_all(text) {
            match found {
                Ok(code) => return Ok(code),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        Err(first_error.unwrap_or(CodeError::Missing))
    }

    /// Each thing in a text that begins as a code does.
    pub fn find_all(text: &str) -> impl Iterator<Item = Result<Self, CodeError>> {
        Search::new(text)
    }

    /// The numbers inside, if the code is of this kind.
    pub fn open(&self, kind: Kind) -> Result<Reader<'_>, CodeError> {
        if self.kind != kind {
            return Err(CodeError::WrongKind);
        }
        Ok(Reader(&self.text[self.body_start..self.text.len() - CHECKSUM_LETTERS]))
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }
}
