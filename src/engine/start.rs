//! The board as a run begins: a level's furniture, and where the snakes lie.

use super::item::{WALL, WARP};
use super::level::{Level, Tile};
use super::placement::SAFE_STEPS;
use super::{Board, Cell, Dice, Dir, Grid, Roll, Rules, Snake, Start};

/// The cells of a snake, head first, and its heading.
pub(super) type Pose = (Vec<Cell>, Dir);

pub(super) fn lay_out(rules: &Rules, seed: u32, dice: Dice) -> Board {
    let mut board = Board::new(rules.grid, rules.foods);
    let mut roll = dice.roll(0);
    if let Some(level) = &rules.level {
        furnish(&mut board, level);
    }
    for seat in 0..rules.players {
        // Rounds have consecutive seeds, so the seats go round the starts.
        let corner = (seed as usize % rules.players + seat) % rules.players;
        let pose = if let Some(level) = &rules.level {
            let starts = level.starts();
            let by_lot = rules.start == Start::Random && rules.players == 1;
            let (cell, heading) = starts[if by_lot { roll.below(starts.len()) } else { corner }];
            (vec![cell], heading)
        } else if rules.players > 1 {
            in_corner(rules.grid, rules.length, corner)
        } else if let Some(pose) = rules.preset_pose() {
            pose
        } else {
            anywhere(rules.grid, rules.length, rules.start, &mut roll)
        };
        let mut snake = grown_from(rules, &pose);
        snake.seat = seat;
        board.snakes.push(snake);
    }
    board
}

/// A snake that starts in `pose`, and grows out of it to the start length.
pub(super) fn grown_from(rules: &Rules, (cells, heading): &Pose) -> Snake {
    let mut snake = Snake::new(rules.grid, cells, *heading);
    snake.growth = (rules.length - cells.len()) as u32;
    snake
}

fn furnish(board: &mut Board, level: &Level) {
    let mut warps = [None; 10];
    for (cell, &tile) in board.grid.cells().zip(&level.tiles) {
        match tile {
            Tile::Wall => board.put(cell, &WALL, 0),
            Tile::Warp(digit) => {
                // A tag of 0 is no tag, so the tenth digit shows as 10.
                board.put(cell, &WARP, if digit == 0 { 10 } else { digit });
                if let Some(other) = warps[usize::from(digit)].replace(cell) {
                    board.join(cell, other);
                }
            }
            Tile::Floor | Tile::Start(_) => {}
        }
    }
}

/// A start that suits any board and any length up to half of it.
pub(super) fn anywhere(grid: Grid, length: usize, start: Start, roll: &mut Roll) -> Pose {
    match start {
        Start::Fixed => on_middle_row(grid, length),
        Start::Random => at_random(grid, length, roll),
    }
}

fn on_middle_row(grid: Grid, length: usize) -> Pose {
    let (width, row) = (usize::from(grid.width), usize::from(grid.height / 2));
    let on_this_row = if length < width { length } else { length.saturating_sub(row * width) };
    let x = (width / 4).max(on_this_row.saturating_sub(1));
    (folded(width, x, row, length), Dir::Right)
}

fn at_random(grid: Grid, length: usize, roll: &mut Roll) -> Pose {
    let clear_ahead = SAFE_STEPS as usize + 1;
    let (width, height) = (usize::from(grid.width), usize::from(grid.height));
    let roomy = width.min(height) > clear_ahead || width == height;
    let upright = if roomy { roll.below(2) == 1 } else { height > width };
    let (along, across) = if upright { (height, width) } else { (width, height) };

    let furthest = along.saturating_sub(clear_ahead + 1);
    let nearest = furthest.min(length - 1);
    let x = nearest + roll.below(furthest - nearest + 1);
    let folds = (length - 1).saturating_sub(x).div_ceil(along);
    let mut cells = folded(along, x, folds + roll.below(across - folds), length);

    let mut heading = Dir::Right;
    if upright {
        cells.iter_mut().for_each(|cell| *cell = Cell::new(cell.y, cell.x));
        heading = Dir::Down;
    }
    reflected(grid, (cells, heading), roll.below(2) == 1, roll.below(2) == 1)
}

/// Rivals start as reflections of each other, the first two in opposite corners.
fn in_corner(grid: Grid, length: usize, corner: usize) -> Pose {
    let length = length.min(usize::from(grid.width / 4));
    let cells = folded(usize::from(grid.width), length - 1, usize::from(grid.height / 4), length);
    reflected(grid, (cells, Dir::Right), corner == 1 || corner == 2, corner % 2 == 1)
}

pub(super) fn reflected(grid: Grid, (mut cells, heading): Pose, across: bool, down: bool) -> Pose {
    for cell in &mut cells {
        let far = grid.reflect(*cell);
        *cell = Cell::new(if across { far.x } else { cell.x }, if down { far.y } else { cell.y });
    }
    let turns_round = if heading.offset().0 == 0 { down } else { across };
    (cells, if turns_round { heading.opposite() } else { heading })
}

/// A body that runs left from its head, then back and forth along the rows above.
fn folded(width: usize, head_x: usize, row: usize, length: usize) -> Vec<Cell> {
    let mut cells = Vec::new();
    for place in (width - 1 - head_x..).take(length) {
        let (fold, along) = (place / width, place % width);
        let x = if fold % 2 == 0 { width - 1 - along } else { along };
        cells.push(Cell::new(x as u8, (row - fold) as u8));
    }
    cells
}
