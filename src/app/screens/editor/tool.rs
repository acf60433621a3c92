//! What each of the editor's tools does to a cell.

use crate::engine::level::{MAX_STARTS, Tile};
use crate::engine::{Cell, Dir, Grid, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Wall,
    Floor,
    /// Moves the start, or turns it.
    Start,
    /// Adds a start for another player.
    Rival,
    Warp,
}

impl Tool {
    /// Uses the tool on a cell, and gives the tile that a drag from there goes on laying.
    pub fn apply(self, level: &mut Level, cell: Cell) -> Option<Tile> {
        let index = level.grid.index(cell);
        let starts = level.starts();
        let tile = match (self, level.tiles[index]) {
            (Self::Floor, _) | (Self::Wall, Tile::Wall) | (Self::Warp, Tile::Warp(_)) => {
                Tile::Floor
            }
            (Self::Wall, _) => Tile::Wall,
            (Self::Start | Self::Rival, start @ (Tile::Start(_) | Tile::Rival(_))) => {
                start.turned()
            }
            (Self::Rival, _) if starts.len() >= MAX_STARTS => return None,
            (Self::Rival, _) => Tile::Rival(Dir::Left),
            (Self::Start, _) => {
                let (from, dir) = starts.first().copied().unwrap_or((cell, Dir::Right));
                level.tiles[level.grid.index(from)] = Tile::Floor;
                Tile::Start(dir)
            }
            (Self::Warp, _) => Tile::Warp(open_warp(level)?),
        };
        level.tiles[index] = tile;
        matches!(self, Self::Wall | Self::Floor).then_some(tile)
    }
}

/// The digit of a warp that lacks its other end, or else of one that is not in use.
fn open_warp(level: &Level) -> Option<u8> {
    let with_ends = |count: usize| {
        let ends = |digit| level.tiles.iter().filter(|&&tile| tile == Tile::Warp(digit)).count();
        (1..=10).map(|nth| nth % 10).find(|&digit| ends(digit) == count)
    };
    with_ends(1).or_else(|| with_ends(0))
}

/// Lays a tile on every cell of a line. A wall leaves starts and warps alone.
pub fn drag(level: &mut Level, tile: Tile, from: Cell, to: Cell) {
    let steps = i32::from(from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)));
    for step in 1..=steps {
        let between = |a: u8, b: u8| {
            ((i32::from(a) * (steps - step) + i32::from(b) * step + steps / 2) / steps) as u8
        };
        let index = level.grid.index(Cell::new(between(from.x, to.x), between(from.y, to.y)));
        if tile == Tile::Floor || level.tiles[index] == Tile::Floor {
            level.tiles[index] = tile;
        }
    }
}

/// Keeps the top left of the board.
pub fn resize(level: &mut Level, grid: Grid) {
    let mut tiles = vec![Tile::Floor; grid.area()];
    for (cell, &tile) in level.grid.cells().zip(&level.tiles) {
        if cell.x < grid.width && cell.y < grid.height {
            tiles[grid.index(cell)] = tile;
        }
    }
    (level.grid, level.tiles) = (grid, tiles);
}
