//! A second snake mirrors the player's through the centre. Either eats, and contact kills.

use super::{Group, Spec, Twist};
use crate::engine::game::start::{CLEAR_AHEAD, StartPose, grown_from, reflected, trailing};
use crate::engine::item::Cause;
use crate::engine::{Board, Cell, Dice, Dir, Rules, Start, text};

pub static SPEC: Spec = Spec {
    id: 10,
    name: "mirror",
    group: Group::Body,
    title: text!("Mirror", "镜像"),
    blurb: text!(
        "A twin mirrors your every move. Either can eat; never touch.",
        "分身与你对称移动，谁吃都算，但不能相撞。"
    ),
    icon: "M3 10V5h9M9 2l3 3-3 3m12 6v5h-9m3-3-3 3 3 3M12 12h.01",
    versus: false,
    allows_scraps: false,
    begin,
    ..Spec::DEFAULT
};

static HIT_TWIN: Cause =
    Cause { name: "mirror", told: text!("Ran into its twin", "撞到了分身") };

#[derive(Clone)]
struct Mirror;

fn begin(board: &mut Board, rules: &Rules, dice: Dice) -> Box<dyn Twist> {
    let grid = board.grid;
    let Some(pose) = pose_off_centre(board, rules, dice) else { return Box::new(Mirror) };
    board.snakes.clear();
    for is_twin in [false, true] {
        let mut snake = grown_from(rules, &reflected(grid, pose.clone(), is_twin, is_twin));
        snake.contact = &HIT_TWIN;
        board.snakes.push(snake);
    }
    (board.symmetric, board.reshaped) = (true, true);
    Box::new(Mirror)
}

/// A start that does not touch its own reflection, unless a level has no room for one.
fn pose_off_centre(board: &Board, rules: &Rules, dice: Dice) -> Option<StartPose> {
    let (grid, snake) = (board.grid, &board.snakes[0]);
    if let Some(level) = &rules.level {
        let is_bare = |cell| level.tile(cell).piece().is_none();
        let fits = |&cell: &Cell| {
            let far = grid.reflect(cell);
            far.y != cell.y && is_bare(cell) && is_bare(far)
        };
        let nearest =
            grid.cells().filter(fits).min_by_key(|&cell| grid.distance(cell, snake.head()))?;
        Some((vec![nearest], snake.heading))
    } else if rules.start == Start::Fixed && snake.cells().all(|cell| cell.y < grid.height / 2) {
        Some((snake.cells().collect(), snake.heading))
    } else {
        let (width, rows) = (usize::from(grid.width), usize::from(grid.height / 2));
        let row = if rules.start == Start::Fixed { rows / 2 } else { dice.roll(0).below(rows) };
        let furthest = width.saturating_sub(CLEAR_AHEAD + 1);
        let x = furthest.min((width / 4).max(rules.length - 1));
        Some((trailing(width, x, row, rules.length.min(x + 1)), Dir::Right))
    }
}

impl Twist for Mirror {
    fn steer(&self, _: &Board, snake: usize, dir: Dir) -> Dir {
        if snake == 0 { dir } else { dir.opposite() }
    }
}
