//! A stretch of a replay, as moments at even times.

use std::rc::Rc;

use crate::app::game_loop::{Recorded, Source, WAITING_EFFORT};
use crate::app::render::{ENDING_MS, Moment};
use crate::engine::{Game, Replay};

/// The time between two frames of a clip.
pub const FRAME_MS: u32 = 40;
/// More steps than the longest clip holds at the quickest tick.
const LOOK_BACK: u32 = 400;

pub struct Reel {
    shown: Recorded,
    /// Runs on to the last step, to learn its time: ticks can change during a run.
    scout: Option<Recorded>,
    last_step: u32,
    length_ms: u32,
    /// The run's times at the first frame, at the present one and at the last, in milliseconds.
    start: u64,
    time: u64,
    end: u64,
}

impl Reel {
    /// The stretch ends at `last_step`. If that ends the run, the crash or the win is part of it.
    pub fn new(replay: Rc<Replay>, last_step: u32, length_ms: u32) -> Self {
        let last_step = last_step.min(replay.steps);
        Self {
            shown: Recorded::new(replay),
            scout: None,
            last_step,
            length_ms,
            start: 0,
            time: 0,
            end: 0,
        }
    }

    /// Does a frame's work towards the first moment, and says whether it is there.
    pub fn seek(&mut self) -> bool {
        let effort = self.shown.run_to(self.last_step.saturating_sub(LOOK_BACK), WAITING_EFFORT);
        if effort == 0 {
            return false;
        }
        let scout = self.scout.get_or_insert_with(|| self.shown.clone());
        if scout.run_to(self.last_step, effort) == 0 {
            return false;
        }
        let ending = if scout.game().outcome().is_some() { ENDING_MS as u64 } else { 0 };
        let length = u64::from(self.length_ms.saturating_sub(FRAME_MS));
        // Near the start of a run, a clip takes what it lacks from after its last step.
        self.end = (scout.game().elapsed() + ending).max(length);
        self.start = (self.end - length).max(self.shown.game().elapsed());
        self.go_to(self.start);
        true
    }

    /// Moves on by a frame, unless this was the last.
    pub fn advance(&mut self) -> bool {
        let ending = if self.game().outcome().is_some() { ENDING_MS } else { 0.0 };
        let is_over = self.shown.is_at_end() && self.moment().1 >= ending;
        let goes_on = self.time < self.end && !is_over;
        if goes_on {
            self.go_to(self.time + u64::from(FRAME_MS));
        }
        goes_on
    }

    fn go_to(&mut self, time: u64) {
        self.time = time;
        while !self.shown.is_at_end()
            && self.game().elapsed() + u64::from(self.game().pulse_ms()) <= time
        {
            self.shown.step();
        }
    }

    pub fn game(&self) -> &Game {
        self.shown.game()
    }

    /// The present moment, and the milliseconds since the run ended.
    pub fn moment(&self) -> (Moment<'_>, f32) {
        let past_step = (self.time - self.game().elapsed()) as f32;
        let since_end = if self.shown.is_at_end() { past_step } else { 0.0 };
        (self.shown.moment(past_step / self.game().pulse_ms() as f32), since_end)
    }

    pub fn percent_done(&self) -> u64 {
        (100 * (self.time - self.start) / (self.end - self.start).max(1)).min(100)
    }
}
