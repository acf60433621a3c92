//! What a pilot has seen since the last meal. Only in the dark is that less than the whole board.

use crate::engine::item::Role;
use crate::engine::{Board, Cell, Grid, Light, Sight};

#[derive(Default)]
pub(super) struct Memory {
    /// The number of foods eaten, and the step on which that was first noticed.
    meal: (u32, u32),
    dark: Option<Dark>,
    /// Whether the last look found something that had been hidden.
    pub has_news: bool,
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
        self.has_news = false;
        if let Some(light) = sight.light() {
            let mut seen = before.map_or_else(|| vec![false; grid.area()], |dark| dark.seen);
            for &cell in light.cells() {
                let was_seen = std::mem::replace(&mut seen[grid.index(cell)], true);
                self.has_news |= !was_seen && hides_something(board, cell);
            }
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

    /// The cells whose contents it must not use.
    pub(super) fn hidden(&self, board: &Board) -> impl Iterator<Item = Cell> {
        let cells = self.dark.iter().flat_map(|dark| dark.grid.cells());
        cells.filter(|&cell| !self.has_seen(cell) && hides_something(board, cell))
    }
}

/// Food and prizes show even in the dark.
pub(super) fn glimmers(role: Role) -> bool {
    matches!(role, Role::Food | Role::Prize)
}

fn hides_something(board: &Board, cell: Cell) -> bool {
    board.role(cell).map_or(board.mark(cell).is_some(), |role| !glimmers(role))
}
