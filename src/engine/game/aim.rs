//! What a lone player must do to win, and how far a run has got with it.

use crate::engine::twists::{PilotHints, TwistSet};
use crate::engine::{Food, Game, Level, Match, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    /// The foods to eat: the goal, or else those that a level places. With none, the board must be
    /// filled, or the rivals outlasted.
    pub foods: Option<u32>,
    /// Whether eating them only opens an exit, which must then be reached.
    pub has_exit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// At most `goal`.
    pub eaten: u32,
    pub goal: u32,
    /// Whether the exit is open, if there is one.
    pub exit_open: Option<bool>,
}

impl Rules {
    pub fn aim(&self) -> Aim {
        if self.players > 1 || self.match_kind == Match::Timed {
            return Aim::default();
        }
        let has_exit = self.level.as_deref().is_some_and(Level::has_exit);
        let counted = self.level.as_deref().filter(|level| has_exit || !level.serves_food());
        Aim { foods: self.goal().or_else(|| counted.map(Level::foods)), has_exit }
    }

    /// The twists that were asked for, and those whose things the level places.
    pub fn twists_at_work(&self) -> TwistSet {
        let placed = self.level.as_deref().map(Level::twists_placed).unwrap_or_default();
        TwistSet::from_bits(self.twists.bits() | placed.bits())
    }
}

impl Game {
    /// How the run stands, unless its aim has no number of foods.
    pub fn progress(&self) -> Option<Progress> {
        let (board, goal) = (&self.board, self.aim.foods?);
        let is_left =
            |food: &&Food| food.number < self.placed_food && !board.is_second_end(food.cell);
        let eaten = match self.rules.goal() {
            Some(_) => board.eaten.min(goal),
            None => goal.saturating_sub(board.food.iter().filter(is_left).count() as u32),
        };
        Some(Progress { eaten, goal, exit_open: self.aim.has_exit.then_some(self.is_exit_open) })
    }

    /// Whether a lone player has done all that wins.
    #[inline(always)]
    pub(super) fn is_aim_met(&self) -> bool {
        if self.aim.has_exit {
            return self.has_left();
        }
        let board = &self.board;
        match self.rules.goal() {
            Some(goal) => board.eaten >= goal,
            None if self.serves_food => board.is_bare(),
            None => board.food.is_empty(),
        }
    }

    /// What the pilot needs to know of the twists. Placed things are hazards like any other, but
    /// do not change how a snake behaves.
    pub(super) fn hints(&self) -> PilotHints {
        let hazard_steps = self.twists_at_work.hints().hazard_steps;
        PilotHints { hazard_steps, ..self.rules.twists.hints() }
    }
}
