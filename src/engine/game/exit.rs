//! A level's exit, which is solid until enough has been eaten.

use crate::engine::item::{Cause, Ink, Item, Layer, Role};
use crate::engine::sound::{Sound, Tone};
use crate::engine::{Game, text};

static HIT_EXIT: Cause =
    Cause { name: "exit", told: text!("The exit was still shut", "出口还没打开") };

static CHIME: Sound =
    Sound(&[Tone::new(523, 523, 110), Tone::new(784, 784, 90), Tone::new(1047, 1047, 220)]);

const OUTLINE: Layer = Layer::Fill(Ink::Dark, "M.8 23.6V11.2a11.2 10.8 0 0 1 22.4 0v12.4");
const ARCH: Layer = Layer::Fill(Ink::Stone, "M2 22.5V11.2a10 9.6 0 0 1 20 0v11.3");
const DOORWAY: Layer = Layer::Fill(Ink::Dark, "M4.6 23V11.6a7.4 7.4 0 0 1 14.8 0V23");
const DAYLIGHT: Layer = Layer::Fill(Ink::Gold, "M5.7 22.5V11.6a6.3 6.3 0 0 1 12.6 0v10.9");

pub static SHUT_EXIT: Item = Item {
    name: text!("Shut exit", "关着的出口"),
    field: "",
    symbol: 'e',
    role: Role::Solid(&HIT_EXIT),
    art: &[
        OUTLINE,
        ARCH,
        DOORWAY,
        Layer::Fill(Ink::Danger, "M5.7 22.5V11.6q.2-5.7 5.8-6.3v17.2m1 0V5.3q5.6.6 5.8 6.3v10.9"),
        Layer::Fill(
            Ink::Gold,
            "M9.2 13a1.5 1.5 0 1 0 .01 0m5.6 0a1.5 1.5 0 1 0 .01 0M5.7 19h5.8v1.3H5.7m6.8-1.3h5.8v1.3h-5.8",
        ),
    ],
};

/// It is a prize, so that it glimmers in the dark and the pilot makes for it.
static OPEN_EXIT: Item = Item {
    name: text!("Open exit", "打开的出口"),
    field: "",
    symbol: 'E',
    role: Role::Prize,
    art: &[
        OUTLINE,
        ARCH,
        DOORWAY,
        DAYLIGHT,
        Layer::Fill(Ink::Light, "M7.6 22.5V12a4.4 4.6 0 0 1 8.8 0v10.5"),
        Layer::Fill(Ink::Leaf, "m12 10.5 4.2 5.5h-2.6v5h-3.2v-5H7.8"),
    ],
};

/// The mark under an exit, which stays when a head has gone in.
pub static THRESHOLD: Item = Item {
    name: text!("Exit", "出口"),
    field: "exits",
    symbol: 'E',
    role: Role::Harmless,
    art: &[OUTLINE, ARCH, DOORWAY, DAYLIGHT],
};

impl Game {
    /// Opens the exits once the goal is eaten or, where there is none, the placed food.
    pub(super) fn open_exits(&mut self) {
        if !self.aim.has_exit || self.is_exit_open {
            return;
        }
        let board = &mut self.board;
        let has_cleared = || board.food.first().is_none_or(|food| food.number >= self.placed_food);
        self.is_exit_open = self.rules.goal().map_or_else(has_cleared, |goal| board.eaten >= goal);
        if self.is_exit_open {
            for cell in board.grid.cells() {
                if board.item(cell) == Some(&SHUT_EXIT) {
                    board.put(cell, &OPEN_EXIT, 0);
                }
            }
            board.play(&CHIME);
        }
    }

    pub(super) fn has_left(&self) -> bool {
        let is_on_exit = |head| self.board.mark(head).is_some_and(|mark| *mark.item == THRESHOLD);
        self.is_exit_open && self.board.snakes.iter().any(|snake| is_on_exit(snake.head()))
    }
}
