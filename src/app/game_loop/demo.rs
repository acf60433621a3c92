//! A board on which the computer plays one game after another, for show.

use super::{GameLoop, Live, Source};
use crate::app::render::Scene;
use crate::app::shell::Context;
use crate::engine::{Rules, Run};
use crate::pilot::Skill;

/// A small board starts again after this many foods, before it gets crowded.
const FOODS_IN_A_MINIATURE: u32 = 7;
/// Where nothing may move, a small board shows its game this far in, with something to see.
const STEPS_BEFORE_A_STILL: usize = 24;

pub struct Demo {
    player: GameLoop<Live>,
    is_miniature: bool,
}

impl Demo {
    /// The autopilot at its best, in games that go to their end.
    pub fn new(rules: &Rules, cx: &mut Context) -> Self {
        Self::start(rules, false, cx)
    }

    /// Short games for a small preview. The snake goes straight for its food, as a person would.
    pub fn miniature(rules: &Rules, cx: &mut Context) -> Self {
        Self::start(rules, true, cx)
    }

    fn start(rules: &Rules, is_miniature: bool, cx: &mut Context) -> Self {
        let mut run = Run::new(rules, cx.fresh_seed());
        run.mark_helped();
        let mut live =
            Live::new(run, &[Some(if is_miniature { Skill::Fair } else { Skill::Best })]);
        if is_miniature && cx.device.prefers_stillness {
            (0..STEPS_BEFORE_A_STILL).for_each(|_| _ = live.step());
        }
        Self { player: GameLoop::new(live, cx), is_miniature }
    }

    pub fn run(&self) -> &Run {
        &self.player.source.run
    }

    pub fn rules(&self) -> &Rules {
        self.run().game().rules()
    }

    pub fn frame(&mut self, cx: &mut Context) {
        if !cx.animates() {
            return;
        }
        self.player.begin_frame(cx.now, 1.0);
        while self.player.step().is_some() {}
        let is_full = self.is_miniature && self.run().game().board().eaten > FOODS_IN_A_MINIATURE;
        if is_full || self.player.source.is_stalled() || self.player.is_still(cx.now) {
            *self = Self::start(self.rules(), self.is_miniature, cx);
        }
    }

    pub fn scene(&self, cx: &Context) -> Scene<'_> {
        self.player.scene(cx)
    }
}
