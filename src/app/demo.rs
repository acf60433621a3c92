//! The board behind the start page, where the autopilot plays the chosen rules.

use super::clock::Clock;
use super::context::Context;
use super::render::{ENDING_MS, Moment, Scene};
use crate::engine::{Dir, Rules, Run};
use crate::pilot::{Pilot, Skill};

/// It rests when nobody has touched anything for this long.
const ATTENTION_MS: f64 = 60_000.0;

pub struct Demo {
    pub run: Run,
    pilot: Pilot,
    choice: Option<Dir>,
    clock: Clock,
    take: u32,
}

impl Demo {
    pub fn new(rules: &Rules, cx: &mut Context) -> Box<Self> {
        let mut run = Run::new(rules, cx.fresh_seed());
        run.mark_helped();
        let (pilot, clock) = (Pilot::new(Skill::Best), Clock::default());
        let mut demo = Box::new(Self { run, pilot, choice: None, clock, take: cx.serial() });
        demo.clock.start(cx.now);
        demo.think();
        demo
    }

    fn think(&mut self) {
        let game = self.run.game();
        self.choice = game.outcome().is_none().then(|| self.pilot.choose(&game.sight(), 0));
    }

    pub fn needs_frames(cx: &Context, last_input: f64) -> bool {
        !cx.device.prefers_stillness && cx.now < last_input + ATTENTION_MS
    }

    pub fn frame(&mut self, cx: &mut Context) {
        self.clock.run(cx.now, 1.0);
        while self.choice.is_some() && self.clock.take(self.run.game().tick(), 0.0) {
            self.run.go(self.choice);
            self.think();
        }
        if self.choice.is_none() && self.clock.into_tick > f64::from(ENDING_MS) {
            *self = *Self::new(self.run.game().rules(), cx);
        }
    }

    pub fn scene<'a>(&'a self, cx: &Context) -> Scene<'a> {
        let game = self.run.game();
        let next = game.plan([self.choice, None, None, None]);
        let (progress, since_end) = match self.choice {
            Some(_) => (self.clock.progress(game.tick()), 0.0),
            None => (0.0, self.clock.into_tick as f32),
        };
        Scene { since_end, ..cx.scene(Moment { game, next, progress }, self.take) }
    }
}
