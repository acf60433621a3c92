//! The autopilot and the computer rivals. They see only what a player sees.

pub mod tour;

use crate::engine::{Cell, Dir, MAX_SNAKES, Sight};

/// How well a [`Pilot`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Easy,
    Fair,
    Best,
}

/// A computer player for one snake. The same sights always get the same answers.
pub struct Pilot {
    skill: Skill,
    route: Vec<Cell>,
}

impl Pilot {
    pub fn new(skill: Skill) -> Self {
        Self { skill, route: Vec::new() }
    }

    /// Where `snake` should go on the next step. The answer need not be taken, and steps may pass
    /// between one question and the next.
    pub fn choose(&mut self, sight: &Sight, snake: usize) -> Dir {
        let me = &sight.snakes()[snake];
        let mut best = (u32::MAX, me.heading);
        self.route.clear();
        for dir in Dir::ALL {
            let mut turns = [None; MAX_SNAKES];
            turns[snake] = Some(dir);
            let Some(step) = sight.try_move(snake, turns).filter(|step| step.crash.is_none())
            else {
                continue;
            };
            let gap = sight.food().map(|food| sight.grid().distance(step.entered, food)).min();
            let is_wary = self.skill != Skill::Easy;
            let is_blind = |dir| {
                sight.board().next(step.landing, dir).is_none_or(|on| sight.board().has_body(on))
            };
            let cost =
                gap.unwrap_or(0) + 1000 * u32::from(is_wary && Dir::ALL.into_iter().all(is_blind));
            if cost < best.0 {
                best = (cost, step.dir);
                self.route = vec![step.landing];
            }
        }
        best.1
    }

    /// The cells that the last answer meant to pass through, from the one after the head.
    pub fn route(&self) -> &[Cell] {
        &self.route
    }
}
