//! Each food leaves a stone copy of the body, which cracks and then crumbles over later foods.

use super::{Group, PilotHints, Spec, Twist};
use crate::engine::item::{Cause, Ink, Item, Layer, Role};
use crate::engine::{Board, Cell, text};

pub static SPEC: Spec = Spec {
    id: 12,
    name: "statues",
    group: Group::Hazards,
    title: text!("Statues", "石像"),
    blurb: text!(
        "Each food leaves a stone copy of you. It crumbles three foods later.",
        "每吃一个食物就留下一尊石像，再吃三个食物后碎裂。"
    ),
    icon: "M4 21h16M7 21V8a5 5 0 0 1 10 0v13M13 9l-2 4 3 2-2 3",
    items: &[&STONE],
    hints: PilotHints { food_hardens_body: true, ..PilotHints::NONE },
    begin: |_, _, _| Box::new(Statues { stones: Vec::new(), eaters: Vec::new() }),
    ..Spec::DEFAULT
};

const LIFE_IN_FOODS: u32 = 3;

static HIT_STATUE: Cause = Cause { name: "statue", told: text!("Hit a statue", "撞到了石像") };

const BLOCK: Layer = Layer::Fill(Ink::Stone, "M6 1h12l5 5v12l-5 5H6l-5-5V6z");
const GLINT: Layer = Layer::Line(Ink::Light, "M4 11V7l3-3h4");

static STONE: Item = Item {
    name: text!("Statue", "石像"),
    field: "statues",
    symbol: 'S',
    role: Role::Solid(&HIT_STATUE),
    art: &[BLOCK, GLINT],
};

static CRACKED: Item = Item {
    name: text!("Cracked statue", "开裂的石像"),
    field: "statues",
    symbol: 's',
    role: Role::Solid(&HIT_STATUE),
    art: &[BLOCK, Layer::Line(Ink::Dark, "M13 2 9 9l6 5-4 8")],
};

#[derive(Clone)]
struct Statues {
    /// Each stone, and the number of foods that had been eaten when it was made.
    stones: Vec<(Cell, u32)>,
    /// The seats that ate on this step.
    eaters: Vec<usize>,
}

impl Twist for Statues {
    fn ate(&mut self, board: &mut Board, snake: usize) {
        let seat = board.snakes[snake].seat;
        self.eaters.push(seat);
        // Before new food is served, so that it can go where a statue stood.
        self.stones.retain(|&(cell, made)| {
            // Stones that are still under the body go too, since the new statue replaces them and
            // the snake may just have turned round.
            let is_covered = board
                .snakes
                .iter()
                .any(|snake| snake.seat == seat && snake.index_at(cell).is_some());
            let age = if is_covered { LIFE_IN_FOODS } else { board.eaten - made };
            if age >= LIFE_IN_FOODS {
                board.take(cell, &STONE);
                board.take(cell, &CRACKED);
            } else if age + 1 == LIFE_IN_FOODS && board.item(cell) == Some(&STONE) {
                board.put(cell, &CRACKED, 0);
            }
            age < LIFE_IN_FOODS
        });
    }

    fn settle(&mut self, board: &mut Board) {
        for index in 0..board.snakes.len() {
            if !self.eaters.contains(&board.snakes[index].seat) {
                continue;
            }
            board.survey();
            board.extra_cost += 16 * board.snakes[index].length();
            let body: Vec<_> = board.snakes[index].cells().rev().collect();
            for cell in body {
                // A statue has gaps wherever a stone would shut anything in, or leave no time to turn.
                // A stone opposite a food would keep both twins from it.
                if board.item(cell).is_none()
                    && board.opposite(cell).is_none_or(|far| !board.has_food(far))
                    && board.can_block(cell)
                    && !board.is_near_head(cell, 1)
                {
                    board.put(cell, &STONE, 0);
                    self.stones.push((cell, board.eaten));
                }
            }
        }
        self.eaters.clear();
    }
}
