//! What is known of winning the level, from the maker's own runs and from the solver.

use super::upkeep::play_alike;
use crate::app::game_loop::WAITING_EFFORT;
use crate::app::setup::Setup;
use crate::engine::options::{Key, OptionError};
use crate::engine::solver::{Limits, Solver, Verdict};
use crate::engine::{Level, MAX_STEPS, Replay};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// A run won in this many steps.
    Won(u32),
    /// The solver found that no win takes fewer steps.
    Fewest(u32),
    Impossible,
    GaveUp,
}

impl Finding {
    pub fn steps(self) -> Option<u32> {
        match self {
            Self::Won(steps) | Self::Fewest(steps) => Some(steps),
            Self::Impossible | Self::GaveUp => None,
        }
    }

    /// Three stars for matching the win.
    pub fn stars(self) -> Option<[u32; 2]> {
        self.steps().map(stars_within)
    }
}

/// The limits that give three stars to this many steps, and two to half as many again.
pub fn stars_within(steps: u32) -> [u32; 2] {
    [steps, (steps + steps.div_ceil(2)).min(MAX_STEPS)]
}

/// A finding, and the level that it holds for.
pub struct Proof {
    pub finding: Finding,
    /// With the seed that it was found on.
    level: Level,
}

impl Proof {
    pub fn of_run(replay: &Replay) -> Option<Self> {
        let level = seeded(replay.rules.level.as_deref()?, replay.seed);
        Some(Self { finding: Finding::Won(replay.steps), level })
    }

    /// Whether it is about this level. One that has no seed yet can take the proof's.
    pub fn is_about(&self, level: &Level) -> bool {
        play_alike(&self.level, &self.with_seed(level))
    }

    /// The level with the seed and the stars of the win.
    pub fn applied_to(&self, level: &Level) -> Level {
        Level { stars: self.finding.stars().or(level.stars), ..self.with_seed(level) }
    }

    fn with_seed(&self, level: &Level) -> Level {
        self.level.options.get(Key::Seed).map_or_else(|| level.clone(), |seed| seeded(level, seed))
    }

    /// Whether it leaves nothing of an earlier one worth keeping.
    pub fn supersedes(&self, earlier: &Self) -> bool {
        match (self.finding, earlier.finding.steps()) {
            (Finding::Fewest(_), _) | (_, None) => true,
            (finding, Some(best)) => finding.steps().is_some_and(|steps| steps < best),
        }
    }
}

/// The level with this seed, unless it has its own.
pub fn seeded(level: &Level, seed: u32) -> Level {
    let mut level = level.clone();
    level.options.put(Key::Seed, level.options.get(Key::Seed).or(Some(seed)));
    level
}

/// The solver at work, a frame's share at a time.
pub struct Search {
    solver: Solver,
    level: Level,
}

impl Search {
    pub fn new(level: &Level) -> Result<Self, OptionError> {
        let Setup { rules, seed, .. } = Setup::level(level.clone())?;
        Ok(Self {
            solver: Solver::new(&rules, seed.unwrap_or(0), Limits::PAGE),
            level: level.clone(),
        })
    }

    pub fn is_about(&self, level: &Level) -> bool {
        play_alike(&self.level, level)
    }

    pub fn percent_done(&self) -> u32 {
        self.solver.share_done() / 10
    }

    pub fn work(&mut self) -> Option<Proof> {
        let finding = match self.solver.work(WAITING_EFFORT)? {
            Verdict::Solved(win) => Finding::Fewest(win.steps),
            Verdict::Impossible => Finding::Impossible,
            Verdict::GaveUp => Finding::GaveUp,
        };
        Some(Proof { finding, level: self.level.clone() })
    }
}
