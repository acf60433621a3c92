//! Floor that has only one way in. A long snake that goes there for food cannot get out again.

use crate::engine::{Board, Cell, Dir};

/// A cell on the path of a depth-first search.
struct Visit {
    cell: Cell,
    dirs: std::array::IntoIter<Dir, 4>,
    /// The order of the earliest cell that it, or one found from it, has a step to.
    low: usize,
    /// How many cells it brings to the part of the floor that it lies in.
    size: usize,
}

/// How many of the cells that can be reached from `start`, bodies aside, lie outside the largest
/// part of the floor that no single cell divides: its largest biconnected component.
pub(super) fn cells_in_pockets(board: &Board, start: Cell) -> usize {
    let visit = |cell, low| Visit { cell, dirs: Dir::ALL.into_iter(), low, size: 1 };
    let mut order = vec![0; board.grid.area()];
    order[board.grid.index(start)] = 1;
    let (mut found, mut largest) = (1, 1);
    let mut path = vec![visit(start, 1)];
    while let Some(mut last) = path.pop() {
        if let Some(dir) = last.dirs.next() {
            let way = board.way(last.cell, dir);
            let (is_open, seen) =
                (way.crash().is_none(), &mut order[board.grid.index(way.landing)]);
            if is_open && *seen == 0 {
                found += 1;
                *seen = found;
                path.extend([last, visit(way.landing, found)]);
                continue;
            } else if is_open {
                last.low = last.low.min(*seen);
            }
            path.push(last);
        } else if let Some(parent) = path.last_mut() {
            if last.low >= order[board.grid.index(parent.cell)] {
                largest = largest.max(last.size + 1);
            } else {
                parent.low = parent.low.min(last.low);
                parent.size += last.size;
            }
        }
    }
    found - largest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Grid;
    use crate::engine::item::WALL;

    #[test]
    fn a_room_with_one_door_is_a_pocket_and_one_with_two_is_not() {
        // A wall down the third column of seven, with doors in these rows.
        for (doors, in_pockets) in [(&[2][..], 11), (&[0, 4], 0), (&[1, 2], 0)] {
            let mut board = Board::new(Grid::new(7, 5), 1);
            for y in (0..5).filter(|y| !doors.contains(y)) {
                board.put(Cell::new(2, y), &WALL, 0);
            }
            for start in [Cell::new(0, 0), Cell::new(5, 3)] {
                assert_eq!(cells_in_pockets(&board, start), in_pockets, "{doors:?}");
            }
        }
    }
}
