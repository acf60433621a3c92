//! An arena's ground. That of a small board is drawn once, and copied in tiles to make the large
//! one: its middle over and over, its rim along the edges, and its margin for all beyond them.

use std::ops::Range;

use super::view::View;
use crate::app::render::draw_list::DrawList;
use crate::app::render::world::ground::arena_ground;
use crate::app::render::{Layout, Look, Mark, Scene};
use crate::engine::Grid;

/// In cells. All are even, so that the chequer carries on from tile to tile.
const MIDDLE: i32 = 12;
/// The part on each side of the floor's edge that is not repeated.
const EDGE: i32 = 2;
const BEYOND: i32 = 4;
const MARGIN: i32 = EDGE + BEYOND;

/// The picture that tiles are copied from.
#[derive(Clone, Copy, PartialEq)]
pub struct Tiles {
    look: Look,
    board: Grid,
    /// Of the small board. Its border is the margin.
    pub layout: Layout,
}

/// A run of columns or rows, and where in the small board it starts.
struct Strip {
    from: i32,
    to: i32,
    cells: i32,
}

impl Tiles {
    pub(super) fn new(scene: &Scene, cell: u32) -> Self {
        let board = scene.moment.game.board().grid;
        Self {
            look: scene.look,
            board,
            layout: Layout::with(cell, MARGIN as u32 * cell, small(board)),
        }
    }

    /// In cells, from the top left of the small board's floor.
    pub fn marks(self) -> Vec<Mark> {
        arena_ground(self.look, small(self.board), self.layout)
    }

    pub(super) fn draw(self, list: &mut DrawList, view: View) {
        let [columns, rows] = view.spans();
        let columns = strips(columns, self.board.width);
        for down in strips(rows, self.board.height) {
            for across in &columns {
                list.tile(
                    [across.from, down.from],
                    [across.to, down.to],
                    [across.cells, down.cells],
                );
            }
        }
    }
}

fn small(board: Grid) -> Grid {
    Grid { width: small_side(board.width), height: small_side(board.height), ..board }
}

fn small_side(side: u8) -> u8 {
    side.min((MIDDLE + 2 * EDGE) as u8 + side % 2)
}

/// Cuts some columns or rows into the fewest strips that can each be copied at once.
fn strips(span: Range<i32>, side: u8) -> Vec<Strip> {
    let (small, side) = (i32::from(small_side(side)), i32::from(side));
    let source = |at: i32| match at {
        _ if at < -EDGE => -MARGIN + (at + EDGE).rem_euclid(BEYOND),
        _ if at >= side + EDGE => small + EDGE + (at - side - EDGE) % BEYOND,
        _ if at >= side - EDGE => at - side + small,
        _ if at >= EDGE => EDGE + (at - EDGE) % MIDDLE,
        _ => at,
    };
    let mut strips: Vec<Strip> = Vec::new();
    for (to, from) in span.map(|at| (at, source(at))) {
        match strips.last_mut() {
            Some(strip) if strip.from + strip.cells == from => strip.cells += 1,
            _ => strips.push(Strip { from, to, cells: 1 }),
        }
    }
    strips
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_carry_the_chequer_on_and_put_the_rim_at_the_edge() {
        for side in 4..=100 {
            let (small, mut next) = (i32::from(small_side(side)), -30);
            for strip in strips(-30..130, side) {
                assert_eq!(strip.to, next);
                next += strip.cells;
                for (from, to) in (strip.from..).zip(strip.to..next) {
                    assert!((-MARGIN..small + MARGIN).contains(&from));
                    assert_eq!((from - to) % 2, 0);
                    let inset = |at: i32, side: i32| at.min(side - 1 - at).clamp(-EDGE - 1, EDGE);
                    assert_eq!(inset(from, small), inset(to, side.into()), "{to} of {side}");
                }
            }
            assert_eq!(next, 130);
        }
    }
}
