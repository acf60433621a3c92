//! The numbers that achievements and figures are made from.

use super::records;
use crate::app::setup::journey::Chapter;
use crate::app::storage::{Numbers, Storage};

/// Each is stored under its number, which must never change or be used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    // Totals over all runs.
    Games = 0,
    Foods = 1,
    Steps = 2,
    Milliseconds = 3,
    Crashes = 4,
    RacesWon = 5,
    Rounds = 6,
    MatchesWonAgainstComputer = 7,

    // The best of any one run.
    MostFoods = 20,
    Length = 21,
    /// Without the head start of a long snake.
    GrownLength = 22,

    // Counts of different things done.
    Presets = 30,
    Twists = 31,
    Levels = 32,
    JourneyStars = 33,
    Days = 34,
    Streak = 35,
    /// A better medal counts as the lesser ones too.
    BronzeMedals = 36,
    SilverMedals = 37,
    GoldMedals = 38,
    /// Other than the usual one.
    Servings = 39,

    // Done or not.
    FilledBoard = 50,
    BeatOwnLevel = 51,
    Shared = 52,
    WatchedAutopilot = 53,
    CleanSpeedrun = 54,

    // The arena has its own, since its snakes eat and grow many times as fast. These are totals.
    ArenaRuns = 60,
    ArenaKills = 61,
    /// In the six arenas of the menu, as are those that follow.
    ArenaWins = 62,
    HardArenaWins = 63,
    // The best of any one run.
    ArenaLength = 64,
    MostArenaKills = 65,

    // The levels completed in each chapter.
    Chapter1 = 70,
    Chapter2 = 71,
    Chapter3 = 72,
    Chapter4 = 73,
    Chapter5 = 74,

    Puzzles = 80,
    PuzzlesInFewestSteps = 81,
    PuzzleStars = 82,
}

impl Stat {
    /// Whether it counts something that snakes do in the arena too, but not there.
    pub(super) fn leaves_out_arena(self) -> bool {
        use Stat::*;
        matches!(
            self,
            Foods | Steps | Crashes | MostFoods | Length | GrownLength | WatchedAutopilot
        )
    }

    pub(super) fn of_chapter(chapter: Chapter) -> Self {
        [Self::Chapter1, Self::Chapter2, Self::Chapter3, Self::Chapter4, Self::Chapter5][chapter.0]
    }
}

/// Every stat, as it stands.
pub struct Stats(pub(super) Numbers);

impl Stats {
    /// This reads every record, so a view should call it once.
    pub fn of(storage: &Storage) -> Self {
        let mut stats = Self(storage.totals());
        records::count(storage, &mut stats);
        stats.raise(Stat::Days, storage.days_counted());
        stats.raise(Stat::Streak, storage.longest_streak());
        stats.0.merge(&storage.peaks());
        stats
    }

    pub fn get(&self, stat: Stat) -> u64 {
        self.0.get(stat as u32)
    }

    /// Of the journey and the puzzles together.
    pub fn stars(&self) -> u64 {
        self.get(Stat::JourneyStars) + self.get(Stat::PuzzleStars)
    }

    pub(super) fn add(&mut self, stat: Stat, more: u64) {
        self.0.add(stat as u32, more);
    }

    pub(super) fn raise(&mut self, stat: Stat, value: u64) {
        self.0.raise(stat as u32, value);
    }
}
