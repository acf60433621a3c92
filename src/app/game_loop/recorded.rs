//! A game whose turns come from a replay.

use std::rc::Rc;

use super::Source;
use crate::engine::{Game, Playback, Replay, Stepped, Turns};

/// Cloning one makes a bookmark to come back to.
#[derive(Clone)]
pub struct Recorded {
    pub replay: Rc<Replay>,
    playback: Playback,
}

impl Recorded {
    pub fn new(replay: Rc<Replay>) -> Self {
        Self { playback: Playback::new(&replay), replay }
    }

    /// Plays towards a step until `effort` is spent, and returns what is left of it.
    pub fn run_to(&mut self, step: u32, effort: usize) -> usize {
        self.playback.run_to(&self.replay, step, effort)
    }
}

impl Source for Recorded {
    fn game(&self) -> &Game {
        self.playback.game()
    }

    fn next_turns(&self) -> Turns {
        self.playback.next_turns(&self.replay)
    }

    fn is_at_end(&self) -> bool {
        self.playback.is_at_end(&self.replay)
    }

    fn step(&mut self) -> Stepped {
        self.playback.pulse(&self.replay)
    }
}
