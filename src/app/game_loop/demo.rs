//! A board on which the autopilot plays one game after another, for show.

use super::{GameLoop, Live, Source};
use crate::app::render::Scene;
use crate::app::shell::Context;
use crate::engine::{Rules, Run};
use crate::pilot::Skill;

pub struct Demo(GameLoop<Live>);

impl Demo {
    pub fn new(rules: &Rules, cx: &mut Context) -> Self {
        let mut run = Run::new(rules, cx.fresh_seed());
        run.mark_helped();
        Self(GameLoop::new(Live::new(run, &[Some(Skill::Best)]), cx))
    }

    pub fn run(&self) -> &Run {
        &self.0.source.run
    }

    pub fn rules(&self) -> &Rules {
        self.0.source.game().rules()
    }

    pub fn frame(&mut self, cx: &mut Context) {
        self.0.begin_frame(cx.now, 1.0);
        while self.0.step().is_some() {}
        if self.0.is_still(cx.now) {
            *self = Self::new(self.rules(), cx);
        }
    }

    pub fn scene(&self, cx: &Context) -> Scene<'_> {
        self.0.scene(cx)
    }
}
