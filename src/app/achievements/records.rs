//! The stats that records show. Only unhelped runs make records, so these can claim skill.

use std::collections::HashSet;

use super::{Stat, Stats};
use crate::app::setup::daily::{Medal, medal};
use crate::app::setup::is_arena;
use crate::app::setup::journey::{Chapter, Series};
use crate::app::storage::{FINISH, Record, Storage};
use crate::engine::{MILESTONES, Pace, Preset, Rules, Serving};

/// The foods in one run that show that a preset or a twist has been played, not just opened.
const FOODS_TO_COUNT: u64 = 5;
/// The longest start of any preset.
const USUAL_LENGTH: usize = 5;
const SMALLEST_BOARD_TO_FILL: usize = 36;
const PRESETS: [Preset; 5] =
    [Preset::Neon, Preset::Grid, Preset::Pixel, Preset::Gentle, Preset::Arcade];

pub fn count(storage: &Storage, stats: &mut Stats) {
    let mut records = storage.records();
    records.retain(|record| is_plain(&record.rules));
    for record in &records {
        count_carried(record, stats);
        stats.raise(Stat::MostFoods, record.most_foods);
        count_length(&record.rules, record.rules.length as u64 + record.most_foods, stats);
        count_medals(record, stats);
        let is_open = record.rules.level.is_none();
        let is_large = record.rules.grid.area() >= SMALLEST_BOARD_TO_FILL;
        if is_open && is_large && record.rules.goal().is_none() && record.fewest_steps().is_some() {
            stats.raise(Stat::FilledBoard, 1);
        }
        let is_clean = record.times.fastest[FINISH].is_some_and(|time| time.marks.is_clean());
        let is_live = record.rules.pace == Pace::Live;
        if is_open && is_clean && is_live && record.rules.goal() >= Some(MILESTONES[0]) {
            stats.raise(Stat::CleanSpeedrun, 1);
        }
    }
    count_variety(&records, stats);
    count_levels(storage, stats);
    count_own_levels(storage, &records, stats);
}

/// Whether foods and lengths mean under these rules what they usually do. They do not in an arena,
/// or where a snake can eat what it has shed.
pub fn is_plain(rules: &Rules) -> bool {
    !(is_arena(rules) || rules.has_scraps())
}

/// Runs from before there were totals.
fn count_carried(record: &Record, stats: &mut Stats) {
    stats.add(Stat::Games, record.carried_attempts());
    stats.add(Stat::Foods, record.carried.foods);
    stats.add(Stat::Steps, record.carried.steps);
    stats.add(Stat::Milliseconds, record.carried.milliseconds);
}

pub fn count_length(rules: &Rules, length: u64, stats: &mut Stats) {
    let head_start = rules.length.saturating_sub(USUAL_LENGTH) as u64;
    stats.raise(Stat::Length, length);
    stats.raise(Stat::GrownLength, length.saturating_sub(head_start));
}

fn count_medals(record: &Record, stats: &mut Stats) {
    let won = record.day.and_then(|day| medal(day, record.best.score));
    let counts = [Stat::BronzeMedals, Stat::SilverMedals, Stat::GoldMedals];
    for (medal, stat) in Medal::ALL.into_iter().zip(counts) {
        stats.add(stat, (won >= Some(medal)).into());
    }
}

fn count_variety(records: &[&Record], stats: &mut Stats) {
    let played = || records.iter().filter(|it| it.most_foods >= FOODS_TO_COUNT).map(|it| &it.rules);
    let presets = PRESETS.iter().filter(|&&preset| played().any(|rules| rules.preset == preset));
    stats.raise(Stat::Presets, presets.count() as u64);
    let servings =
        Serving::ALL[1..].iter().filter(|&&it| played().any(|rules| rules.serving == it));
    stats.raise(Stat::Servings, servings.count() as u64);
    let twists = played().fold(0, |twists, rules| twists | rules.twists.bits());
    stats.raise(Stat::Twists, twists.count_ones().into());
}

fn count_levels(storage: &Storage, stats: &mut Stats) {
    for chapter in Chapter::all() {
        let completion = storage.completion(chapter.levels());
        stats.raise(Stat::of_chapter(chapter), completion.completed as u64);
        stats.add(Stat::Levels, completion.completed as u64);
        stats.add(Stat::JourneyStars, completion.stars as u64);
    }
    let puzzles = storage.completion(Series::Puzzles.levels());
    stats.raise(Stat::Puzzles, puzzles.completed as u64);
    stats.raise(Stat::PuzzlesInFewestSteps, puzzles.perfect as u64);
    stats.raise(Stat::PuzzleStars, puzzles.stars as u64);
}

fn count_own_levels(storage: &Storage, records: &[&Record], stats: &mut Stats) {
    let own: HashSet<String> = storage.drafts().iter().map(|(it, _)| it.level.code()).collect();
    let completed = records.iter().filter(|record| record.fewest_steps().is_some());
    let mut levels = completed.filter_map(|record| record.rules.level.as_ref());
    if !own.is_empty() && levels.any(|level| own.contains(&level.code())) {
        stats.raise(Stat::BeatOwnLevel, 1);
    }
}
