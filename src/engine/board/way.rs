//! The one rule of movement: where a step from a cell leads, and what it meets there.
//!
//! The step, the placing of new things, the floor survey and the pilot all ask here. Bodies are no
//! part of the answer, since whether one is in the way depends on when the step is taken.

use crate::engine::item::{Cause, EDGE, Item};
use crate::engine::{Board, Cell, Dir};

/// One step of a head.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Way {
    pub from: Cell,
    /// The direction taken, which a twist can make differ from the one asked for.
    pub dir: Dir,
    /// The cell that the head goes into. At the edge, that is the cell it is on.
    pub entered: Cell,
    /// Where the head ends up: `entered`, unless that is one end of a jump.
    pub landing: Cell,
    /// The item that the head runs into.
    pub meets: Option<&'static Item>,
    /// Whether the head pushes that item on by a cell.
    pub pushes: bool,
    /// What stops the head before it gets in, such as the edge.
    pub barrier: Option<&'static Cause>,
}

impl Way {
    /// What the step dies of, bodies aside.
    #[inline]
    pub fn crash(&self) -> Option<&'static Cause> {
        self.barrier.or_else(|| self.meets?.kills())
    }
}

/// A twist's change to the rule of movement. It sees only the board, so what it depends on must lie
/// there, as an item or a mark, where the player can see it too.
#[derive(Clone, Copy)]
pub(super) struct MovementRule {
    stage: Stage,
    /// Gets the step as the rules before this one have left it.
    apply: fn(&Board, Way) -> Way,
}

/// The part of a step that a rule changes. Rules are applied in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// The direction in which the head sets off.
    Leave,
    /// The cell that it is sent to. Only these rules count in deciding which cells can be reached,
    /// so what they depend on must be there to stay.
    Cross,
    /// What happens to it there.
    Arrive,
}

impl Board {
    pub(crate) fn add_movement_rule(&mut self, stage: Stage, apply: fn(&Self, Way) -> Way) {
        let index = self.movement_rules.partition_point(|rule| rule.stage <= stage);
        self.movement_rules.insert(index, MovementRule { stage, apply });
    }

    /// The step from a cell in a direction, under all the rules of this game.
    #[inline(always)]
    pub fn way(&self, from: Cell, dir: Dir) -> Way {
        self.way_under(from, dir, |_| true)
    }

    /// Where a head on `from` ends up after a step, unless a barrier stops it.
    pub fn next(&self, from: Cell, dir: Dir) -> Option<Cell> {
        let way = self.way(from, dir);
        way.barrier.is_none().then_some(way.landing)
    }

    /// The step without what may soon be gone: a forced direction, or any barrier but the edge.
    #[inline(always)]
    pub(crate) fn open_way(&self, from: Cell, dir: Dir) -> Way {
        self.way_under(from, dir, |rule| rule.stage == Stage::Cross)
    }

    /// The step as it will still be once the food is eaten, unless it is blocked.
    #[inline(always)]
    pub(super) fn lasting_way(&self, from: Cell, dir: Dir) -> Option<Way> {
        let mut way = self.open_way(from, dir);
        if way.landing != way.entered && self.has_food(way.entered) {
            way.landing = way.entered;
        }
        (way.barrier.is_none() && !self.is_blocked(way.entered)).then_some(way)
    }

    /// The step before any twist has changed it.
    #[inline(always)]
    pub(crate) fn plain_way(&self, from: Cell, dir: Dir) -> Way {
        self.way_into(from, dir, self.grid.neighbour(from, dir))
    }

    /// A step that is sent into `cell`, or over the edge if there is none.
    #[inline]
    pub(crate) fn way_into(&self, from: Cell, dir: Dir, cell: Option<Cell>) -> Way {
        let Some(entered) = cell else {
            let barrier = Some(&EDGE);
            return Way {
                from,
                dir,
                entered: from,
                landing: from,
                meets: None,
                pushes: false,
                barrier,
            };
        };
        let landing = self.link(entered).unwrap_or(entered);
        Way { from, dir, entered, landing, meets: self.item(entered), pushes: false, barrier: None }
    }

    /// The step under those of the twists' rules that `counts` accepts.
    #[inline(always)]
    fn way_under(&self, from: Cell, dir: Dir, counts: impl Fn(&MovementRule) -> bool) -> Way {
        // Set apart so that the usual case compiles to a few instructions.
        if self.movement_rules.is_empty() {
            return self.plain_way(from, dir);
        }
        let rules = self.movement_rules.iter().filter(|rule| counts(rule));
        rules.fold(self.plain_way(from, dir), |way, rule| (rule.apply)(self, way))
    }
}
