//! A game that someone has sent, with a score or a time to beat.

use std::rc::Rc;

use crate::app::storage::{Gift, Marks, Received, Tally};
use crate::engine::options::excerpt;
use crate::engine::{Replay, Rules, query_pairs};

pub struct Challenge {
    /// The sender's name, if the link had one.
    pub by: Option<String>,
    /// What the link owned up to, such as a pause.
    pub marks: Marks,
    pub target: Target,
}

pub enum Target {
    Run(Rc<Replay>),
    /// All that a link could hold of a long run. Nothing proves it.
    Claim {
        rules: Box<Rules>,
        seed: u32,
        tally: Tally,
        helped: bool,
    },
}

impl Challenge {
    /// `link` need hold no more than the `by` and `marks` pairs.
    pub fn new(link: &str, target: Target) -> Self {
        let pairs = query_pairs(link);
        let value = |name| pairs.iter().rfind(|pair| pair.0 == name).map_or("", |pair| &pair.1);
        let by = Some(excerpt(value("by")).trim().to_owned()).filter(|name| !name.is_empty());
        Self { by, marks: Marks::parse(value("marks")), target }
    }

    /// One that was kept when it arrived. A bare level is none.
    pub fn kept(received: &Received) -> Option<Self> {
        let target = match &received.gift {
            Gift::Run(run) => Target::Run(run.clone().into()),
            &Gift::Claim(ref game, tally) => {
                let (rules, seed, helped) = (game.rules.clone().into(), game.seed, game.helped);
                Target::Claim { rules, seed, tally, helped }
            }
            Gift::Level(_) => return None,
        };
        let by = Some(received.by.clone()).filter(|name| !name.is_empty());
        Some(Self { by, marks: received.marks, target })
    }

    pub fn is_run(&self, replay: &Replay) -> bool {
        matches!(&self.target, Target::Run(run) if **run == *replay)
    }

    /// Whether a run is a try at it.
    pub fn is_tried_by(&self, replay: &Replay) -> bool {
        let (rules, seed) = match &self.target {
            Target::Run(run) => (&run.rules, run.seed),
            Target::Claim { rules, seed, .. } => (&**rules, *seed),
        };
        (rules, seed) == (&replay.rules, replay.seed)
    }

    /// Whether a run is played against it: as a race against its ghost, or else against its claim.
    pub fn is_taken_up_by(&self, replay: &Replay, ghost: Option<&Replay>) -> bool {
        self.is_tried_by(replay) && ghost.map_or(self.claim().is_some(), |ghost| self.is_run(ghost))
    }

    /// What there is to beat, where there is no run to race.
    pub fn claim(&self) -> Option<Tally> {
        match self.target {
            Target::Run(_) => None,
            Target::Claim { tally, .. } => Some(tally),
        }
    }
}
