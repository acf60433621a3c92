//! Who leads a match, and who has killed whom.

use crate::engine::{Cell, Game, Match, Snake};

/// How many of the latest kills a game remembers.
const KILLS_KEPT: usize = 16;

/// A head that ran into a rival's body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kill {
    /// The seat whose body it was.
    pub by: usize,
    pub victim: usize,
    /// Where the victim's head stopped.
    pub cell: Cell,
    /// The game's time, in milliseconds.
    pub time: u64,
}

/// A seat's place in the ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub seat: usize,
    /// From 1. Seats that are level share a rank.
    pub rank: usize,
    /// 0 while the snake is gone.
    pub length: usize,
    pub kills: u32,
}

impl Game {
    /// The latest kills, oldest first.
    pub fn kills(&self) -> &[Kill] {
        &self.kills
    }

    /// Every seat, the best first.
    pub fn ranking(&self) -> Vec<Standing> {
        let mut ranking: Vec<_> = (0..self.rules.players).map(|seat| self.standing(seat)).collect();
        ranking.sort_by_key(|standing| standing.rank);
        ranking
    }

    /// Length decides, and then kills. Where a crash is for good, lasting longer comes before both.
    pub fn standing(&self, seat: usize) -> Standing {
        let merit = |snake: &Snake| {
            let last_crash = snake.crash.filter(|_| self.rules.match_kind == Match::Last);
            (last_crash.map_or(u64::MAX, |crash| crash.time), snake.length_on_board(), snake.kills)
        };
        let snakes = &self.board.snakes[..self.rules.players];
        let own @ (_, length, kills) = merit(&snakes[seat]);
        let ahead = snakes.iter().filter(|other| merit(other) > own).count();
        Standing { seat, rank: 1 + ahead, length, kills }
    }

    pub(super) fn note_kill(&mut self, by: usize, victim: usize) {
        if self.kills.len() == KILLS_KEPT {
            self.kills.remove(0);
        }
        let (cell, time) = (self.board.snakes[victim].head(), self.board.elapsed);
        self.kills.push(Kill { by, victim, cell, time });
        self.board.snakes[by].kills += 1;
    }
}
