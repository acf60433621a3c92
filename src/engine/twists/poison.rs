//! Each food has a poisonous partner. A snake that eats it staggers for some steps.

use super::kit::partners::Partners;
use super::{Group, Notes, Pickup, Placed, Placing, Spec, Thing, Twist};
use crate::engine::board::placement::SAFE_STEPS;
use crate::engine::item::{Ink, Item, Layer, Role};
use crate::engine::status::DAZED;
use crate::engine::{Board, Cell, Dice, Dir, DirSet, text};

pub static SPEC: Spec = Spec {
    id: 9,
    name: "poison",
    group: Group::Hazards,
    title: text!("Poison", "毒蘑菇"),
    blurb: text!(
        "A toadstool comes with each food. Eat it and you cannot steer for a moment.",
        "每出现一个食物就长出一朵毒蘑菇，吃了会暂时失控。"
    ),
    icon: "M3 13a9 9 0 0 1 18 0zm6 0v7h6v-7",
    items: &[&TOADSTOOL],
    placing: Some(&Placing { things: &[&PLACED], begin: place }),
    keeps_distances: true,
    begin: |_, _, dice| {
        Box::new(Poison { dice: Some(dice), toadstools: Partners::new(&TOADSTOOL) })
    },
    ..Spec::DEFAULT
};

static PLACED: Thing = Thing {
    blurb: text!(
        "Eat it and you cannot steer for 6 steps: you go straight, and turn only at an obstacle.",
        "吃了会失控 6 步：只会直走，遇到障碍才转弯。"
    ),
    ..Thing::plain(&TOADSTOOL, &[('P', DirSet::NONE)])
};

const STAGGER_STEPS: u32 = 6;
/// Further from its food than this, across or down, a toadstool would be in nobody's way.
const NEAR_FOOD: usize = 2;
const TRIES: usize = 32;

const STALK: &str = "m9 14-1 7q4 3 8 0l-1-7";
const CAP: &str = "M2 13C2-2 22-2 22 13q-10 4-20 0z";

static TOADSTOOL: Item = Item {
    name: text!("Poison", "毒蘑菇"),
    field: "poison",
    symbol: 'p',
    role: Role::Trap,
    art: &[
        Layer::Fill(Ink::Light, STALK),
        Layer::Line(Ink::Dark, STALK),
        Layer::Fill(Ink::Magic, CAP),
        Layer::Line(Ink::Dark, CAP),
        Layer::Fill(
            Ink::Light,
            "M8 7a2 2 0 1 0 .01 0M14 4.5a1.5 1.5 0 1 0 .01 0M16.5 9a1.5 1.5 0 1 0 .01 0",
        ),
    ],
};

#[derive(Clone)]
struct Poison {
    /// None where a level has placed all the toadstools.
    dice: Option<Dice>,
    toadstools: Partners,
}

fn place(board: &mut Board, placed: &Placed) -> Box<dyn Twist> {
    placed.pieces.iter().for_each(|&(cell, toadstool)| board.put_piece(cell, toadstool));
    Box::new(Poison { dice: None, toadstools: Partners::new(&TOADSTOOL) })
}

impl Twist for Poison {
    /// A staggering snake avoids a crash if it can. The danger is in where it ends up.
    fn steer(&self, board: &Board, snake: usize, dir: Dir) -> Dir {
        // A twin has no steering of its own: it follows the player's snake.
        let own = &board.snakes[board.snakes[snake].seat];
        if !board.is_under(own, &DAZED) {
            return dir;
        }
        // Counted from the heading, so that it favours no seat.
        let first =
            own.heading as usize + self.dice.map_or(0, |dice| dice.roll(!board.step).below(4));
        board.safest(own, [0, 1, 2, 3].map(|turn| Dir::ALL[(first + turn) % 4]))
    }

    fn picked_up(&mut self, board: &mut Board, pickup: Pickup) {
        let is_placed = self.dice.is_none() && *pickup.piece.item == TOADSTOOL;
        if is_placed || self.toadstools.picked_up(pickup).is_some() {
            let end = board.step + STAGGER_STEPS;
            board.team(pickup.snake).for_each(|snake| snake.statuses.set(&DAZED, end));
        }
    }

    fn settle(&mut self, board: &mut Board) {
        let Some(dice) = self.dice else { return };
        self.toadstools.settle(board, |board, food, _| {
            let mut roll = dice.roll(food.number);
            let mut offset = || roll.below(2 * NEAR_FOOD + 1) as i32 - NEAR_FOOD as i32;
            let suits = |&cell: &Cell| {
                board.is_free(cell)
                    && board.opposite(cell).is_none_or(|far| board.item(far).is_none())
                    && !board.is_near_head(cell, SAFE_STEPS)
            };
            let cell = (0..TRIES)
                .find_map(|_| board.grid.shift(food.cell, (offset(), offset())).filter(suits))?;
            board.put(cell, &TOADSTOOL, 0);
            Some(cell)
        });
    }

    fn counter(&self, board: &Board) -> Option<(&'static str, u32)> {
        Some(("poisoned", board.snakes[0].statuses.steps_left(&DAZED, board.step)))
    }

    fn note(&self, board: &Board, notes: &mut Notes) {
        self.toadstools.note(notes);
        // The dice of a stagger go by the number of its step.
        notes.list(self.dice, |notes, _| notes.number(board.step));
    }
}
