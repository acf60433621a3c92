//! Sorts the lines of a level file into headers, rows and what is only there for people.

use super::{Tile, crowded, header};
use crate::engine::text::typed::{is_blank, narrow};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Blank,
    /// A comment, a code fence or a link, which may stand anywhere.
    Aside,
    /// `name: value`, whether or not the name is known.
    Header,
    /// Other words, which may be a title or a note.
    Prose,
    Row,
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// The column at which `text` begins, from 1.
    column: usize,
    /// With the blanks at either end.
    pub text: &'a str,
    pub kind: Kind,
}

impl<'a> Line<'a> {
    pub fn content(&self) -> &'a str {
        self.text.trim_matches(is_blank)
    }

    pub fn first_column(&self) -> usize {
        self.column
    }

    /// The column of the first character that is not blank.
    pub fn content_column(&self) -> usize {
        self.column + self.text.chars().take_while(|&c| is_blank(c)).count()
    }
}

/// The lines of a text, with any line ending.
pub(super) fn raw_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

pub(super) fn split(text: &str) -> Vec<Line<'_>> {
    let mut lines: Vec<_> = (1..)
        .zip(raw_lines(text))
        .map(|(number, text)| Line { number, column: 1, text, kind: Kind::Blank })
        .collect();
    unquote(&mut lines);
    for line in &mut lines {
        line.kind = kind_of(line.content());
    }
    // A row with several mistakes looks like words. Its shape and its neighbour give it away.
    for index in 0..lines.len() {
        let content = lines[index].content();
        let is_alike = |other: &Line| {
            other.kind == Kind::Row && other.content().chars().count() == content.chars().count()
        };
        let neighbours = &lines[index.saturating_sub(1)..lines.len().min(index + 2)];
        if lines[index].kind == Kind::Prose
            && drawn_cells(content) > 0
            && neighbours.iter().any(is_alike)
        {
            lines[index].kind = Kind::Row;
        }
    }
    crowded::find_rows(&mut lines);
    lines
}

/// Whether these lines were meant as a board, even a flawed one.
pub(super) fn have_a_board(lines: &[Line]) -> bool {
    let is_drawn = |line: &&Line| {
        line.kind == Kind::Row && (drawn_cells(line.text) >= 2 || line.text.chars().any(is_placed))
    };
    lines.iter().filter(is_drawn).count() >= 3
}

/// Takes off the `> ` that mail puts before every line, as many times as it has been quoted.
fn unquote(lines: &mut [Line]) {
    let quote_depth =
        |line: &Line| line.text.bytes().take_while(|byte| b"> ".contains(byte)).count();
    let quoted = lines.iter().filter(|line| !line.text.trim_matches(['>', ' ']).is_empty());
    let Some(shallowest) = quoted.min_by_key(|line| quote_depth(line)) else { return };
    let marks = &shallowest.text[..quote_depth(shallowest)];
    let Some(length) = marks.rfind("> ").map(|index| index + 2) else { return };
    let quote = &marks[..length];
    if lines.iter().all(|line| line.text.starts_with(quote) || quote.starts_with(line.text)) {
        for line in lines {
            (line.text, line.column) = (line.text.get(length..).unwrap_or_default(), 1 + length);
        }
    }
}

fn kind_of(content: &str) -> Kind {
    let is_fence = content.starts_with("```") || content.starts_with("~~~");
    if content.is_empty() {
        Kind::Blank
    } else if header::is_known(content) {
        Kind::Header
    } else if is_fence || is_comment(content) || is_link(content) {
        Kind::Aside
    } else if header::parts(content).is_some() {
        Kind::Header
    } else if is_words(content) && !is_walled(content) {
        Kind::Prose
    } else {
        Kind::Row
    }
}

fn is_comment(content: &str) -> bool {
    let is_heading = content.starts_with("## ");
    content.starts_with("//")
        || (content.starts_with(['#', '＃'])
            && is_words(content)
            && (is_heading || !is_walled(content)))
}

fn is_link(content: &str) -> bool {
    content.contains("://") || content.contains("level=")
}

/// Whether a line begins and ends with a wall, as many rows do and few sentences.
fn is_walled(content: &str) -> bool {
    content.starts_with(['#', '＃']) && content.ends_with(['#', '＃'])
}

/// Whether a line has too many strange characters to be a row with a slip in it. Things are
/// strange here, since most of their characters are letters.
fn is_words(content: &str) -> bool {
    let is_strange = |&c: &char| is_placed(c) || !is_of_a_board(c);
    content.chars().filter(is_strange).count() > drawn_cells(content)
}

pub(super) fn is_of_a_board(c: char) -> bool {
    is_blank(c) || c == '…' || Tile::from_symbol(c).is_some()
}

pub(super) fn is_placed(c: char) -> bool {
    Tile::from_symbol(c).is_some_and(Tile::is_placed)
}

/// How many walls and dots a line has.
pub(super) fn drawn_cells(text: &str) -> usize {
    text.chars().filter(|&c| matches!(narrow(c), '#' | '.')).count()
}
