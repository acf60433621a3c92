//! Food creeps towards the nearest head, at half the snake's speed, until something stops it.

use super::kit::moving_food::try_move;
use super::{Group, Notes, Spec, Twist};
use crate::engine::sound::{Sound, Tone};
use crate::engine::{Board, Cell, Dir, Snake, text};

pub static SPEC: Spec = Spec {
    id: 15,
    name: "magnet",
    group: Group::Food,
    title: text!("Magnet", "磁铁"),
    blurb: text!(
        "Food creeps towards your head, unless something is in its way.",
        "食物会被慢慢吸向蛇头，遇到障碍就停下。"
    ),
    icon: "M5 4v9a7 7 0 0 0 14 0V4h-4v9a3 3 0 0 1-6 0V4zm0 4h4m6 0h4",
    begin: |_, _, _| Box::new(Magnet),
    ..Spec::DEFAULT
};

/// Heard as a food closes in.
static PULL: Sound = Sound(&[Tone::new(260, 520, 50)]);
const EARSHOT: u32 = 3;

#[derive(Clone)]
struct Magnet;

/// The head that pulls the food on a cell. Rivals that are equally near cancel out.
fn nearest_head(board: &Board, cell: Cell) -> Option<Cell> {
    let distance = |snake: &&Snake| board.grid.distance(snake.head(), cell);
    let nearest = board.living().min_by_key(distance)?;
    let is_tied =
        |other: &Snake| other.seat != nearest.seat && distance(&other) == distance(&nearest);
    (!board.living().any(is_tied)).then(|| nearest.head())
}

fn creep(board: &mut Board, cell: Cell) {
    let Some(head) = nearest_head(board, cell) else { return };
    let grid = board.grid;
    // The longer gap closes first, so that the food comes in a straight line.
    let gap = |corner| grid.distance(cell, corner);
    let mut dirs = [Dir::Left, Dir::Right, Dir::Up, Dir::Down];
    if gap(Cell::new(cell.x, head.y)) > gap(Cell::new(head.x, cell.y)) {
        dirs.rotate_left(2);
    }
    for dir in dirs {
        let is_nearer =
            grid.neighbour(cell, dir).is_some_and(|next| grid.distance(next, head) < gap(head));
        if is_nearer && try_move(board, cell, dir.offset()) {
            if gap(head) <= EARSHOT {
                board.play(&PULL);
            }
            return;
        }
    }
}

impl Twist for Magnet {
    /// On odd steps, so that it takes turns with a twist that moves food on even ones.
    fn settle(&mut self, board: &mut Board) {
        if board.step % 2 == 1 {
            board.survey();
            board.extra_cost += board.food.len() * (1 + board.snakes.len());
            for index in 0..board.food.len() {
                creep(board, board.food[index].cell);
            }
        }
    }

    fn note(&self, board: &Board, notes: &mut Notes) {
        notes.number(board.step % 2);
    }
}
