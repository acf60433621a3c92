//! The state object as text, for callers that do not serialise [`super::state::State`] yet.

use std::fmt::{Display, Write};

use crate::engine::{Cell, Game, Outcome};

/// A JSON object that is still open for more fields.
#[derive(Clone, Debug, PartialEq)]
pub struct JsonState(String);

impl JsonState {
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
    pub(super) fn json_state(&self) -> JsonState {
        let board = &self.board;
        let mut state = JsonState(format!("{{\"step\":{}", board.step));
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
        for (field, cells) in self.item_lists() {
            state.cells(field, &mut cells.into_iter());
        }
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
}
