//! A second snake mirrors the player's through the centre. Either eats, and contact kills.

use super::{Spec, Twist};
use crate::engine::item::Cause;
use crate::engine::start::{Pose, anywhere, grown_from, reflected};
use crate::engine::{Board, Cell, Dice, Dir, Grid, MAX_SNAKES, Rules, Start, text};

pub static SPEC: Spec = Spec {
    name: "mirror",
    title: text!("Mirror", "镜像"),
    blurb: text!(
        "A twin mirrors your every move. Either can eat; never touch.",
        "分身与你镜像而行，谁吃都算，但不能相撞。"
    ),
    icon: "M3 10V5h9M9 2l3 3-3 3m12 6v5h-9m3-3-3 3 3 3M12 12h.01",
    items: &[],
    versus: false,
    keeps_tours: false,
    begin,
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
    board.symmetric = true;
    let centre = Cell::new(grid.width / 2, grid.height / 2);
    board.square_mut(centre).takes_no_food = grid.reflect(centre) == centre;
    Box::new(Mirror)
}

/// A start whose reflection is clear of it. Only a level with no such floor has none.
fn pose_off_centre(board: &Board, rules: &Rules, dice: Dice) -> Option<Pose> {
    let (grid, snake) = (board.grid, &board.snakes[0]);
    let top_half = Grid::new(grid.width, grid.height / 2);
    if rules.level.is_some() {
        let fits = |&cell: &Cell| {
            let far = grid.reflect(cell);
            far.y != cell.y && board.item(cell).is_none() && board.item(far).is_none()
        };
        let nearest =
            grid.cells().filter(fits).min_by_key(|&cell| grid.distance(cell, snake.head()))?;
        Some((vec![nearest], snake.heading))
    } else if rules.start == Start::Fixed && snake.cells().all(|cell| cell.y < top_half.height) {
        Some((snake.cells().collect(), snake.heading))
    } else {
        Some(anywhere(
            top_half,
            rules.length.min(top_half.area() / 2),
            rules.start,
            &mut dice.roll(0),
        ))
    }
}

impl Twist for Mirror {
    fn steer(&self, _: &Board, dirs: &mut [Dir; MAX_SNAKES]) {
        dirs[1] = dirs[0].opposite();
    }
}
