//! The board as a run begins: a level's walls and warps, and where the snakes lie.

use super::plots::Plots;
use crate::engine::board::placement::SAFE_STEPS;
use crate::engine::{Board, Cell, Dice, Dir, Grid, Roll, Rules, Snake, Start};

/// The cells ahead of a random start that are clear, if the board is large enough.
pub(crate) const CLEAR_AHEAD: usize = SAFE_STEPS as usize + 1;

/// The cells of a snake, head first, and its heading.
pub(crate) type StartPose = (Vec<Cell>, Dir);

pub(crate) fn lay_out(rules: &Rules, seed: u32, dice: Dice) -> Board {
    let mut board = Board::new(rules.grid, rules.foods);
    let mut roll = dice.roll(0);
    if let Some(level) = &rules.level {
        level.build(&mut board);
    }
    for seat in 0..rules.players {
        // Rounds have consecutive seeds, so each seat gets the next start in the next round.
        let corner = (seed as usize % rules.players + seat) % rules.players;
        let pose = if let Some(level) = &rules.level {
            let starts = level.starts();
            let is_random = rules.start == Start::Random && rules.players == 1;
            let (cell, heading) = starts[if is_random { roll.below(starts.len()) } else { corner }];
            (vec![cell], heading)
        } else if let Some(plots) =
            Plots::new(rules.grid, rules.players).filter(|_| rules.is_crowd())
        {
            plots.start(corner, rules.length)
        } else if rules.players > 1 {
            in_corner(rules.grid, rules.length, corner)
        } else if let Some(pose) = rules.preset_pose() {
            pose
        } else if rules.starts_upwards() {
            on_middle_column(rules.grid, rules.length)
        } else if rules.start == Start::Fixed {
            on_middle_row(rules.grid, rules.length)
        } else {
            at_random(rules.grid, rules.length, &mut roll)
        };
        let mut snake = grown_from(rules, &pose);
        snake.seat = seat;
        board.snakes.push(snake);
    }
    board
}

/// A snake that starts in `pose`, and grows out of it to the start length.
pub(crate) fn grown_from(rules: &Rules, (cells, heading): &StartPose) -> Snake {
    let mut snake = Snake::new(rules.grid, cells, *heading);
    snake.growth = (rules.length - cells.len()) as u32;
    snake
}

fn on_middle_row(grid: Grid, length: usize) -> StartPose {
    let (width, middle) = (usize::from(grid.width), usize::from(grid.height / 2));
    let row = if length < width { middle } else { middle.next_multiple_of(2) };
    let on_this_row = if length < width { length } else { length.saturating_sub(row * width) };
    let x = (width / 4).max(on_this_row.saturating_sub(1));
    (trailing(width, x, row, length), Dir::Right)
}

/// The start on the middle row, turned a quarter so that it heads up.
fn on_middle_column(grid: Grid, length: usize) -> StartPose {
    let (cells, _) = on_middle_row(Grid::new(grid.height, grid.width), length);
    (cells.into_iter().map(|cell| Cell::new(cell.y, grid.height - 1 - cell.x)).collect(), Dir::Up)
}

fn at_random(grid: Grid, length: usize, roll: &mut Roll) -> StartPose {
    let (width, height) = (usize::from(grid.width), usize::from(grid.height));
    let roomy = width.min(height) > CLEAR_AHEAD + 1 || width == height;
    let upright = if roomy { roll.below(2) == 1 } else { height > width };
    let (along, across) = if upright { (height, width) } else { (width, height) };

    let furthest = along.saturating_sub(CLEAR_AHEAD + 1);
    let mut cells = if length <= furthest + 1 {
        let x = furthest - roll.below(furthest + 2 - length);
        trailing(along, x, roll.below(across), length)
    } else if furthest == 0 && length <= 2 * along + 1 {
        // To have the whole row ahead, the head must be in the first column. A folded body ends
        // there, so take one and turn it round.
        let mut cells = trailing(along, 1, 2, 2 * along + 2);
        cells.reverse();
        cells.truncate(length);
        cells
    } else {
        let most_folds = across / 2 - 1;
        let x = furthest.max(1).max(length.saturating_sub(2 * most_folds * along + 1));
        let folds = (length - x - 1).div_ceil(2 * along);
        trailing(along, x, 2 * (folds + roll.below(most_folds - folds + 1)), length)
    };

    let mut heading = Dir::Right;
    if upright {
        cells.iter_mut().for_each(|cell| *cell = Cell::new(cell.y, cell.x));
        heading = Dir::Down;
    }
    reflected(grid, (cells, heading), roll.below(2) == 1, roll.below(2) == 1)
}

/// Rivals start as reflections of each other, the first two in opposite corners.
fn in_corner(grid: Grid, length: usize, corner: usize) -> StartPose {
    let length = length.min(usize::from(grid.width / 4));
    let cells = trailing(usize::from(grid.width), length - 1, usize::from(grid.height / 4), length);
    reflected(grid, (cells, Dir::Right), corner == 1 || corner == 2, corner % 2 == 1)
}

pub(crate) fn reflected(
    grid: Grid,
    (mut cells, heading): StartPose,
    across: bool,
    down: bool,
) -> StartPose {
    for cell in &mut cells {
        let far = grid.reflect(*cell);
        *cell = Cell::new(if across { far.x } else { cell.x }, if down { far.y } else { cell.y });
    }
    let turns_round = if heading.offset().0 == 0 { down } else { across };
    (cells, if turns_round { heading.opposite() } else { heading })
}

/// A body that runs left from its head. If it is too long for that, its head must be on an even
/// row, and it folds back and forth along the rows above. It takes the first column last, so that
/// it never cuts the board in two.
pub(crate) fn trailing(width: usize, head_x: usize, row: usize, length: usize) -> Vec<Cell> {
    let folds = length > head_x + 1;
    let (mut x, mut y) = (head_x, row);
    let mut cells = Vec::new();
    while cells.len() < length {
        cells.push(Cell::new(x as u8, y as u8));
        let runs_left = y % 2 == row % 2;
        if x == 0 {
            y += 1;
        } else if folds && y > 0 && x == if runs_left { 1 } else { width - 1 } {
            y -= 1;
        } else {
            x = if runs_left { x - 1 } else { x + 1 };
        }
    }
    cells
}
