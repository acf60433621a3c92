//! Fences go up on both sides of the body, and fall as the tail passes. One that a head could turn
//! into is down for as long as the head is beside it.

use super::{Group, PilotHints, Spec, Twist, layers};
use crate::engine::item::{Cause, Ink, Item, Layer, Role};
use crate::engine::sound::{Sound, Tone};
use crate::engine::{Board, Cell, Dir, Snake, text};

pub static SPEC: Spec = Spec {
    id: 20,
    name: "fences",
    group: Group::Body,
    title: text!("Fences", "篱笆"),
    blurb: text!(
        "Fences line your body. You can turn past them, but leave room before you double back.",
        "身体两侧会竖起篱笆。转弯不受影响，但掉头要多留一格。"
    ),
    icon: "M6 20V7l2-3 2 3v13m4 0V7l2-3 2 3v13M3 11h18M3 16h18",
    items: &[&FENCE],
    // Fences fall only as a tail passes them, one cell at a time.
    allows_scraps: false,
    // A faded body would be harmless, but not its fences.
    excludes: &[&layers::SPEC],
    // That of a fence halfway along a short snake. The pilot looks again on every step.
    hints: PilotHints { hazard_steps: 8, ..PilotHints::NONE },
    keeps_distances: true,
    begin: |_, _, _| Box::new(Fences { tails: Vec::new() }),
    ..Spec::DEFAULT
};

static HIT_FENCE: Cause = Cause { name: "fence", told: text!("Hit a fence", "撞到了篱笆") };

/// A fence is knocked down to let the head turn.
static KNOCK: Sound = Sound(&[Tone::new(360, 240, 25)]);

static FENCE: Item = Item {
    name: text!("Fence", "篱笆"),
    field: "fences",
    symbol: 'F',
    role: Role::Hazard(&HIT_FENCE),
    art: &[
        Layer::Fill(Ink::Dark, "M.2 9.1l23.6 0l0 4.6l-23.6 0M.2 15.4l23.6 0l0 4.5l-23.6 0"),
        Layer::Fill(Ink::Wall, "M1.2 10.1l21.6 0l0 2.6l-21.6 0zM1.2 16.3l21.6 0l0 2.7l-21.6 0z"),
        Layer::Fill(
            Ink::Dark,
            "M2.8 22.7l0-16.3l3.7-5.1l3.7 5.1l0 16.3M13.8 22.7l0-16.3l3.7-5.1l3.7 5.1l0 16.3",
        ),
        Layer::Fill(
            Ink::Light,
            "M3.8 21.6l0-14.9l2.7-3.6l2.6 3.6l0 14.9zM14.9 21.6l0-14.9l2.6-3.6l2.7 3.6l0 14.9z",
        ),
    ],
};

#[derive(Clone)]
struct Fences {
    /// Where each snake's tail was before the step.
    tails: Vec<Cell>,
}

fn tail(snake: &Snake) -> Cell {
    snake.segment(snake.length() - 1).cell
}

/// Whether a cell lies beside a body, other than its head.
fn lines_a_body(board: &Board, cell: Cell) -> bool {
    let holds_body = |near, snake: &Snake| match snake.index_at(near) {
        Some(0) => snake.index_beneath(0).is_some(),
        index => index.is_some(),
    };
    board.grid.neighbours(cell).any(|near| board.snakes.iter().any(|snake| holds_body(near, snake)))
}

/// Puts fences up beside a segment, but none where a head might be on the next step.
fn raise(board: &mut Board, snake: usize, index: usize) {
    let segment = board.snakes[snake].segment(index);
    for side in Dir::ALL.into_iter().filter(|&side| side != segment.entered.opposite()) {
        if let Some(cell) = board.grid.neighbour(segment.cell, side)
            && board.item(cell).is_none()
            && board.mark(cell).is_none()
            && !board.has_body(cell)
            && !board.is_near_head(cell, 1)
        {
            board.put(cell, &FENCE, 0);
        }
    }
}

impl Twist for Fences {
    fn settle(&mut self, board: &mut Board) {
        let grid = board.grid;
        board.extra_cost += 8 * board.snakes.len();
        // Fences fall where a tail was, and beside a head that was a tail until the snake turned round.
        let heads: Vec<_> = board.snakes.iter().map(Snake::head).collect();
        for cell in self.tails.iter().chain(&heads).flat_map(|&end| grid.neighbours(end)) {
            if !lines_a_body(board, cell) {
                board.take(cell, &FENCE);
            }
        }
        self.tails = board.snakes.iter().map(tail).collect();

        for (snake, head) in heads.into_iter().enumerate() {
            let Snake { heading, crash: None, .. } = board.snakes[snake] else { continue };
            // Only the neck is new, except at the start.
            let length = board.snakes[snake].length();
            for index in 1..if board.step == 0 { length } else { length.min(2) } {
                raise(board, snake, index);
            }
            for turn in Dir::ALL.into_iter().filter(|&turn| turn != heading) {
                let beside = board.way(head, turn).entered;
                if board.item(beside) == Some(&FENCE) {
                    board.take(beside, &FENCE);
                    board.play(&KNOCK);
                }
            }
        }
    }
}
