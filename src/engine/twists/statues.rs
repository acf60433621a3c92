//! Each food leaves a stone copy of the body, which cracks and then crumbles over later foods.

use super::{Group, Notes, PilotHints, Placed, Placing, Spec, Thing, Twist};
use crate::engine::item::{Cause, Ink, Item, Layer, Role};
use crate::engine::{Board, Cell, DirSet, text};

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
    placing: Some(&Placing { things: &[&PLACED_STONE, &PLACED_CRACKED], begin: place }),
    keeps_distances: true,
    begin: |_, _, _| Box::new(Statues { copies_bodies: true, ..Statues::default() }),
    ..Spec::DEFAULT
};

static PLACED_STONE: Thing = Thing {
    blurb: text!("It crumbles when you have eaten three foods.", "吃满三个食物后就会碎掉。"),
    ..Thing::plain(&STONE, &[('R', DirSet::NONE)])
};

static PLACED_CRACKED: Thing = Thing {
    blurb: text!("It crumbles when you eat your first food.", "吃下第一个食物就会碎掉。"),
    ..Thing::plain(&CRACKED, &[('Q', DirSet::NONE)])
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

#[derive(Clone, Default)]
struct Statues {
    /// Each stone, and the number of foods that will have been eaten when it goes.
    stones: Vec<(Cell, u32)>,
    /// The seats that ate on this step.
    eaters: Vec<usize>,
    copies_bodies: bool,
}

/// A placed stone shows how many more foods it lasts.
fn place(board: &mut Board, placed: &Placed) -> Box<dyn Twist> {
    let mut statues = Statues { copies_bodies: placed.is_named, ..Statues::default() };
    for &(cell, stone) in &placed.pieces {
        let life = if *stone.item == STONE { LIFE_IN_FOODS } else { 1 };
        board.put(cell, stone.item, life as u8);
        statues.stones.push((cell, life));
    }
    Box::new(statues)
}

impl Twist for Statues {
    fn ate(&mut self, board: &mut Board, snake: usize) {
        let seat = board.snakes[snake].seat;
        self.eaters.extend(self.copies_bodies.then_some(seat));
        // Before new food is served, so that it can go where a statue stood.
        self.stones.retain(|&(cell, end)| {
            // Stones that are still under the body go too, since the new statue replaces them and
            // the snake may just have turned round.
            let is_covered = board
                .snakes
                .iter()
                .any(|snake| snake.seat == seat && snake.index_at(cell).is_some());
            let life = if is_covered { 0 } else { end.saturating_sub(board.eaten) };
            if life == 0 {
                board.take(cell, &STONE);
                board.take(cell, &CRACKED);
            } else if let Some(stone) = board.piece(cell).filter(|piece| *piece.item == STONE) {
                let tag = if stone.tag > 0 { life as u8 } else { 0 };
                board.put(cell, if life == 1 { &CRACKED } else { &STONE }, tag);
            }
            life > 0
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
                    self.stones.push((cell, board.eaten + LIFE_IN_FOODS));
                }
            }
        }
        self.eaters.clear();
    }

    fn note(&self, _: &Board, notes: &mut Notes) {
        notes.list(&self.stones, |notes, &(cell, end)| {
            notes.cell(cell);
            notes.number(end);
        });
    }
}
