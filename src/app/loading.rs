//! A saved run on its way back. A long one takes several frames, so that the page never freezes.

use super::clock::FRAME_EFFORT;
use super::context::Context;
use super::plan::Plan;
use super::play::Play;
use super::screen::Screen;
use super::storage::Saver;
use crate::engine::{Playback, Replay, Run};

pub struct Loading {
    plan: Box<Plan>,
    replay: Replay,
    saver: Saver,
    playback: Playback,
}

impl Loading {
    pub fn new((plan, replay, saver): (Box<Plan>, Replay, Saver)) -> Box<Self> {
        Box::new(Self { playback: Playback::new(&replay), plan, replay, saver })
    }

    pub fn percent(&self) -> u64 {
        u64::from(self.playback.game().steps()) * 100 / u64::from(self.replay.steps.max(1))
    }

    /// Does a frame's work, and gives the screen to show after it.
    pub fn advance(mut self: Box<Self>, cx: &mut Context) -> Screen {
        self.playback.run_to(&self.replay, self.replay.steps, 8 * FRAME_EFFORT);
        if !self.playback.is_at_end(&self.replay) {
            return Screen::Loading(self);
        }
        let run = Run::resume(self.replay, self.playback);
        Screen::Play(Play::resume(self.plan, run, self.saver, cx))
    }
}
