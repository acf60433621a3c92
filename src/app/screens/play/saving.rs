//! When a run is saved, and when it is counted.

use std::cmp::Ordering;
use std::mem::take;

use super::{Phase, Play};
use crate::app::achievements::{Ended, FOODS_TO_WATCH, Stat, count_run, earned_by, note};
use crate::app::screen::Screen;
use crate::app::setup::journey::LevelId;
use crate::app::shell::Context;
use crate::engine::{Run, text};

/// The autopilot can eat on every frame, and fill the store with one run.
const PILOT_SAVE_MS: f64 = 1000.0;
/// Where snakes turn into food, some snake eats on nearly every step.
const MATCH_SAVE_MS: f64 = 2000.0;
const PILOT_SAVE_LETTERS: usize = 100_000;

impl Play {
    /// Saves the run so that it comes back by itself.
    pub fn save(&mut self, cx: &mut Context) {
        self.write(self.is_only_watched(), cx);
    }

    pub fn save_after_meal(&mut self, cx: &mut Context) {
        let is_watched = self.is_piloted() && !self.setup.is_arena();
        if is_watched && self.game().board().eaten >= FOODS_TO_WATCH {
            self.earned.extend(note(&mut cx.storage, Stat::WatchedAutopilot));
        }
        let interval = match self.setup.rules.has_scraps() || self.setup.is_arena() {
            true => MATCH_SAVE_MS,
            false if self.is_piloted() => PILOT_SAVE_MS,
            false => 0.0,
        };
        if cx.now >= self.saved_at + interval {
            self.save(cx);
        }
    }

    /// Puts the run away for later, in the player's hands. One that was only watched is dropped,
    /// and a crash that has not been undone stands.
    pub fn park(&mut self, cx: &mut Context) {
        if self.is_only_watched() || self.has_crash_to_undo() {
            cx.storage.discard_run(take(&mut self.saver));
        } else {
            if self.is_piloted() {
                self.setup.drivers[0] = None;
            }
            self.write(true, cx);
        }
    }

    /// Counts today for the streak, if a person is setting out on its game.
    pub fn count_day(&mut self, cx: &mut Context) {
        let today = cx.today();
        let is_new = self.setup.day == Some(today) && !cx.storage.day_counts(today);
        if is_new && !self.is_only_watched() {
            self.earned.extend(earned_by(&mut cx.storage, |storage| storage.mark_day(today)));
        }
    }

    /// Ends the run for good, and counts it towards its record.
    pub fn file(&mut self, cx: &mut Context) {
        let saver = take(&mut self.saver);
        if self.setup.is_trial {
            self.count_trial(cx);
        } else if self.is_only_watched() || self.game().steps() == 0 {
            cx.storage.discard_run(saver);
        } else {
            let (setup, run) = (&self.setup, self.run());
            let result = self.standing(cx).filter(|_| self.race.is_some());
            let has_won_race = self.is_over() && result.is_some_and(Ordering::is_gt);
            let (totals, peaks) = count_run(Ended { setup, run, has_won_race });
            let earned = earned_by(&mut cx.storage, |storage| {
                if storage.end_run(saver, setup, run, self.counts(), &totals) {
                    storage.raise_peaks(peaks);
                }
            });
            self.earned.extend(earned);
        }
        self.refresh(cx);
    }

    /// A try from the editor makes no record, but it can show that a level can be won.
    fn count_trial(&mut self, cx: &mut Context) {
        if self.game().met_goal() {
            cx.trial_wins.push(self.run().replay().clone());
        }
        let is_own_work = LevelId::of(&self.setup.rules).is_none() && !self.run().replay().helped;
        if is_own_work && self.game().met_goal() {
            self.earned.extend(note(&mut cx.storage, Stat::BeatOwnLevel));
        }
    }

    fn is_only_watched(&self) -> bool {
        self.setup.people() == 0 && !self.has_changed_hands
    }

    fn write(&mut self, is_parked: bool, cx: &mut Context) {
        self.saved_at = cx.now;
        let is_too_long =
            self.is_piloted() && self.run().replay().turns().len() > PILOT_SAVE_LETTERS;
        if is_too_long && self.phase == Phase::Paused && !self.is_only_watched() {
            cx.tell(text!(
                "This run is too long to save while the autopilot steers. Take over to save it.",
                "这一局太长，自动驾驶时无法保存。自己接手后即可保存。"
            ));
        }
        if self.setup.is_trial || is_too_long {
            return;
        }
        let sequel = self.sequel(cx);
        let is_mid_run = self.game().steps() > 0 && !self.is_over();
        if let Some(run) = sequel.as_ref().or(is_mid_run.then_some(&self.player.source.run)) {
            self.saver.rewind(run.replay());
            cx.storage.save_run(&mut self.saver, &self.setup, run, is_parked);
        }
    }

    /// What a reload brings back in place of a run that is over or has yet to begin: a match's
    /// next round, or the step before a crash that can be undone.
    fn sequel(&self, cx: &mut Context) -> Option<Run> {
        let is_mid_match =
            self.setup.wins.iter().any(|&wins| wins > 0) && self.setup.champion().is_none();
        if is_mid_match && (self.is_over() || self.game().steps() == 0) {
            return Some(self.next_run(cx));
        }
        let mut run = self.has_crash_to_undo().then(|| self.run().clone())?;
        run.undo();
        Some(run).filter(|run| run.game().steps() > 0)
    }
}
