//! The walls that close in on a versus round, a ring at a time, so that every round ends.

use crate::engine::item::{HIT_WALL, WALL, WARNING};
use crate::engine::twists::Twist;
use crate::engine::{Board, Cell};

/// The steps from one ring to the next.
const RING_STEPS: u32 = 24;
/// For how many steps a ring is marked before it turns to wall.
const WARNING_STEPS: u32 = 12;

#[derive(Clone)]
pub(super) struct Closing {
    /// The step on which the next ring turns to wall.
    due: u32,
    depth: u8,
}

impl Closing {
    pub(super) fn new(board: &Board) -> Self {
        let span = u32::from(board.grid.width) + u32::from(board.grid.height);
        Self { due: 10 * span, depth: 0 }
    }
}

impl Twist for Closing {
    fn settle(&mut self, board: &mut Board) {
        if board.step + WARNING_STEPS < self.due {
            return;
        }
        let (grid, depth) = (board.grid, self.depth);
        board.extra_cost += grid.area() / 2;
        let closes = board.step == self.due;
        for cell in grid.cells().filter(|&cell: &Cell| grid.depth(cell) == depth) {
            if closes {
                board.empty(cell);
                board.put(cell, &WALL, 0);
                board.strike(cell, &HIT_WALL);
            } else if board.item(cell).is_none() {
                board.put(cell, &WARNING, 0);
            }
        }
        if closes {
            *self = Self { due: self.due + RING_STEPS, depth: depth + 1 };
        }
    }

    fn dooms(&self, board: &Board, cell: Cell) -> Option<u32> {
        let rings_before = board.grid.depth(cell).checked_sub(self.depth)?;
        Some(self.due - board.step + u32::from(rings_before) * RING_STEPS)
    }

    fn counter(&self, board: &Board) -> Option<(&'static str, u32)> {
        Some(("closing", self.due - board.step))
    }
}
