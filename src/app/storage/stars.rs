//! How far the player has come in the levels, as their records show it.

use super::Storage;
use crate::app::setup::journey::{LevelId, Series};
use crate::engine::Rules;

/// What has been won in some levels.
#[derive(Clone, Copy, Default)]
pub struct Completion {
    pub levels: usize,
    pub completed: usize,
    /// Those with all three stars.
    pub perfect: usize,
    pub stars: usize,
}

impl Storage {
    pub fn fewest_steps(&self, rules: &Rules) -> Option<u32> {
        self.record(rules, None)?.fewest_steps()
    }

    /// The stars that are kept for a level, given its own rules.
    pub fn stars(&self, rules: &Rules) -> usize {
        let best = rules.level.as_ref().zip(self.fewest_steps(rules));
        best.map_or(0, |(level, steps)| level.stars_for(steps))
    }

    pub fn completion(&self, levels: impl Iterator<Item = LevelId>) -> Completion {
        let mut completion = Completion::default();
        for stars in levels.map(|id| self.stars(id.rules())) {
            completion.levels += 1;
            completion.completed += usize::from(stars > 0);
            completion.perfect += usize::from(stars == 3);
            completion.stars += stars;
        }
        completion
    }

    /// The series of the built-in level that was played last, to its end or not.
    pub fn latest_series(&self) -> Option<Series> {
        let ended = self.records().into_iter().map(|record| (record.played, &record.rules));
        let left = self.unfinished().into_iter().map(|run| (run.when, &run.setup.rules));
        let mut played: Vec<_> = ended.chain(left).collect();
        played.sort_by_key(|&(when, _)| when);
        played.into_iter().rev().find_map(|(_, rules)| Some(LevelId::of(rules)?.series))
    }

    /// Where the player has got to: the first open level after the completed one that they played
    /// last, so that a level that was skipped does not hold them back. Once all are complete, the
    /// first that lacks a star.
    pub fn level_to_play(&self, series: Series) -> Option<LevelId> {
        let stars = |id: &LevelId| self.stars(id.rules());
        let played = |id: &LevelId| self.record(id.rules(), None).map(|record| record.played);
        let last = series.levels().filter(|id| stars(id) > 0).max_by_key(played);
        let onward = series.levels().skip(last.map_or(0, LevelId::number));
        let open = onward.chain(series.levels()).find(|id| stars(id) == 0);
        open.or_else(|| series.levels().find(|id| stars(id) < 3))
    }
}
