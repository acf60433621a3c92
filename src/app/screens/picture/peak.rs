//! The moment of an arena's run at which the player was longest.

use std::rc::Rc;

use crate::app::game_loop::{FRAME_EFFORT, Recorded, Source};
use crate::app::render::Moment;
use crate::engine::{Game, Replay};

pub struct Peak {
    /// Runs on to the end.
    scout: Recorded,
    longest: Recorded,
}

impl Peak {
    pub fn new(replay: Rc<Replay>) -> Self {
        let start = Recorded::new(replay);
        Self { scout: start.clone(), longest: start }
    }

    /// Does a frame's work, and says whether the whole run has been seen.
    pub fn seek(&mut self) -> bool {
        let length = |at: &Recorded| at.game().board().snakes[0].length_on_board();
        let mut effort = 8 * FRAME_EFFORT;
        while effort > 0 && !self.scout.is_at_end() {
            effort = self.scout.run_to(self.scout.game().steps() + 1, effort);
            if length(&self.scout) > length(&self.longest) {
                self.longest = self.scout.clone();
            }
        }
        self.scout.is_at_end()
    }

    pub fn moment(&self) -> Moment<'_> {
        self.longest.moment(0.0)
    }

    /// The run's last position, once it has been seen.
    pub fn end(&self) -> &Game {
        self.scout.game()
    }
}
