//! The text form of a level, read as people really type and save it.

use std::fmt::{self, Write};

use super::header::Header;
use super::lines::{self, Kind, Line};
use super::{Flaw, Level, LevelError, MAX_BYTES, by_name_or_code, header, rows};
use crate::engine::options::{Key, OptionError};
use crate::engine::pasted::find_garbled;
use crate::engine::plain;

/// The name and line number of each header.
type Headers = Vec<(String, usize)>;

impl Level {
    /// Reads a level file in UTF-8, and checks that it can be played. The file may also hold
    /// nothing but a level's link.
    pub fn parse(bytes: &[u8]) -> Result<Self, LevelError> {
        if bytes.len() > MAX_BYTES {
            return Err(Flaw::FileTooLarge.at(0, 0));
        }
        let text = String::from_utf8_lossy(bytes);
        Self::parse_drawn(&text).or_else(|error| match error.flaw {
            Flaw::NoBoard => from_link(&text),
            _ => Err(error),
        })
    }

    /// Reads a level that is drawn as a board. Any other text gets [`Flaw::NoBoard`].
    pub fn parse_drawn(text: &str) -> Result<Self, LevelError> {
        let start = &text[..text.floor_char_boundary(MAX_BYTES)];
        let lines = lines::split(start.trim_start_matches('\u{FEFF}'));
        let level = if text.len() > MAX_BYTES {
            Err(Flaw::FileTooLarge.at(0, 0))
        } else {
            check_encoding(text).and_then(|()| read(&lines))
        };
        level.map_err(
            |error| if lines::have_a_board(&lines) { error } else { Flaw::NoBoard.at(0, 0) },
        )
    }
}

fn check_encoding(text: &str) -> Result<(), LevelError> {
    let Some(end) = find_garbled(text) else { return Ok(()) };
    let before: Vec<_> = lines::raw_lines(&text[..end]).collect();
    Err(Flaw::NotUtf8.at(before.len(), before[before.len() - 1].chars().count() + 1))
}

fn from_link(text: &str) -> Result<Level, LevelError> {
    // A header beside a link would be lost without a word.
    let has_header = lines::raw_lines(text).any(header::is_known);
    match by_name_or_code(text) {
        Ok(level) if !has_header => level
            .clone()
            .into_options()
            .rules()
            .map(|_| level)
            .map_err(|error| Flaw::BadOption(error).at(0, 0)),
        Err(error @ OptionError::LevelCode(_)) if !has_header => {
            Err(Flaw::BadOption(error).at(0, 0))
        }
        _ => check_encoding(text).and(Err(Flaw::NoBoard.at(0, 0))),
    }
}

fn read(lines: &[Line]) -> Result<Level, LevelError> {
    let is_row = |line: &Line| line.kind == Kind::Row;
    let (first, last) = lines
        .iter()
        .position(is_row)
        .zip(lines.iter().rposition(is_row))
        .ok_or(Flaw::NoBoard.at(0, 0))?;
    let mut header = Header::new();
    let headers = read_headers(&lines[..first], &mut header)?;
    let line_of = |name: Option<&str>| {
        headers.iter().find(|(known, _)| Some(known.as_str()) == name).map_or(0, |&(_, line)| line)
    };
    for (line, index) in lines[first..].iter().zip(first..) {
        // Words among the rows are read as a row, and refused as one.
        let is_words = line.kind == Kind::Header || (line.kind == Kind::Prose && index > last);
        if is_words && !header::is_title(line.content()) {
            return Err(Flaw::LateHeader.at(line.number, line.content_column()));
        }
    }

    let drawing = rows::read(&lines[first..=last])?;
    let mut level = Level { grid: drawing.grid, tiles: drawing.tiles, ..header.level };
    if !level.set_own_start(header.own_start) && header.own_start > 0 {
        return Err(Flaw::BadOwnStart.at(line_of(Some("own-start")), 1));
    }
    if let Err(error) = level.check() {
        let tile = (error.line - 1) * usize::from(level.grid.width) + error.column - 1;
        let (line, column) = drawing.positions[tile];
        return Err(error.flaw.at(line, column));
    }
    if let Err(error) = level.clone().into_options().rules() {
        let line = line_of(error.key().map(Key::name));
        return Err(Flaw::BadOption(error).at(line, 1));
    }
    Ok(level)
}

fn read_headers(lines: &[Line], header: &mut Header) -> Result<Headers, LevelError> {
    let mut headers = Headers::new();
    for line in lines.iter().filter(|line| matches!(line.kind, Kind::Header | Kind::Prose)) {
        let content = line.content();
        if headers.is_empty() && header::is_title(content) {
            continue;
        }
        let here = |flaw: Flaw| flaw.at(line.number, line.content_column());
        let name = header::parts(content).map(|(name, _)| plain(name)).unwrap_or_default();
        if headers.iter().any(|(earlier, _)| *earlier == name) {
            return Err(here(Flaw::RepeatedHeader(name)));
        }
        header::read(content, header).map_err(here)?;
        headers.push((name, line.number));
    }
    Ok(headers)
}

/// The level as a clean file.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        let mut header = |name: &str, value: Option<String>| {
            if let Some(value) = value.filter(|value| !value.is_empty()) {
                // In a file, this character would be taken for the mark of a wrong encoding.
                let value = value.replace(char::REPLACEMENT_CHARACTER, "?");
                let _ = writeln!(text, "{name}: {value}");
            }
        };
        header("name", Some(self.name.clone()));
        header("name-zh", Some(self.name_zh.clone()));
        header("author", Some(self.author.clone()));
        header("goal", self.goal_in_force().map(|goal| goal.to_string()));
        header("stars", self.stars.map(|[three, two]| format!("{three}, {two}")));
        for key in Key::ALL.into_iter().filter(|&key| key != Key::Goal) {
            header(key.name(), self.options.get(key).map(|value| key.show(value)));
        }
        let own_start = Some(self.own_start()).filter(|&index| index > 0);
        header("own-start", own_start.map(|index| (index + 1).to_string()));
        if !text.is_empty() {
            text.push('\n');
        }
        // With spaces between its cells, a row of letters cannot be taken for a word.
        let board = self.rows("");
        let has_words = lines::split(&board).iter().any(|line| line.kind != Kind::Row);
        writeln!(f, "{text}{}", if has_words { self.rows(" ") } else { board })
    }
}

impl Level {
    fn rows(&self, between_cells: &str) -> String {
        let symbols: Vec<_> = self.tiles.iter().map(|tile| tile.symbol().to_string()).collect();
        let rows = symbols.chunks(usize::from(self.grid.width));
        rows.map(|row| row.join(between_cells)).collect::<Vec<_>>().join("\n")
    }
}
