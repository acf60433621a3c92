//! A level's board as SVG, one unit to a cell: for thumbnails, and for the editor to draw on.

use super::View;
use crate::engine::level::Tile;
use crate::engine::{Cell, Grid, Level};

/// Opens the picture, for more to be laid over it.
pub fn open(view: &mut View, level: &Level) {
    let grid = level.grid;
    view.put(
        "<svg class='map' viewBox='0 0 {0} {1}' aria-hidden='true'>\
         <path class='floor' d='M0 0h{0}v{1}H0'/>",
        &[&grid.width, &grid.height],
    );
    for (index, &tile) in level.tiles.iter().enumerate() {
        let cell = grid.cell(index);
        match tile {
            Tile::Floor | Tile::Wall => {}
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
    area(view, "walls", grid, &|cell| level.tiles[grid.index(cell)] == Tile::Wall);
}

/// Fills some cells, a row's run at a time, and says how many.
pub fn area(view: &mut View, class: &'static str, grid: Grid, has: &dyn Fn(Cell) -> bool) -> usize {
    view.tag("<path class='").tag(class).tag("' d='");
    let mut count = 0;
    for y in 0..grid.height {
        let mut start = 0;
        for x in 0..=grid.width {
            if x < grid.width && has(Cell::new(x, y)) {
                count += 1;
                continue;
            }
            if x > start {
                view.put("M{0} {1}H{2}v1H{0}", &[&start, &y, &x]);
            }
            start = x + 1;
        }
    }
    view.tag("'/>");
    count
}
