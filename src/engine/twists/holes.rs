//! Every other body cell is a gap that a head may cross, and a food grows the snake by 2.

use super::{Group, PilotHints, Spec, Twist};
use crate::engine::{Board, Cell, text};

pub static SPEC: Spec = Spec {
    id: 6,
    name: "holes",
    group: Group::Body,
    title: text!("Holes", "镂空"),
    blurb: text!(
        "Slip through the gaps in your body. Each food grows you by two.",
        "可以从身体的空隙中穿过，每吃一个长两节。"
    ),
    icon: "M4.5 11a2.5 2.5 0 1 0 .01 0m15 0a2.5 2.5 0 1 0 .01 0M12 21V3M9 6l3-3 3 3",
    has_gaps: true,
    hints: PilotHints { extra_growth: EXTRA_GROWTH, ..PilotHints::NONE },
    lets_bodies_cross: true,
    keeps_distances: true,
    begin: |_, _, _| Box::new(Holes),
    ..Spec::DEFAULT
};

const EXTRA_GROWTH: u32 = 1;

#[derive(Clone)]
struct Holes;

impl Twist for Holes {
    /// Gaps lie on one colour of the chequerboard, so they stay put and a player can aim at them.
    fn lets_through(&self, cell: Cell, _: bool) -> bool {
        (cell.x + cell.y).is_multiple_of(2)
    }

    fn ate(&mut self, board: &mut Board, snake: usize) {
        board.team(snake).for_each(|snake| snake.growth += EXTRA_GROWTH);
    }
}
