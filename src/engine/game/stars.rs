//! The stars that a run earns on a level.

use crate::engine::{Game, Level, Rules};

impl Rules {
    /// Whether these are a level's own rules, with nothing changed but their look. Only then do its
    /// star limits apply, and only then is the record the level's.
    pub fn follows_level(&self) -> bool {
        let own_rules = |level: &Level| level.clone().into_options().rules().ok();
        let own = self.level.as_deref().and_then(own_rules);
        own.is_some_and(|own| own.identity() == self.identity())
    }
}

impl Game {
    /// One to three once a level has been completed under its own rules, and otherwise none.
    pub fn stars(&self) -> usize {
        let is_completed = self.met_goal() && self.rules.follows_level();
        let completed = self.rules.level.as_deref().filter(|_| is_completed);
        completed.map_or(0, |level| level.stars_for(self.steps()))
    }
}
