//! Achievements, the rewards that they earn, and lifetime figures.
//!
//! An achievement is a target for one [`Stat`]. Stats only rise, and are worked out from what is
//! stored, so achievements merge as storage does and nothing has to be unlocked.
//!
//! To add one, add a line to `list.rs`. If it needs a new stat, count that in `runs.rs`, read it
//! from the records in `records.rs`, or [`note`] it from a screen.

mod figures;
mod list;
mod records;
mod runs;
mod stat;

pub use figures::Figure;
pub use list::{ALL, FOODS_TO_WATCH};
pub use runs::{Ended, count_run};
pub use stat::{Stat, Stats};

use super::render::{FoodStyle, SnakeStyle, World};
use super::setup::journey::Chapter;
use super::storage::{Numbers, Storage};
use crate::engine::{Lang, Text, text};

/// How far down the list [`Stats::next`] looks, so that one goal never blocks the way.
const NEXT_CHOICES: usize = 4;

pub struct Achievement {
    pub name: Text,
    /// What to do, in one line.
    pub goal: Text,
    stat: Stat,
    pub target: u64,
    pub reward: Option<Reward>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Snake(SnakeStyle),
    Food(FoodStyle),
    World(World),
}

impl Achievement {
    /// The goal as it is told to a player who has yet to meet it, with the games that count.
    pub fn task(&self, lang: Lang) -> String {
        let text = match self.stat.leaves_out_arena() {
            true => text!("{0}, outside the arena", "{0}，大乱斗不算"),
            false => text!("{0}", "{0}"),
        };
        text.fill(lang, &[&self.goal.get(lang)])
    }

    /// The one that a chapter's end earns.
    pub(in crate::app) fn for_chapter(chapter: Chapter) -> &'static Self {
        let found = ALL.iter().find(|it| it.stat == Stat::of_chapter(chapter));
        found.expect("each chapter has an achievement")
    }

    /// The chapter whose end earns it.
    pub(in crate::app) fn chapter(&self) -> Option<Chapter> {
        Chapter::all().find(|&chapter| self.stat == Stat::of_chapter(chapter))
    }
}

impl Reward {
    /// Nothing for one that is there from the start.
    pub fn earned_by(self) -> Option<&'static Achievement> {
        ALL.iter().find(|achievement| achievement.reward == Some(self))
    }

    pub fn title(self) -> Text {
        match self {
            Self::Snake(snake) => snake.title(),
            Self::Food(food) => food.title(),
            Self::World(world) => world.title(),
        }
    }
}

impl Stats {
    /// How far the player has come, and how far there is to go in all.
    pub fn progress(&self, achievement: &Achievement) -> (u64, u64) {
        (self.get(achievement.stat).min(achievement.target), achievement.target)
    }

    pub fn has_earned(&self, achievement: &Achievement) -> bool {
        self.get(achievement.stat) >= achievement.target
    }

    pub fn is_unlocked(&self, reward: Reward) -> bool {
        reward.earned_by().is_none_or(|achievement| self.has_earned(achievement))
    }

    /// Of the first few that are still to be earned, the nearest.
    pub fn next(&self) -> Option<&'static Achievement> {
        let open = ALL.iter().filter(|achievement| !self.has_earned(achievement));
        open.take(NEXT_CHOICES).min_by_key(|it| 100 - 100 * self.get(it.stat) / it.target)
    }
}

/// Makes a change to what is stored, and gives the achievements that it has earned.
pub fn earned_by(
    storage: &mut Storage,
    change: impl FnOnce(&mut Storage),
) -> Vec<&'static Achievement> {
    let before = Stats::of(storage);
    change(storage);
    let after = Stats::of(storage);
    let earned: Vec<_> =
        ALL.iter().filter(|it| after.has_earned(it) && !before.has_earned(it)).collect();
    if !earned.is_empty() {
        keep(storage);
    }
    earned
}

/// Notes something that is done once, such as [`Stat::Shared`].
pub fn note(storage: &mut Storage, stat: Stat) -> Vec<&'static Achievement> {
    if storage.peaks().get(stat as u32) > 0 {
        return Vec::new();
    }
    let mut peaks = Numbers::default();
    peaks.raise(stat as u32, 1);
    earned_by(storage, |storage| storage.raise_peaks(peaks))
}

/// Stores the stats as they stand, so that deleting a record takes nothing back.
pub fn keep(storage: &mut Storage) {
    storage.raise_peaks(Stats::of(storage).0);
}
