//! Text after it has been through mail, a web page or the wrong encoding.

use super::typed::{is_blank, split_bare};
use super::{Text, text};

/// What stands for a line break, or in front of a quoted line, in text that has been sent on.
#[rustfmt::skip]
const BREAKS: &[&str] = &[
    "\r", "\n", ">", // mail
    "<br>", "<br/>", "<br />", "<wbr>", "<p>", "</p>", "<div>", "</div>", // HTML tags
    "&gt;", "&nbsp;", "&#10;", "&#13;", // HTML entities
    "\\r", "\\n", // a JSON string
];

pub const NOT_UTF8: Text = text!(
    "This is not UTF-8 text. Save the file as UTF-8.",
    "这不是 UTF-8 文本，请将文件另存为 UTF-8 编码。"
);

/// The text with each line break, in any of its disguises, as one `\n`. The quote marks and blanks
/// after a break are dropped.
pub fn plain_breaks(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    loop {
        let bare;
        (bare, rest) = split_bare(rest);
        plain.push_str(bare);
        let Some(c) = rest.chars().next() else { return plain };
        let is_here = |mark: &&str| {
            rest.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark))
        };
        let mark = if c.is_ascii_punctuation() || c.is_ascii_control() {
            BREAKS.iter().copied().find(is_here)
        } else {
            None
        };
        rest = &rest[mark.map_or(c.len_utf8(), str::len)..];
        let follows_break = plain.ends_with('\n');
        match mark {
            Some(_) if !follows_break => plain.push('\n'),
            None if !(follows_break && is_blank(c)) => plain.push(c),
            _ => {}
        }
    }
}

/// Where a text first shows that its file was in another encoding: at a byte that could not be
/// decoded, or at the zero that UTF-16 puts in every other byte.
pub fn find_garbled(text: &str) -> Option<usize> {
    text.find([char::REPLACEMENT_CHARACTER, '\0'])
}
