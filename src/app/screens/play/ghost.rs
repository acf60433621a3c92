//! An earlier run, played in step with this one.

use std::rc::Rc;

use crate::app::game_loop::{FRAME_EFFORT, Recorded, Source};
use crate::app::render::Moment;
use crate::engine::{Game, Replay};

pub struct Ghost {
    run: Recorded,
    /// The time in the player's run. The two keep pace by time, since their ticks can differ.
    time: f64,
}

impl Ghost {
    pub fn new(replay: Rc<Replay>) -> Self {
        Self { run: Recorded::new(replay), time: 0.0 }
    }

    pub fn game(&self) -> &Game {
        self.run.game()
    }

    fn ticks_behind(&self) -> f64 {
        (self.time - self.game().elapsed() as f64) / f64::from(self.game().tick())
    }

    pub fn is_behind(&self) -> bool {
        self.ticks_behind() >= 1.0 && !self.run.is_at_end()
    }

    pub fn follow(&mut self, time: f64) {
        self.time = time;
        let mut effort = FRAME_EFFORT;
        while effort > 0 && self.is_behind() {
            effort = self.run.run_to(self.game().steps() + 1, effort);
        }
    }

    pub fn moment(&self) -> Moment<'_> {
        self.run.moment(self.ticks_behind().clamp(0.0, 1.0) as f32)
    }
}
