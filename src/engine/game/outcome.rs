//! How a game ends.

use crate::engine::item::Cause;
use crate::engine::{Game, Match, Text, text};

/// A run ends here, so that its replay can always be opened.
pub const MAX_STEPS: u32 = 10_000_000;
/// A run also ends after this many turns, so that its code stays under 8 MB.
const MAX_TURNS: u32 = 7_000_000;
/// With boost or snakes that come back, it ends after this many steps of all the players together,
/// since each step can take three letters of the code.
const MAX_SEAT_STEPS: u32 = 2_500_000;
/// The length of a timed match, in milliseconds.
const MATCH_MS: u64 = 180_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The goal is met, the board is full where there is no goal, or this seat is the last one alive
    /// or the longest when time is up.
    Won {
        seat: usize,
    },
    Died(&'static Cause),
    /// There is no room for more food, and the goal has not been met.
    Stuck,
    /// The last rivals died together, or the leaders are level when time is up.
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
        Some(if self.met_goal() && self.aim.has_exit {
            text!("You made it out!", "成功脱身！")
        } else if self.met_goal() && self.aim.foods.is_some() {
            text!("Goal reached!", "目标达成！")
        } else if self.time_left() == Some(0) {
            text!("Time's up!", "时间到！")
        } else if self.outcome == Some(Outcome::Stuck) && !self.serves_food {
            text!("No food left to reach the goal", "食物吃完了，目标未达成")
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
        self.rules.players == 1
            && self.rules.match_kind != Match::Timed
            && matches!(self.outcome, Some(Outcome::Won { .. }))
    }

    /// The milliseconds until a timed match ends.
    pub fn time_left(&self) -> Option<u64> {
        (self.rules.match_kind == Match::Timed).then(|| MATCH_MS.saturating_sub(self.elapsed()))
    }

    #[inline(always)]
    pub(super) fn judge(&self) -> Option<Outcome> {
        let (rules, steps) = (&self.rules, self.board.step);
        let outcome = match rules.match_kind {
            Match::Timed => self.judge_timed(),
            _ if rules.players == 1 => self.judge_alone(),
            Match::Last => sole_winner(self.board.living().map(|snake| snake.seat)),
            Match::Endless => self.board.snakes[0].crash.map(|crash| Outcome::Died(crash.cause)),
        };
        let is_at_limit = steps >= MAX_STEPS
            || self.turns_taken >= MAX_TURNS
            || (rules.has_scraps() && steps * rules.players as u32 >= MAX_SEAT_STEPS);
        outcome.or(is_at_limit.then_some(Outcome::Limit))
    }

    fn judge_timed(&self) -> Option<Outcome> {
        if self.time_left() != Some(0) {
            return None;
        }
        let leaders = self.ranking().into_iter().filter(|standing| standing.rank == 1);
        Some(sole_winner(leaders.map(|standing| standing.seat)).unwrap_or(Outcome::Draw))
    }

    #[inline(always)]
    fn judge_alone(&self) -> Option<Outcome> {
        let board = &self.board;
        if let Some(crash) = board.snakes.iter().find_map(|snake| snake.crash) {
            Some(Outcome::Died(crash.cause))
        } else if self.is_aim_met() {
            Some(Outcome::Won { seat: 0 })
        } else {
            (board.is_bare() && !self.is_exit_open).then_some(Outcome::Stuck)
        }
    }
}

/// A win if just one seat is left, a draw if none is, and nothing yet if several are.
fn sole_winner(mut seats: impl Iterator<Item = usize>) -> Option<Outcome> {
    match (seats.next(), seats.next()) {
        (None, _) => Some(Outcome::Draw),
        (Some(seat), None) => Some(Outcome::Won { seat }),
        _ => None,
    }
}
