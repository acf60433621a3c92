//! What a stroke does to the level.

use super::stroke::{Stroke, StrokeShape};
use super::symmetry::Symmetry;
use crate::engine::level::{MAX_STARTS, Tile};
use crate::engine::{Cell, Level, Text, text};

const TAKEN: Text =
    text!("Something is there already. Erase it first.", "这一格已经有东西了，先擦掉再放。");
const NO_MORE_RIVALS: Text = text!("A level has at most three rivals.", "对手最多三个。");
const NO_MORE_WARPS: Text = text!("A level has at most ten warps.", "通道最多十对。");

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Place(Tile),
    Erase,
    /// Moves the view, and draws nothing.
    Pan,
}

#[derive(Clone, Copy)]
pub struct Brush {
    pub tool: Tool,
    pub shape: StrokeShape,
    pub symmetry: Symmetry,
}

impl Brush {
    /// Only the eraser takes away something of another kind, but a tap can replace a wall. After
    /// a refusal, the level holds as much of the stroke as could be drawn.
    pub fn draw(self, stroke: &Stroke, level: &mut Level) -> Result<(), Text> {
        let (from, to) = stroke.ends();
        match self.tool {
            Tool::Pan => {}
            Tool::Erase => self.fill(stroke, Tile::Floor, level),
            Tool::Place(tile) if stroke.length() == 1 && level.tile(to).is_like(tile) => {
                self.turn_or_remove(to, level);
            }
            Tool::Place(tile) if stroke.length() > 1 && !is_counted(tile) => {
                self.fill(stroke, tile, level);
            }
            Tool::Place(tile) if level.tile(from).is_like(tile) => return carry(from, to, level),
            Tool::Place(tile) => return self.place(to, tile, level),
        }
        Ok(())
    }

    fn fill(self, stroke: &Stroke, tile: Tile, level: &mut Level) {
        for cell in stroke.cells(self.shape) {
            for (image, tile) in self.symmetry.images(cell, tile, level.grid) {
                if tile == Tile::Floor || level.tile(image) == Tile::Floor {
                    level.set_tile(image, tile);
                }
            }
        }
    }

    fn turn_or_remove(self, cell: Cell, level: &mut Level) {
        let old = level.tile(cell);
        let new = if old.turned() == old { Tile::Floor } else { old.turned() };
        for (image, new) in self.symmetry.images(cell, new, level.grid) {
            if level.tile(image).is_like(old) {
                level.set_tile(image, new);
            }
        }
    }

    fn place(self, cell: Cell, tile: Tile, level: &mut Level) -> Result<(), Text> {
        if !is_replaceable(level.tile(cell)) {
            return Err(TAKEN);
        }
        if let Tile::Start(_) = tile {
            let old = level.tiles.iter_mut().filter(|old| old.is_like(tile));
            old.for_each(|old| *old = Tile::Floor);
            level.set_tile(cell, tile);
            return Ok(());
        }
        for (image, tile) in self.symmetry.images(cell, tile, level.grid) {
            if is_replaceable(level.tile(image)) {
                level.set_tile(image, next_of(tile, level)?);
            }
        }
        Ok(())
    }
}

/// Whether a level has only so many, so that a drag moves one in place of drawing a row.
fn is_counted(tile: Tile) -> bool {
    matches!(tile, Tile::Start(_) | Tile::Rival(_) | Tile::Warp(_))
}

fn is_replaceable(tile: Tile) -> bool {
    matches!(tile, Tile::Floor | Tile::Wall)
}

fn carry(from: Cell, to: Cell, level: &mut Level) -> Result<(), Text> {
    if from != to && level.tile(to) != Tile::Floor {
        return Err(TAKEN);
    }
    level.tiles.swap(level.grid.index(from), level.grid.index(to));
    Ok(())
}

/// One more of a kind, if the level may have it. A warp is the missing end of another, if any is.
fn next_of(tile: Tile, level: &Level) -> Result<Tile, Text> {
    match tile {
        Tile::Rival(_) => {
            let rivals = level.tiles.iter().filter(|other| other.is_like(tile)).count();
            if rivals + 1 < MAX_STARTS { Ok(tile) } else { Err(NO_MORE_RIVALS) }
        }
        Tile::Warp(_) => {
            let with_ends = |count: usize| {
                let ends = |warp| level.tiles.iter().filter(|&&other| other == warp).count();
                (1..=10).map(|nth| Tile::Warp(nth % 10)).find(|&warp| ends(warp) == count)
            };
            with_ends(1).or_else(|| with_ends(0)).ok_or(NO_MORE_WARPS)
        }
        _ => Ok(tile),
    }
}
