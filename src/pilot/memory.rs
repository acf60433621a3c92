//! What a pilot has seen since the last meal. Only in the dark is that less than the whole board.

use crate::engine::{Cell, Grid, Light, Sight};

#[derive(Default)]
pub(super) struct Memory {
    /// The number of foods eaten, and the step on which that was first noticed.
    meal: (u32, u32),
    dark: Option<Dark>,
    /// How many cells it has thought about for the last answer.
    pub searched: std::cell::Cell<usize>,
}

struct Dark {
    grid: Grid,
    light: Light,
    seen: Vec<bool>,
}

impl Memory {
    pub(super) fn look(&mut self, sight: &Sight) {
        let (board, grid) = (sight.board(), sight.grid());
        let before =
            self.dark.take().filter(|dark| dark.grid == grid && self.meal.0 == board.eaten);
        if self.meal.0 != board.eaten || self.meal.1 > board.step {
            self.meal = (board.eaten, board.step);
        }
        if let Some(light) = sight.light() {
            let mut seen = before.map_or_else(|| vec![false; grid.area()], |dark| dark.seen);
            light.cells().iter().for_each(|&cell| seen[grid.index(cell)] = true);
            self.dark = Some(Dark { grid, light, seen });
        }
    }

    /// Steps since anyone ate.
    pub(super) fn hunger(&self, sight: &Sight) -> usize {
        (sight.board().step - self.meal.1) as usize
    }

    pub(super) fn is_lit(&self, cell: Cell) -> bool {
        self.dark.as_ref().is_none_or(|dark| dark.light.strength(cell) > 0)
    }

    pub(super) fn has_seen(&self, cell: Cell) -> bool {
        self.dark.as_ref().is_none_or(|dark| dark.seen[dark.grid.index(cell)])
    }
}
