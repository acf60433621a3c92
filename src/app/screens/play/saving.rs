//! When a run is saved, and when it is counted.

use std::mem::take;

use super::{Phase, Play};
use crate::app::screen::Screen;
use crate::app::shell::Context;
use crate::engine::text;

/// The autopilot can eat on every frame, and fill the store with one run.
const PILOT_SAVE_MS: f64 = 1000.0;
const PILOT_SAVE_LETTERS: usize = 100_000;

impl Play {
    /// Saves the run so that it comes back by itself.
    pub fn save(&mut self, cx: &mut Context) {
        self.write(self.is_only_watched(), cx);
    }

    pub fn save_after_meal(&mut self, cx: &mut Context) {
        if !self.is_piloted() || cx.now >= self.saved_at + PILOT_SAVE_MS {
            self.save(cx);
        }
    }

    /// Puts the run away for later, in the player's hands. One that was only watched is dropped.
    pub fn park(&mut self, cx: &mut Context) {
        if self.is_only_watched() {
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
        if self.setup.day == Some(cx.today()) && !self.is_only_watched() {
            cx.storage.mark_day(cx.today());
        }
    }

    /// Ends the run for good, and counts it towards its record.
    pub fn file(&mut self, cx: &mut Context) {
        let saver = take(&mut self.saver);
        if self.is_only_watched() || self.setup.is_trial || self.game().steps() == 0 {
            cx.storage.discard_run(saver);
        } else {
            cx.storage.end_run(saver, &self.setup, self.run(), self.counts(), &Default::default());
        }
        self.refresh(cx);
    }

    fn is_only_watched(&self) -> bool {
        self.setup.people() == 0 && !self.has_changed_hands
    }

    fn write(&mut self, is_parked: bool, cx: &mut Context) {
        self.saved_at = cx.now;
        let is_mid_match =
            self.setup.wins.iter().any(|&wins| wins > 0) && self.setup.champion().is_none();
        let is_mid_run = self.game().steps() > 0 && !self.is_over();
        let is_too_long =
            self.is_piloted() && self.run().replay().turns().len() > PILOT_SAVE_LETTERS;
        if is_too_long && self.phase == Phase::Paused && !self.is_only_watched() {
            cx.tell(text!(
                "This run is too long to save while the autopilot steers. Take over to save it.",
                "这一局太长，自动驾驶时无法保存。自己接手后即可保存。"
            ));
        }
        if self.setup.is_trial || is_too_long || !(is_mid_run || is_mid_match) {
            return;
        }
        let next_round = self.is_over().then(|| self.next_run(cx));
        let run = next_round.as_ref().unwrap_or(&self.player.source.run);
        cx.storage.save_run(&mut self.saver, &self.setup, run, is_parked);
    }
}
