//! A level's board as SVG, one unit to a cell: for thumbnails, and for the editor to draw on.

use maud::{Markup, html};

use crate::engine::level::Tile;
use crate::engine::{Cell, Grid, Level};

pub fn map(level: &Level, overlay: Markup) -> Markup {
    let Grid { width, height, .. } = level.grid;
    let is_wall = |cell| level.tiles[level.grid.index(cell)] == Tile::Wall;
    html! {
        svg.map viewBox=(format!("0 0 {width} {height}")) aria-hidden="true" {
            path.floor d=(format!("M0 0h{width}v{height}H0")) {}
            @for (Cell { x, y }, tile) in level.grid.cells().zip(&level.tiles) {
                @if let Some(dir) = tile.heading() {
                    @let degrees = dir as u32 * 90;
                    path.start d="M0-.5.5.5 0 .2-.5.5"
                        transform=(format!("translate({x}.5 {y}.5) rotate({degrees})")) {}
                } @else if let Tile::Warp(digit) = tile {
                    circle cx={ (x) ".5" } cy={ (y) ".5" } r=".5" {}
                    text x={ (x) ".5" } y={ (y) ".75" } { (digit) }
                }
            }
            path.walls d=(outline(level.grid, is_wall)) {}
            (overlay)
        }
    }
}

/// An SVG path that covers some cells, with one rectangle for each run of them in a row.
pub fn outline(grid: Grid, is_inside: impl Fn(Cell) -> bool) -> String {
    let inside: Vec<Cell> = grid.cells().filter(|&cell| is_inside(cell)).collect();
    let runs = inside.chunk_by(|a, b| a.y == b.y && a.x + 1 == b.x);
    runs.map(|run| format!("M{x} {}h{}v1H{x}", run[0].y, run.len(), x = run[0].x)).collect()
}
