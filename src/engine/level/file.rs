//! The text form of a level, read as people really type and save it.

use std::fmt::{self, Write};

use super::{Flaw, Level, LevelError, MAX_BYTES, Tile};
use crate::engine::options::{Key, OptionError, SIDES, excerpt};
use crate::engine::text::typed::{is_blank, narrow, plain_list};
use crate::engine::{Grid, MAX_STEPS, plain};

impl Level {
    /// Reads a level file, and checks that it can be played.
    pub fn parse(bytes: &[u8]) -> Result<Self, LevelError> {
        if bytes.len() > MAX_BYTES {
            return Err(LevelError { line: 0, column: 0, flaw: Flaw::FileTooLarge });
        }
        let mut parser = Parser {
            level: Self::blank(Grid::new(0, 0)),
            line: 0,
            column: 1,
            headers: Vec::new(),
            places: Vec::new(),
        };
        match parser.file(bytes) {
            Ok(()) => Ok(parser.level),
            Err(flaw) => Err(LevelError { line: parser.line, column: parser.column, flaw }),
        }
    }
}

struct Parser {
    level: Level,
    /// Where it has got to, and so where any flaw is.
    line: usize,
    column: usize,
    /// The name and line of each header so far.
    headers: Vec<(String, usize)>,
    /// The line and column of each tile so far.
    places: Vec<(usize, usize)>,
}

impl Parser {
    fn file(&mut self, bytes: &[u8]) -> Result<(), Flaw> {
        let (text, is_whole) = bytes
            .utf8_chunks()
            .next()
            .map_or(("", true), |chunk| (chunk.valid(), chunk.invalid().is_empty()));
        // UTF-16 without a byte-order mark is valid UTF-8, but every other byte is 0.
        let (text, is_whole) = text.split_once('\0').map_or((text, is_whole), |cut| (cut.0, false));
        let mut rest = text.trim_start_matches('\u{FEFF}');
        loop {
            (self.line, self.column) = (self.line + 1, 1);
            let Some((line, after)) = rest.split_once(['\r', '\n']) else { break };
            let is_crlf = rest[line.len()..].starts_with("\r\n");
            rest = &after[usize::from(is_crlf)..];
            if is_whole {
                self.read_line(line)?;
            }
        }
        if !is_whole {
            self.column += rest.chars().count();
            return Err(Flaw::NotUtf8);
        }
        self.read_line(rest)?;
        self.check()
    }

    fn read_line(&mut self, line: &str) -> Result<(), Flaw> {
        let content = line.trim_start_matches(is_blank);
        self.column += line[..line.len() - content.len()].chars().count();
        let content = content.trim_end_matches(is_blank);
        match content.split_once([':', '：']) {
            Some(_) if !self.places.is_empty() => Err(Flaw::LateHeader),
            Some((name, value)) => self.header(name, value.trim_start_matches(is_blank)),
            None if content.is_empty() => Ok(()),
            None => self.row(content),
        }
    }

    fn header(&mut self, typed_name: &str, value: &str) -> Result<(), Flaw> {
        let name = plain(typed_name);
        if self.headers.iter().any(|(earlier, _)| *earlier == name) {
            return Err(Flaw::RepeatedHeader(name));
        }
        let count =
            |text: &str| plain(text).parse().ok().filter(|count| (1..=MAX_STEPS).contains(count));
        let title = || excerpt(value).trim_matches(is_blank).to_owned();
        let level = &mut self.level;
        match name.as_str() {
            "name" => level.name = title(),
            "name-zh" => level.name_zh = title(),
            "goal" => level.goal = Some(count(value).ok_or(Flaw::BadGoal)?),
            "stars" => {
                let limits = plain_list(value)
                    .split_once(',')
                    .and_then(|(three, two)| Some([count(three)?, count(two)?]));
                level.stars =
                    Some(limits.filter(|[three, two]| three <= two).ok_or(Flaw::BadStars)?);
            }
            _ if Key::named(&name).is_none() => {
                return Err(Flaw::UnknownHeader(excerpt(typed_name)));
            }
            _ => _ = level.options.set(&name, value).map_err(Flaw::BadOption)?,
        }
        self.headers.push((name, self.line));
        Ok(())
    }

    fn row(&mut self, row: &str) -> Result<(), Flaw> {
        let rows = usize::from(self.level.grid.height) + 1;
        let (expected, before) = (usize::from(self.level.grid.width), self.level.tiles.len());
        let mut chars = row.chars().peekable();
        while let Some(c) = chars.next() {
            // The key for ^ types two ellipses in a Chinese input method.
            let is_pair = c == '…' && chars.next_if_eq(&'…').is_some();
            let symbol = if is_pair { '^' } else { narrow(c).to_ascii_lowercase() };
            let number = Tile::SYMBOLS.iter().position(|&known| char::from(known) == symbol);
            let is_unseen = c.is_control() || is_blank(c);
            let flaw = if is_unseen { Flaw::BlankInRow } else { Flaw::UnknownCharacter(c) };
            self.level.tiles.push(Tile::from_number(number.ok_or(flaw)?));
            self.places.push((self.line, self.column));
            self.column += 1 + usize::from(is_pair);
        }
        let cells = self.level.tiles.len() - before;
        if rows > 1 && cells != expected {
            self.column = self.places.get(before + expected).map_or(self.column, |extra| extra.1);
            return Err(Flaw::Ragged { cells, expected });
        }
        if cells.max(rows) > *SIDES.end() as usize {
            return Err(Flaw::BadSize);
        }
        self.level.grid = Grid::new(cells as u8, rows as u8);
        Ok(())
    }

    fn check(&mut self) -> Result<(), Flaw> {
        let grid = self.level.grid;
        if u32::from(grid.width.min(grid.height)) < *SIDES.start() {
            (self.line, self.column) = self.places.first().copied().unwrap_or((self.line, 1));
            return Err(Flaw::BadSize);
        }
        if let Err(error) = self.level.check() {
            let tile = (error.line - 1) * usize::from(grid.width) + error.column - 1;
            (self.line, self.column) = self.places[tile];
            return Err(error.flaw);
        }
        let Err(error) = self.level.clone().into_options().rules() else { return Ok(()) };
        let blamed: &[&str] = if matches!(error, OptionError::TooLong { .. }) {
            &["length"]
        } else {
            &["size", "players"]
        };
        let header = self.headers.iter().find(|(name, _)| blamed.contains(&name.as_str()));
        (self.line, self.column) = (header.map_or(0, |header| header.1), 1);
        Err(Flaw::BadOption(error))
    }
}

/// The level as a clean file.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        let mut header = |name: &str, value: Option<String>| {
            if let Some(value) = value.filter(|value| !value.is_empty()) {
                let _ = writeln!(text, "{name}: {value}");
            }
        };
        header("name", Some(self.name.clone()));
        header("name-zh", Some(self.name_zh.clone()));
        header("goal", self.goal.map(|goal| format!("{goal}")));
        header("stars", self.stars.map(|[three, two]| format!("{three}, {two}")));
        for key in Key::ALL {
            header(key.name(), self.options.get(key).map(|value| key.show(value)));
        }
        for row in self.tiles.chunks(usize::from(self.grid.width)) {
            if !text.is_empty() {
                text.push('\n');
            }
            row.iter().for_each(|tile| text.push(tile.symbol()));
        }
        writeln!(f, "{text}")
    }
}
