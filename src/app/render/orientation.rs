//! A board may be shown turned by a quarter, where that suits the screen. Only the picture and
//! the controls know: the game itself never turns.

use super::Room;
use crate::engine::{Cell, Dir, Grid};

/// How much larger the cells must get for a turn to be worth it.
const WORTHWHILE_GAIN: f64 = 1.25;

/// Whether a board's cells are at least a quarter larger if it is shown turned.
pub fn should_turn(room: Room, grid: Grid) -> bool {
    let cell =
        |across: u8, down: u8| (room.width / f64::from(across)).min(room.height / f64::from(down));
    let upright = cell(grid.width, grid.height);
    upright > 0.0 && cell(grid.height, grid.width) >= upright * WORTHWHILE_GAIN
}

/// Maps cells and directions between a board and the screen.
///
/// A wide board turns anticlockwise and a tall one clockwise, so that a snake that starts along
/// the longer side heads up or right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orientation {
    board: Grid,
    /// Clockwise, from the board to the screen: 0, 1 or 3.
    quarters: usize,
}

impl Orientation {
    pub fn new(board: Grid, is_turned: bool) -> Self {
        let turn = if board.width > board.height { 3 } else { 1 };
        Self { board, quarters: if is_turned { turn } else { 0 } }
    }

    /// The board's shape as the player sees it.
    pub fn screen_grid(self) -> Grid {
        let Grid { width, height, .. } = self.board;
        match self.quarters {
            0 => self.board,
            _ => Grid { width: height, height: width, ..self.board },
        }
    }

    pub fn screen_cell(self, cell: Cell) -> Cell {
        match self.quarters {
            0 => cell,
            1 => Cell::new(self.board.height - 1 - cell.y, cell.x),
            _ => Cell::new(cell.y, self.board.width - 1 - cell.x),
        }
    }

    pub fn board_cell(self, on_screen: Cell) -> Cell {
        self.inverse().screen_cell(on_screen)
    }

    pub fn screen_dir(self, dir: Dir) -> Dir {
        Dir::ALL[(dir as usize + self.quarters) % 4]
    }

    /// What a key or a swipe means on the board.
    pub fn board_dir(self, on_screen: Dir) -> Dir {
        self.inverse().screen_dir(on_screen)
    }

    fn inverse(self) -> Self {
        Self { board: self.screen_grid(), quarters: (4 - self.quarters) % 4 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_turns_when_its_cells_gain_a_quarter() {
        let room = |width, height| Room { width, height, ratio: 1.0 };
        assert!(should_turn(room(378.0, 770.0), Grid::new(20, 16)));
        assert!(!should_turn(room(378.0, 770.0), Grid::new(17, 15)));
        assert!(!should_turn(room(378.0, 770.0), Grid::new(13, 22)));
        assert!(should_turn(room(700.0, 378.0), Grid::new(13, 22)));
        assert!(!should_turn(Room::default(), Grid::new(40, 20)));
    }

    #[test]
    fn a_step_on_the_screen_is_the_same_step_on_the_board() {
        for board in [Grid::new(7, 4), Grid::new(4, 7), Grid::new(5, 5)] {
            for view in [false, true].map(|is_turned| Orientation::new(board, is_turned)) {
                for (cell, dir) in board.cells().flat_map(|cell| Dir::ALL.map(|dir| (cell, dir))) {
                    let (seen_at, seen_going) = (view.screen_cell(cell), view.screen_dir(dir));
                    assert_eq!((view.board_cell(seen_at), view.board_dir(seen_going)), (cell, dir));
                    assert_eq!(
                        view.screen_grid().neighbour(seen_at, seen_going),
                        board.neighbour(cell, dir).map(|next| view.screen_cell(next))
                    );
                }
            }
        }
    }

    #[test]
    fn a_turned_snake_starts_upwards_or_to_the_right() {
        assert_eq!(Orientation::new(Grid::new(40, 20), true).screen_dir(Dir::Right), Dir::Up);
        assert_eq!(Orientation::new(Grid::new(13, 22), true).screen_dir(Dir::Up), Dir::Right);
    }
}
