//! Each food plants a mine. A head that passes next to one lights its fuse, and the blast sets
//! the cells around it alight.

use super::{Group, Notes, PilotHints, Placed, Placing, Spec, Thing, Twist};
use crate::engine::board::placement::SAFE_STEPS;
use crate::engine::item::{Cause, Ink, Item, Layer, Role, WARNING};
use crate::engine::{Board, Cell, Dice, DirSet, text};

pub static SPEC: Spec = Spec {
    id: 11,
    name: "mines",
    group: Group::Hazards,
    title: text!("Mines", "地雷"),
    blurb: text!(
        "Each food plants a mine. Passing one lights it: keep your head out of the blast.",
        "每吃一个食物就多一颗雷，靠近会点燃，别让蛇头被炸到。"
    ),
    icon: "M11 7a7 7 0 1 0 .01 0M16 9l3-3m1-3v1m2 2h-1",
    items: &[&MINE, &WARNING, &FLAME],
    hints: PilotHints { hazard_steps: FLAME_STEPS, ..PilotHints::NONE },
    placing: Some(&Placing { things: &[&PLACED], begin: place }),
    keeps_distances: true,
    begin: |_, _, dice| Box::new(Mines { dice: Some(dice), ..Mines::default() }),
    ..Spec::DEFAULT
};

static PLACED: Thing = Thing {
    blurb: text!(
        "Pass close and it blows, clearing the way. Keep your head out of the blast.",
        "靠近就会点燃，别让蛇头被炸到，炸完路就通了。"
    ),
    ..Thing::plain(&MINE, &[('M', DirSet::NONE)])
};

/// Just long enough to run straight past.
const FUSE_STEPS: u32 = SAFE_STEPS + 1;
const FLAME_STEPS: u32 = 5;

static HIT_MINE: Cause = Cause { name: "mine", told: text!("Hit a mine", "踩到了地雷") };
static BLAST: Cause = Cause { name: "blast", told: text!("Caught in a blast", "被炸到了") };

static MINE: Item = Item {
    name: text!("Mine", "地雷"),
    field: "mines",
    symbol: 'M',
    role: Role::Solid(&HIT_MINE),
    art: &[
        Layer::Fill(
            Ink::Stone,
            "m12 0 3 5 5.5-1.5L19 9l5 3-5 3 1.5 5.5L15 19l-3 5-3-5-5.5 1.5L5 15l-5-3 5-3-1.5-5.5L9 5",
        ),
        Layer::Fill(Ink::Dark, "M12 4.5a7.5 7.5 0 1 0 .01 0"),
        Layer::Fill(Ink::Danger, "M12 9a3 3 0 1 0 .01 0"),
    ],
};

static FLAME: Item = Item {
    name: text!("Flame", "火焰"),
    field: "flames",
    symbol: '&',
    role: Role::Hazard(&BLAST),
    art: &[
        Layer::Fill(Ink::Danger, "M12 24C0 24-1 12 5 5l2 4q1-6 7-9-1 5 3 9l3-4c5 8 4 19-8 19"),
        Layer::Fill(Ink::Gold, "M12 22c-8 0-6-8 0-12 0 4 5 4 5 8q0 4-5 4"),
    ],
};

#[derive(Clone, Default)]
struct Mines {
    /// None where a level has placed all the mines.
    dice: Option<Dice>,
    planted: u32,
    /// Each lit mine, and the step on which it blows.
    lit: Vec<(Cell, u32)>,
}

fn place(board: &mut Board, placed: &Placed) -> Box<dyn Twist> {
    placed.pieces.iter().for_each(|&(cell, mine)| board.put_piece(cell, mine));
    Box::new(Mines::default())
}

/// A mine's cell and the eight around it.
fn zone(board: &Board, mine: Cell) -> impl Iterator<Item = Cell> + use<> {
    board.grid.ring(mine).into_iter().flatten().chain([mine])
}

impl Mines {
    fn light_around(&mut self, board: &Board, cell: Cell) {
        for near in zone(board, cell) {
            if board.item(near) == Some(&MINE) && self.lit.iter().all(|&(mine, _)| mine != near) {
                self.lit.push((near, board.step + FUSE_STEPS));
            }
        }
    }
}

impl Twist for Mines {
    fn dooms(&self, board: &Board, cell: Cell) -> Option<u32> {
        let threatens = |&&(mine, blast): &&(Cell, u32)| {
            blast > board.step && zone(board, mine).any(|near| near == cell)
        };
        self.lit.iter().find(threatens).map(|(_, blast)| blast - board.step)
    }

    fn settle(&mut self, board: &mut Board) {
        board.living().for_each(|snake| self.light_around(board, snake.head()));

        // Zones can overlap, so all are wiped before any is drawn again.
        for &(mine, _) in &self.lit {
            for cell in zone(board, mine) {
                board.take(cell, &WARNING);
                board.take(cell, &FLAME);
            }
        }
        self.lit.retain(|&(_, blast)| board.step < blast + FLAME_STEPS);
        for &(mine, blast) in &self.lit {
            let burns = board.step >= blast;
            if burns {
                board.take(mine, &MINE);
            } else if board.item(mine) == Some(&MINE) {
                board.put(mine, &MINE, (blast - board.step) as u8);
            }
            for cell in zone(board, mine) {
                if board.item(cell).is_none_or(|item| *item == WARNING) {
                    board.put(cell, if burns { &FLAME } else { &WARNING }, 0);
                }
                if board.step == blast {
                    board.strike(cell, &BLAST);
                }
            }
        }

        let Some(dice) = self.dice else { return };
        while self.planted < board.eaten {
            self.planted += 1;
            if let Some(cell) = board.pick(&mut dice.roll(self.planted), Board::suits_obstacle) {
                board.put(cell, &MINE, 0);
            }
        }
    }

    fn note(&self, board: &Board, notes: &mut Notes) {
        notes.list(&self.lit, |notes, &(mine, blast)| {
            notes.cell(mine);
            notes.number(blast + FLAME_STEPS - board.step);
        });
    }
}
