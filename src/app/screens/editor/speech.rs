//! The board in words, for someone who cannot see it.

use crate::app::ui::words::DIRECTIONS;
use crate::engine::item::{Piece, Role};
use crate::engine::level::Tile;
use crate::engine::{Cell, Dir, Lang, Level, text};

/// What is on a cell, and where that is.
pub fn cell(level: &Level, cell: Cell, lang: Lang) -> String {
    // Keys, locks and portals get their numbers only on a board.
    let what = describe(level.tile(cell), level.board().piece(cell), lang);
    text!("{0}. Row {1}, column {2}.", "{0}。第 {1} 行，第 {2} 列。")
        .fill(lang, &[&what, &(cell.y + 1), &(cell.x + 1)])
}

pub fn tile(tile: Tile, lang: Lang) -> String {
    describe(tile, None, lang)
}

fn describe(tile: Tile, on_board: Option<Piece>, lang: Lang) -> String {
    let mut name = tile.name().get(lang).to_owned();
    if let Some(Piece { tag: tag @ 1.., .. }) = on_board {
        name = format!("{name} {tag}");
    }
    let piece = tile.piece();
    let dirs = piece.into_iter().flat_map(|piece| piece.dirs.iter()).chain(tile.heading());
    let dirs: Vec<_> = dirs.map(|dir: Dir| DIRECTIONS[dir as usize].get(lang)).collect();
    let text = match piece.map(|piece| piece.item.role) {
        _ if dirs.is_empty() => return name,
        Some(Role::Food) => text!("{0} (shields: {1})", "{0}（有盾：{1}）"),
        _ => text!("{0} ({1})", "{0}（{1}）"),
    };
    text.fill(lang, &[&name, &dirs.join(" ")])
}
