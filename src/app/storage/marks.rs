//! What sets a run apart from a clean one. A marked run never takes a best time from a clean one.

use std::fmt;

use crate::app::setup::Setup;
use crate::engine::plain;

const PAUSED: &str = "paused";
const KNOWN: &str = "known";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Marks {
    /// It was paused, and then played on.
    pub was_paused: bool,
    /// Its food could be known in advance.
    pub knew_food: bool,
}

impl Marks {
    /// A day's seed and a level's own are the same for everyone, so they give no edge.
    pub fn new(setup: &Setup, was_paused: bool) -> Self {
        let level_seed = setup.rules.level.as_ref().and_then(|level| level.options.seed());
        let knew_food = setup.seed.is_some() && setup.day.is_none() && setup.seed != level_seed;
        Self { was_paused, knew_food }
    }

    pub fn is_clean(self) -> bool {
        self == Self::default()
    }

    /// Reads them as a link gives them, such as `paused,known`.
    pub fn parse(text: &str) -> Self {
        let text = plain(text);
        Self { was_paused: text.contains(PAUSED), knew_food: text.contains(KNOWN) }
    }

    /// As an optional value in a code.
    pub(super) fn to_number(self) -> Option<u64> {
        (!self.is_clean()).then(|| u64::from(self.was_paused) | u64::from(self.knew_food) << 1)
    }

    pub(super) fn from_number(number: Option<u64>) -> Self {
        let bits = number.unwrap_or(0);
        Self { was_paused: bits & 1 != 0, knew_food: bits & 2 != 0 }
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names = [self.was_paused.then_some(PAUSED), self.knew_food.then_some(KNOWN)];
        f.write_str(&names.into_iter().flatten().collect::<Vec<_>>().join(","))
    }
}
