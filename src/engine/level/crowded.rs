//! Tells rows that are crowded with things from the words and rules that people put around a board.

use super::Tile;
use super::lines::{Kind, Line, drawn_cells, is_of_a_board, is_placed};
use crate::engine::text::typed::{is_blank, narrow};

/// Marks as rows the lines that read as words, but that lie against the board and fit it.
pub(super) fn find_rows(lines: &mut [Line]) {
    let is_drawable = |line: &Line| line.text.chars().all(is_of_a_board);
    let is_row = |line: &Line| line.kind == Kind::Row;
    if !lines.iter().any(is_row) {
        let is_start = |c| Tile::from_symbol(c).is_some_and(|tile| tile.heading().is_some());
        let has_start = |line: &&mut Line| {
            is_drawable(line)
                && line.text.chars().any(is_start)
                && !matches!(looks(line.content(), false), Looks::Words)
        };
        lines.iter_mut().filter(has_start).for_each(|line| line.kind = Kind::Row);
    }
    let rows = || lines.iter().filter(|line| is_row(line));
    let has_things = rows().any(|row| row.text.chars().any(is_placed));
    let has_dots = rows().any(|row| row.text.chars().any(|c| narrow(c) == '.'));

    // The lines that may be rows, each with its place among all that are no comment.
    let mut order: Vec<_> = (0..)
        .zip(lines.iter_mut().filter(|line| line.kind != Kind::Aside || is_drawable(line)))
        .filter(|(_, line)| is_row(line) || (line.kind != Kind::Blank && is_drawable(line)))
        .collect();
    // A board may have blank lines between all its rows.
    let fitting = order.windows(2).filter(|pair| fits(pair[0].1, pair[1].1));
    let spacing = fitting.map(|pair| usize::abs_diff(pair[0].0, pair[1].0)).min().unwrap_or(1);
    for _ in ["downwards", "upwards"] {
        for index in 1..order.len() {
            let ((row_at, row), (line_at, line)) = (&order[index - 1], &order[index]);
            let is_next = is_row(row) && row_at.abs_diff(*line_at) <= spacing;
            let belongs = match looks(line.content(), has_dots) {
                Looks::Words => false,
                Looks::Either => has_things && fits(row, line),
                // One that does not fit is then refused, and not passed over as a title.
                Looks::Cells => has_things || fits(row, line),
            };
            if is_next && belongs {
                order[index].1.kind = Kind::Row;
            }
        }
        order.reverse();
    }
}

enum Looks {
    Words,
    Either,
    Cells,
}

/// What a line of nothing but a board's characters looks like.
fn looks(content: &str, board_has_dots: bool) -> Looks {
    let chars: Vec<char> = content.chars().map(narrow).collect();
    let spells = |pair: &[char]| {
        (pair[0] != pair[1] && pair.iter().all(char::is_ascii_alphabetic)) || pair == ['=', '=']
    };
    if !chars.windows(2).any(spells) {
        Looks::Cells
    } else if (board_has_dots && content.contains(is_blank))
        || (drawn_cells(content) == 0 && chars.iter().any(|&c| c.is_lowercase() && is_placed(c)))
    {
        Looks::Words
    } else if chars.iter().any(|c| "<>^*@.".contains(*c)) {
        Looks::Cells
    } else {
        Looks::Either
    }
}

/// Whether two lines are equally long, with or without the blanks at their ends.
fn fits(a: &Line, b: &Line) -> bool {
    let cells = |text: &str| text.chars().count() - text.matches("……").count();
    cells(a.content()) == cells(b.content()) || cells(a.text) == cells(b.text)
}
