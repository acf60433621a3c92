//! How far each cell is from a target, in pushes.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::engine::{Board, Cell, Dir};

pub const UNREACHABLE: u16 = u16::MAX;

/// For each cell, the fewest pushes from there to a target. It is shared so that a copy of the
/// game is cheap.
#[derive(Clone, Default)]
pub struct PushMap(Arc<[u16]>);

/// Whether a crate can lie on a cell, or a head stand there to push one.
type IsFloor = fn(&Board, Cell) -> bool;

/// Where a head stands to push the crate on `cell` in a direction, if it can stand there.
fn pushed_from(board: &Board, cell: Cell, dir: Dir, is_floor: IsFloor) -> Option<Cell> {
    board.grid.neighbour(cell, dir.opposite()).filter(|&behind| is_floor(board, behind))
}

impl PushMap {
    /// A search backwards from the targets. Bodies and other crates move, so they are left out.
    pub fn new(board: &Board, targets: impl Iterator<Item = Cell>, is_floor: IsFloor) -> Self {
        let mut pushes = vec![UNREACHABLE; board.grid.area()];
        let mut queue: VecDeque<_> = targets.map(|target| (target, 0)).collect();
        while let Some((cell, count)) = queue.pop_front() {
            if pushes[board.grid.index(cell)] == UNREACHABLE {
                pushes[board.grid.index(cell)] = count;
                let before = |dir| {
                    pushed_from(board, cell, dir, is_floor)
                        .filter(|&from| pushed_from(board, from, dir, is_floor).is_some())
                };
                queue.extend(Dir::ALL.into_iter().filter_map(before).map(|from| (from, count + 1)));
            }
        }
        Self(pushes.into())
    }

    pub fn at(&self, board: &Board, cell: Cell) -> u16 {
        self.0[board.grid.index(cell)]
    }

    /// The pushes that bring one of these crates nearer to a target.
    pub fn errands(&self, board: &Board, crates: &[Cell], is_floor: IsFloor) -> Vec<(Cell, Dir)> {
        let helps = |&(cell, dir): &(Cell, Dir)| {
            let is_nearer = |to| self.at(board, to) < self.at(board, cell) && !board.is_solid(to);
            pushed_from(board, cell, dir, is_floor).is_some()
                && board.grid.neighbour(cell, dir).is_some_and(is_nearer)
        };
        crates.iter().flat_map(|&cell| Dir::ALL.map(|dir| (cell, dir))).filter(helps).collect()
    }
}
