//! The state object: one definition for the commands and for `window.snake.state()`.
//!
//! It holds only numbers and fixed ASCII names, so nothing needs escaping, and a JSON library
//! would add several kilobytes to the page for no gain.

use std::fmt::{Display, Write};

use crate::engine::item::{Item, WALL, WARNING, WARP};
use crate::engine::{Cell, Game, Outcome};

/// A JSON object that is still open for more fields.
pub struct State(String);

impl State {
    pub fn number(&mut self, name: &str, value: &dyn Display) -> &mut Self {
        let _ = write!(self.0, ",\"{name}\":{value}");
        self
    }

    /// Adds a string of letters and digits.
    pub fn word(&mut self, name: &str, value: &str) -> &mut Self {
        self.number(name, &format_args!("\"{value}\""))
    }

    fn cells(&mut self, name: &str, cells: &mut dyn Iterator<Item = Cell>) {
        self.number(name, &"");
        list(&mut self.0, cells);
    }

    pub fn finish(&self) -> String {
        format!("{}}}", self.0)
    }
}

fn list(json: &mut String, cells: &mut dyn Iterator<Item = Cell>) {
    json.push('[');
    for (place, Cell { x, y }) in cells.enumerate() {
        let _ = write!(json, "{}[{x},{y}]", if place == 0 { "" } else { "," });
    }
    json.push(']');
}

impl Game {
    pub fn state(&self) -> State {
        let board = &self.board;
        let mut state = State(format!("{{\"step\":{}", board.step));
        state.number("width", &board.grid.width).number("height", &board.grid.height);
        state.number("tick", &self.tick()).number("snakes", &"[");
        for (place, snake) in board.snakes.iter().enumerate() {
            state.0 += if place == 0 { "{\"body\":" } else { ",{\"body\":" };
            list(&mut state.0, &mut snake.cells());
            state.word("heading", snake.heading.name()).number("score", &snake.score);
            if let Some(crash) = snake.crash.filter(|_| board.snakes.len() > 1) {
                state.word("outcome", crash.cause.name);
            }
            state.0.push('}');
        }
        state.0.push(']');
        state.cells("food", &mut self.sight().food());
        self.list_items(&mut state);
        for (name, count) in self.twists.iter().filter_map(|twist| twist.counter(board)) {
            state.number(name, &count);
        }
        if let Some(goal) = self.rules.goal() {
            state.number("goal", &goal).number("eaten", &board.eaten);
        }
        match self.outcome() {
            Some(outcome) => state.word("outcome", outcome.name()),
            None => state.number("outcome", &"null"),
        };
        if let Some(Outcome::Won { seat }) = self.outcome().filter(|_| self.rules.players > 1) {
            state.number("winner", &seat);
        }
        state
    }

    /// A list for each kind of item that these rules can bring, even while it is empty.
    fn list_items(&self, state: &mut State) {
        let board = &self.board;
        let mut kinds: Vec<&Item> = vec![&WALL];
        kinds.extend(self.rules.level.as_ref().map(|_| &WARP));
        kinds.extend((self.rules.players > 1).then_some(&WARNING));
        self.rules.twists.specs().for_each(|(_, spec)| kinds.extend_from_slice(spec.items));

        let mut furnished = Vec::new();
        // A lock or a portal counts as food, and not as furniture.
        if board.is_furnished() || kinds.len() > 1 {
            board
                .grid
                .cells()
                .for_each(|cell| furnished.extend(board.item(cell).map(|item| (cell, item))));
        }
        for (place, kind) in kinds.iter().enumerate() {
            if kinds[..place].iter().any(|earlier| earlier.field == kind.field) {
                continue;
            }
            let mut cells = Vec::new();
            for &(cell, _) in furnished.iter().filter(|(_, item)| item.field == kind.field) {
                // The two ends of a jump are listed side by side.
                match board.link(cell).filter(|_| kind.kills().is_none()) {
                    Some(far) if cells.contains(&far) => {}
                    far => cells.extend([Some(cell), far].into_iter().flatten()),
                }
            }
            state.cells(kind.field, &mut cells.into_iter());
        }
    }
}
