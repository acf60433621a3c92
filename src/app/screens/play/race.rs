//! A race against an earlier run, whose ghost is played in step with this one.

use std::rc::Rc;

use crate::app::game_loop::{FRAME_EFFORT, Recorded, Source};
use crate::app::render::Moment;
use crate::app::storage::Tally;
use crate::engine::{Game, Replay};

pub struct Race {
    ghost: Recorded,
    /// The same run, played ahead to learn how it ends.
    scout: Recorded,
    /// The time in the player's run. The two keep pace by time, since their ticks can differ.
    time: f64,
}

impl Race {
    pub fn new(replay: Rc<Replay>) -> Self {
        let ghost = Recorded::new(replay);
        Self { scout: ghost.clone(), ghost, time: 0.0 }
    }

    /// The other run as it ended. A very long one is known only after some frames.
    pub fn to_beat(&self) -> Option<Tally> {
        self.scout.is_at_end().then(|| Tally::of(self.scout.game()))
    }

    /// Whether the ghost has reached its goal by now. Points then no longer say who leads.
    pub fn has_ghost_finished(&self) -> bool {
        Tally::of(self.ghost.game()).is_finished
    }

    /// How many points a run is ahead of the ghost at this moment.
    pub fn lead(&self, mine: &Game) -> i64 {
        mine.score() as i64 - self.ghost.game().score() as i64
    }

    pub fn needs_frames(&self) -> bool {
        self.is_ghost_late() || self.to_beat().is_none()
    }

    /// Does a frame's work: brings the ghost up to `time`, and the scout nearer to the end.
    pub fn follow(&mut self, time: f64) {
        self.time = time;
        let mut effort = FRAME_EFFORT;
        while effort > 0 && self.is_ghost_late() {
            let stepped = self.ghost.step();
            effort = effort.saturating_sub(self.ghost.effort(stepped));
        }
        self.scout.run_to(u32::MAX, FRAME_EFFORT);
    }

    /// Takes the ghost back to its start, from where it catches up with the player again.
    pub fn rewind(&mut self) {
        self.ghost = Recorded::new(self.ghost.replay.clone());
    }

    pub fn ghost(&self) -> Moment<'_> {
        self.ghost.moment(self.ticks_late().clamp(0.0, 1.0) as f32)
    }

    fn ticks_late(&self) -> f64 {
        let game = self.ghost.game();
        (self.time - game.elapsed() as f64) / f64::from(game.pulse_ms())
    }

    fn is_ghost_late(&self) -> bool {
        self.ticks_late() >= 1.0 && !self.ghost.is_at_end()
    }
}
