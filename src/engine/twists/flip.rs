//! Each food swaps head and tail, with a short hold before the new head moves off.

use super::{Group, PilotHints, Spec, Twist};
use crate::engine::{Board, Snake, text};

pub static SPEC: Spec = Spec {
    id: 7,
    name: "flip",
    group: Group::Body,
    title: text!("Flip", "换头尾"),
    blurb: text!("Every food swaps your head and tail.", "每吃一个食物，头尾互换。"),
    icon: "M4 8h16l-4-4m4 12H4l4 4",
    versus: false,
    allows_scraps: false,
    hints: PilotHints { food_reverses: true, ..PilotHints::NONE },
    begin: |_, _, _| Box::new(Flip { flipped_on: None }),
    ..Spec::DEFAULT
};

/// Time to find the new head.
const HOLD_MS: u32 = 450;

#[derive(Clone)]
struct Flip {
    flipped_on: Option<u32>,
}

impl Twist for Flip {
    fn ate(&mut self, board: &mut Board, snake: usize) {
        // A player's two snakes can eat on one step, and two flips would be none.
        if self.flipped_on.replace(board.step) != Some(board.step) {
            board.team(snake).for_each(Snake::reverse);
            board.extra_cost += board.grid.area() / 64 + board.snakes[snake].length() / 2;
        }
    }

    /// The new head goes back the way that the tail came, unless that is deadly and another is not.
    fn settle(&mut self, board: &mut Board) {
        if self.flipped_on != Some(board.step) {
            return;
        }
        for index in 0..board.snakes.len() {
            let snake = &board.snakes[index];
            let (back, aside) = (snake.heading, snake.heading.clockwise());
            board.snakes[index].heading =
                board.safest(snake, [back, aside, aside.opposite(), back.opposite()]);
        }
    }

    fn tick(&self, board: &Board, tick: u32) -> u32 {
        if self.flipped_on == Some(board.step) { tick + HOLD_MS } else { tick }
    }
}
