//! Finds codes in a text as it was pasted: among other words, in a link, or wrapped over lines.

use super::{
    CHECKSUM_LETTERS, Code, CodeError, Kind, MAGIC, MAX_BYTES, Reader, VERSION, check_version,
    checksum,
};
use crate::engine::pasted::plain_breaks;
use crate::engine::text::typed::{is_blank, narrow, split_bare, unescape};

pub(super) struct Search {
    /// The text without its blanks and line breaks, and with `.` for anything that no code holds.
    text: String,
    /// Where blanks were taken out.
    gaps: Vec<usize>,
    position: usize,
    /// Bytes that may still be checked in vain. Without a limit, a text that is nothing but
    /// headers would take quadratic time.
    patience: usize,
}

/// The `text` and `gaps` of a search.
fn tidy(pasted: &str) -> (String, Vec<usize>) {
    let unwrapped = plain_breaks(&unescape(pasted));
    let (mut text, mut gaps) = (String::with_capacity(unwrapped.len()), Vec::new());
    let mut rest = unwrapped.as_str();
    loop {
        let bare;
        (bare, rest) = split_bare(rest);
        text.push_str(bare);
        // The source of a mail marks each line that it has wrapped with `=`.
        let mut chars =
            rest.strip_prefix('=').filter(|it| it.starts_with('\n')).unwrap_or(rest).chars();
        match chars.next().map(narrow) {
            None => return (text, gaps),
            Some(c) if !is_blank(c) => text.push(if c.is_ascii_alphanumeric() { c } else { '.' }),
            Some(_) if gaps.last() == Some(&text.len()) => {}
            Some(_) => gaps.push(text.len()),
        }
        rest = chars.as_str();
    }
}

impl Search {
    pub(super) fn new(pasted: &str) -> Self {
        // A code from the store or a file is bare, and there can be megabytes of them to read.
        let (text, gaps) = match split_bare(pasted.trim_ascii()) {
            (bare, "") => (bare.to_owned(), Vec::new()),
            _ => tidy(pasted),
        };
        Self { patience: 4 * text.len(), text, gaps, position: 0 }
    }

    fn code_at(&mut self, start: usize) -> Result<Code, CodeError> {
        let text = &self.text[start..];
        let mut header = Reader(&text[MAGIC.len()..]);
        let mut field = || header.number().map_err(|_| CodeError::Cut);
        let (_kind, version, length, check) = (field()?, field()?, field()?, field()?);
        let body_start = text.len() - header.0.len();
        if length % 51 != check {
            return Err(CodeError::Damaged);
        }
        if length > (MAX_BYTES - body_start - CHECKSUM_LETTERS) as u64 {
            return Err(CodeError::TooLarge);
        }
        let body_end = body_start + length as usize;
        let end = body_end + CHECKSUM_LETTERS;
        let claimed = &text[..end.min(text.len())];
        let present = claimed.find('.').unwrap_or(claimed.len());
        if present < end || checksum(&text[..body_end]) != text[body_end..end] {
            self.patience = self.patience.saturating_sub(present);
            // The words after a cut code can fill out its length, but then there is a gap inside it.
            let next_gap = self.gaps.get(self.gaps.partition_point(|&gap| gap <= start));
            let is_cut = present < end || next_gap.is_some_and(|&gap| gap < start + end);
            return Err(if is_cut { CodeError::Cut } else { CodeError::Damaged });
        }
        self.position = start + end;
        check_version(version, VERSION)?;
        Ok(Code {
            kind: Kind(text.as_bytes()[MAGIC.len()]),
            text: text[..end].to_owned(),
            body_start,
        })
    }
}

impl Iterator for Search {
    type Item = Result<Code, CodeError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut windows = self.text.as_bytes()[self.position..].windows(MAGIC.len());
        let start = self.position + windows.position(|window| window == MAGIC.as_bytes())?;
        self.position = start + MAGIC.len();
        (self.patience > 0).then(|| self.code_at(start))
    }
}
