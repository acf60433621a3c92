//! How a game ends.

use crate::engine::item::Cause;
use crate::engine::{Game, Level, Text, text};

/// A run ends here, so that its replay can always be opened.
pub const MAX_STEPS: u32 = 10_000_000;
/// A run also ends after this many turns, so that its code stays under 8 MB.
const MAX_TURNS: u32 = 7_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The goal is met, the board is full where there is no goal, or this seat is the last one alive.
    Won {
        seat: usize,
    },
    Died(&'static Cause),
    /// There is no room for more food, and the goal has not been met.
    Stuck,
    /// The last rivals died together.
    Draw,
    /// The run is as long as a replay can be, or was cut off.
    Limit,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Won { .. } => "won",
            Self::Died(cause) => cause.name,
            Self::Stuck => "stuck",
            Self::Draw => "draw",
            Self::Limit => "limit",
        }
    }

    /// How the game ended, in words for the player.
    pub fn told(self) -> Text {
        match self {
            Self::Won { .. } => text!("You filled the board!", "填满棋盘，大获全胜！"),
            Self::Died(cause) => cause.told,
            Self::Stuck => text!("No room left to reach the goal", "没有空位了，目标未达成"),
            Self::Draw => text!("A draw", "平局"),
            Self::Limit => text!("The longest run possible", "已达单局步数上限"),
        }
    }
}

impl Game {
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Ends the game with [`Outcome::Limit`], unless it is over already.
    pub fn cut_off(&mut self) {
        self.outcome.get_or_insert(Outcome::Limit);
    }

    /// How the game ended, in words for the player. Unlike [`Outcome::told`], it knows the goal.
    pub fn told(&self) -> Option<Text> {
        let is_at_goal = self.met_goal() && self.rules.goal().is_some();
        Some(if is_at_goal {
            text!("Goal reached!", "目标达成！")
        } else {
            self.outcome?.told()
        })
    }

    /// The seat that won a round among rivals.
    pub fn winner(&self) -> Option<usize> {
        match self.outcome {
            Some(Outcome::Won { seat }) if self.rules.players > 1 => Some(seat),
            _ => None,
        }
    }

    /// Whether a lone player has eaten the goal or, where there is none, filled the board.
    pub fn met_goal(&self) -> bool {
        self.rules.players == 1 && matches!(self.outcome, Some(Outcome::Won { .. }))
    }

    /// The stars earned on a level: one to three once its own goal is met, and otherwise none.
    pub fn stars(&self) -> usize {
        let is_completed = |level: &&Level| self.met_goal() && level.goal == self.rules.goal();
        let completed = self.rules.level.as_deref().filter(is_completed);
        completed.map_or(0, |level| level.stars_for(self.steps()))
    }

    #[inline(always)]
    pub(super) fn judge(&self) -> Option<Outcome> {
        let board = &self.board;
        if self.rules.players > 1 {
            let mut living = board.living();
            return match (living.next(), living.next()) {
                (None, _) => Some(Outcome::Draw),
                (Some(last), None) => Some(Outcome::Won { seat: last.seat }),
                _ => None,
            };
        }
        if let Some(crash) = board.snakes.iter().find_map(|snake| snake.crash) {
            Some(Outcome::Died(crash.cause))
        } else if self.rules.goal().map_or(board.food.is_empty(), |goal| board.eaten >= goal) {
            Some(Outcome::Won { seat: 0 })
        } else if board.food.is_empty() {
            Some(Outcome::Stuck)
        } else {
            (board.step >= MAX_STEPS || self.turns_taken >= MAX_TURNS).then_some(Outcome::Limit)
        }
    }
}
