//! The built-in levels as the player meets them: a journey in chapters, and the puzzles.

use std::sync::LazyLock;

use super::Setup;
use crate::app::render::World;
use crate::engine::level::{BUILT_IN, BuiltIn, PUZZLES};
use crate::engine::{Level, Rules};

pub const LEVELS_IN_A_CHAPTER: usize = 8;

/// Built-in levels that follow one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    Journey,
    Puzzles,
}

/// One built-in level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelId {
    pub series: Series,
    index: usize,
}

/// A stretch of the journey, which is played in one world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chapter(pub usize);

impl Series {
    pub fn levels(self) -> impl Iterator<Item = LevelId> + Clone {
        (0..self.rules().len()).map(move |index| LevelId { series: self, index })
    }

    fn rules(self) -> &'static [Rules] {
        static JOURNEY_RULES: LazyLock<Vec<Rules>> = LazyLock::new(|| read(BUILT_IN));
        static PUZZLE_RULES: LazyLock<Vec<Rules>> = LazyLock::new(|| read(PUZZLES));
        match self {
            Self::Journey => &JOURNEY_RULES,
            Self::Puzzles => &PUZZLE_RULES,
        }
    }
}

fn read(list: &[BuiltIn]) -> Vec<Rules> {
    list.iter().map(|built_in| Setup::known(&built_in.level().into_options()).rules).collect()
}

impl LevelId {
    /// The built-in level that these rules are played on, even if they change its own.
    pub fn of(rules: &Rules) -> Option<Self> {
        let level = rules.level.as_deref()?;
        Series::Journey.levels().chain(Series::Puzzles.levels()).find(|id| id.level() == level)
    }

    /// Its place in the series, from 1.
    pub fn number(self) -> usize {
        self.index + 1
    }

    pub fn rules(self) -> &'static Rules {
        &self.series.rules()[self.index]
    }

    pub fn level(self) -> &'static Level {
        self.rules().level.as_deref().expect("the rules were made from a level")
    }

    pub fn setup(self) -> Setup {
        Setup::with_rules(self.rules().clone(), self.level().options.seed())
    }

    pub fn next(self) -> Option<Self> {
        self.series.levels().nth(self.index + 1)
    }

    pub fn chapter(self) -> Option<Chapter> {
        (self.series == Series::Journey).then_some(Chapter(self.index / LEVELS_IN_A_CHAPTER))
    }
}

impl Chapter {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..BUILT_IN.len() / LEVELS_IN_A_CHAPTER).map(Self)
    }

    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn world(self) -> World {
        World::ALL[self.0]
    }

    pub fn levels(self) -> impl Iterator<Item = LevelId> + Clone {
        Series::Journey.levels().skip(self.0 * LEVELS_IN_A_CHAPTER).take(LEVELS_IN_A_CHAPTER)
    }
}
