//! For twists that move food.

use crate::engine::board::placement::SAFE_STEPS;
use crate::engine::item::Role;
use crate::engine::{Board, Cell};

/// Moves the food on `from` by an offset if it can go there, and says whether it did.
/// The floor must have been surveyed.
pub fn try_move(board: &mut Board, from: Cell, (dx, dy): (i32, i32)) -> bool {
    let Some(to) = board.grid.shift(from, (dx, dy)) else { return false };
    let is_solid = |offset| board.grid.shift(from, offset).is_none_or(|cell| board.is_solid(cell));
    let squeezes = dx != 0 && dy != 0 && is_solid((dx, 0)) && is_solid((0, dy));
    let can_move = board.role(from) == Some(Role::Food)
        && board.is_free(to)
        && board.is_open(to)
        && board.mark(to).is_none()
        && !squeezes
        && (!board.may_divert(from) || is_fair_to_move(board, from, to));
    if can_move {
        board.move_item(from, to);
    }
    can_move
}

/// A food with a shield or a far end can kill, so it moves only in the open and away from heads.
fn is_fair_to_move(board: &Board, from: Cell, to: Cell) -> bool {
    // A twin's jump must stay the reflection of the snake's.
    let is_mirrored = board.symmetric && board.link(from).is_some();
    let mut around = board.grid.ring(to).into_iter().flatten();
    !is_mirrored
        && board.is_in_the_open(to)
        && !around.any(|near| near != from && board.may_divert(near))
        && [from, to].into_iter().all(|cell| !board.is_near_head(cell, SAFE_STEPS))
}
