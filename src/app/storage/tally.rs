//! What a run came to, and which of two runs is the better.

use std::cmp::Ordering;

use crate::app::setup::is_arena;
use crate::engine::{Game, Pace, Rules};

#[derive(Clone, Copy)]
pub struct Tally {
    /// In an arena, the greatest length.
    pub score: u64,
    /// In milliseconds. A link need not give it.
    pub time: Option<u64>,
    /// Whether it reached a goal that its rules set.
    pub is_finished: bool,
}

impl Tally {
    pub fn of(game: &Game) -> Self {
        let is_finished = game.met_goal() && game.rules().aim().foods.is_some();
        let longest = game.board().snakes[0].longest as u64;
        let score = if is_arena(game.rules()) { longest } else { game.score() };
        Self { score, time: Some(game.elapsed()), is_finished }
    }

    /// The time to the goal. Where there is one, it is the result, and the score is not.
    pub fn finish(self) -> Option<u64> {
        self.time.filter(|_| self.is_finished)
    }

    /// Whether it ended short of a level's goal. Its score is then nothing to beat.
    pub fn has_failed_level(self, rules: &Rules) -> bool {
        let has_goal = rules.level.is_some() && rules.players == 1 && rules.aim().foods.is_some();
        has_goal && self.time.is_some() && !self.is_finished
    }

    /// Whether it solved a puzzle for three stars, and so can be matched but not beaten.
    pub fn has_fewest_steps(self, rules: &Rules) -> bool {
        let level = rules.level.as_deref().filter(|_| rules.pace == Pace::Turns);
        level.and_then(|level| level.stars).zip(self.finish()).is_some_and(|([fewest, _], ms)| {
            ms / u64::from(rules.tick) <= u64::from(fewest) && rules.follows_level()
        })
    }

    /// The first to the goal is the greater. Short of it the score decides, and then the time.
    pub fn compare(self, other: Self) -> Ordering {
        let by_score = self.score.cmp(&other.score);
        let (Some(mine), Some(theirs)) = (self.time, other.time) else { return by_score };
        match (self.is_finished, other.is_finished) {
            (true, true) => theirs.cmp(&mine),
            (true, false) => Ordering::Greater,
            (false, true) => Ordering::Less,
            // With nothing eaten, the quicker crash is no better.
            (false, false) if self.score == 0 => by_score,
            (false, false) => by_score.then(theirs.cmp(&mine)),
        }
    }
}
