//! An earlier run, played in step with this one.

use std::rc::Rc;

use crate::app::clock::FRAME_EFFORT;
use crate::app::render::Moment;
use crate::engine::{Game, Playback, Replay};

pub struct Ghost {
    replay: Rc<Replay>,
    playback: Playback,
    /// The time in the player's run. The two keep pace by time, since their ticks can differ.
    time: f64,
}

impl Ghost {
    pub fn new(ghost: Rc<Replay>) -> Box<Self> {
        Box::new(Self { playback: Playback::new(&ghost), replay: ghost, time: 0.0 })
    }

    pub fn game(&self) -> &Game {
        self.playback.game()
    }

    fn ticks_behind(&self) -> f64 {
        (self.time - self.game().elapsed() as f64) / f64::from(self.game().tick())
    }

    pub fn is_behind(&self) -> bool {
        self.ticks_behind() >= 1.0 && !self.playback.is_at_end(&self.replay)
    }

    pub fn follow(&mut self, time: f64) {
        self.time = time;
        let mut effort = FRAME_EFFORT;
        while effort > 0 && self.is_behind() {
            effort = self.playback.run_to(&self.replay, self.game().steps() + 1, effort);
        }
    }

    pub fn moment(&self) -> Moment<'_> {
        let is_moving = !self.playback.is_at_end(&self.replay);
        Moment {
            game: self.game(),
            next: self.game().plan(self.playback.next_turns(&self.replay)),
            progress: if is_moving { self.ticks_behind().clamp(0.0, 1.0) as f32 } else { 0.0 },
        }
    }
}
