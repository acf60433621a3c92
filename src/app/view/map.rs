//! A level's board as SVG, one unit to a cell: for thumbnails, and for the editor to draw on.

use super::View;
use crate::engine::level::Tile;
use crate::engine::{Cell, Level};

/// Opens the picture, for more to be laid over it.
pub fn open(view: &mut View, level: &Level) {
    let grid = level.grid;
    view.put(
        "<svg class='map' viewBox='0 0 {0} {1}' aria-hidden='true'>\
         <path class='floor' d='M0 0h{0}v{1}H0'/>",
        &[&grid.width, &grid.height],
    );
    let mut walls = Vec::new();
    for (cell, &tile) in grid.cells().zip(&level.tiles) {
        match tile {
            Tile::Floor => {}
            Tile::Wall => walls.push(cell),
            Tile::Start(dir) => {
                view.put(
                    "<path class='start' d='M0-.5.5.5 0 .2-.5.5' \
                     transform='translate({0}.5 {1}.5) rotate({2})'/>",
                    &[&cell.x, &cell.y, &(dir as u32 * 90)],
                );
            }
            Tile::Warp(digit) => {
                view.put(
                    "<circle cx='{0}.5' cy='{1}.5' r='.5'/><text x='{0}.5' y='{1}.75'>{2}</text>",
                    &[&cell.x, &cell.y, &digit],
                );
            }
        }
    }
    area(view, "walls", &walls);
}

/// Fills cells that are in reading order, a row's run at a time.
pub fn area(view: &mut View, class: &'static str, cells: &[Cell]) {
    view.tag("<path class='").tag(class).tag("' d='");
    for run in cells.chunk_by(|a, b| a.y == b.y && a.x + 1 == b.x) {
        view.put("M{0} {1}h{2}v1H{0}", &[&run[0].x, &run[0].y, &run.len()]);
    }
    view.tag("'/>");
}
