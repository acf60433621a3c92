//! Reads a level's rows into tiles, whether its floor is drawn with dots or with spaces.

use super::lines::{Kind, Line};
use super::{Flaw, LevelError, Tile};
use crate::engine::Grid;
use crate::engine::options::SIDES;
use crate::engine::text::typed::{is_blank, narrow};

pub(super) struct Drawing {
    pub grid: Grid,
    pub tiles: Vec<Tile>,
    /// The line and column of each tile.
    pub positions: Vec<(usize, usize)>,
}

struct Row {
    line: usize,
    /// Each character, with its column.
    cells: Vec<(char, usize)>,
}

/// `lines` run from the first row to the last.
pub(super) fn read(lines: &[Line]) -> Result<Drawing, LevelError> {
    let mut drawing = Drawing { grid: Grid::new(0, 0), tiles: Vec::new(), positions: Vec::new() };
    let rows = cut_out(lines);
    let expected = rows[0].cells.len();
    for (height, Row { line, cells }) in (1..).zip(&rows) {
        for &(c, column) in cells {
            drawing.tiles.push(tile(c).map_err(|flaw| flaw.at(*line, column))?);
            drawing.positions.push((*line, column));
        }
        let end = cells.last().map_or(1, |&(_, column)| column + 1);
        if cells.len() != expected {
            let column = cells.get(expected).map_or(end, |&(_, column)| column);
            return Err(Flaw::Ragged { cells: cells.len(), expected }.at(*line, column));
        }
        if expected.max(height) > *SIDES.end() as usize {
            return Err(Flaw::BadSize.at(*line, end));
        }
    }
    if expected.min(rows.len()) < *SIDES.start() as usize {
        return Err(Flaw::BadSize.at(lines[0].number, lines[0].content_column()));
    }
    drawing.grid = Grid::new(expected as u8, rows.len() as u8);
    Ok(drawing)
}

fn tile(c: char) -> Result<Tile, Flaw> {
    match c {
        ' ' | '\u{A0}' | '\u{3000}' => Ok(Tile::Floor),
        _ if c.is_control() || is_blank(c) => Err(Flaw::BlankInRow),
        _ => Tile::from_symbol(c).ok_or(Flaw::UnknownCharacter(c)),
    }
}

/// The rows, without the blanks that are no part of the board.
fn cut_out(lines: &[Line]) -> Vec<Row> {
    let has_dots = lines
        .iter()
        .any(|line| line.kind == Kind::Row && line.text.chars().any(|c| narrow(c) == '.'));
    // Where floor is drawn with spaces, a line of nothing else is a row too.
    let first_width = lines[0].content().chars().count();
    let is_bare_row = |line: &Line| !has_dots && line.text.chars().count() >= first_width;
    let is_row = |line: &&Line| match line.kind {
        Kind::Blank => is_bare_row(line),
        kind => kind != Kind::Aside,
    };
    let mut rows: Vec<_> = lines.iter().filter(is_row).map(Row::new).collect();

    let spans: Vec<_> = rows.iter().map(Row::span).collect();
    let width = |span: &Option<(usize, usize)>| span.map(|(start, end)| end - start);
    let is_even = spans.iter().all(|span| width(span) == width(&spans[0]));
    let frame = spans.iter().flatten().copied().reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    for (row, span) in rows.iter_mut().zip(spans) {
        // Blanks at the end of a row are floor only if the rows need them to line up.
        let (start, end) = if has_dots || is_even { span } else { frame }.unwrap_or_default();
        row.cells.truncate(end);
        row.cells.drain(..start.min(row.cells.len()));
    }

    let is_parted =
        |row: &Row| (0..).zip(&row.cells).all(|(index, &(c, _))| is_blank(c) == (index % 2 == 1));
    // Some people put a space between cells, and a spreadsheet puts a tab.
    if rows.iter().all(is_parted) {
        rows.iter_mut().for_each(|row| row.cells.retain(|&(c, _)| !is_blank(c)));
    }
    rows
}

impl Row {
    fn new(line: &Line) -> Self {
        let mut cells = Vec::new();
        let mut chars = line.text.chars().zip(line.first_column()..).peekable();
        while let Some((c, column)) = chars.next() {
            // The key for ^ types two ellipses in a Chinese input method.
            let is_pair = c == '…' && chars.next_if(|&(next, _)| next == '…').is_some();
            cells.push((if is_pair { '^' } else { c }, column));
        }
        Self { line: line.number, cells }
    }

    /// From the first cell that is not blank to just past the last, unless all are blank.
    fn span(&self) -> Option<(usize, usize)> {
        let is_drawn = |&(c, _): &(char, usize)| !is_blank(c);
        Some((self.cells.iter().position(is_drawn)?, self.cells.iter().rposition(is_drawn)? + 1))
    }
}
