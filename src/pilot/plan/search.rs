//! The search for a plan: a route to food with an escape after it, or else a way to wait.

use std::collections::HashSet;

use super::pockets::cells_in_pockets;
use super::walk::{Step, Walk};
use super::{GIVES_UP_AFTER, Plan};
use crate::engine::item::Role;
use crate::engine::{Cell, Dice, Rehearsal, Roll, SAFE_STEPS, Sight};
use crate::pilot::chart::Chart;
use crate::pilot::memory::Memory;

/// The effort after which a search ends, on any but a small board.
const MOST_EFFORT: usize = 60_000;
/// The pilot grows a little bolder each time that it has gone this many steps unfed, or fewer on
/// a small board.
const WAIT_STEPS: usize = 25;
/// For how many steps a cell, before it gives up, the pilot takes routes with no safe escape.
const STARVES_FOR: usize = 4;
/// From this boldness on, an escape may lead over another food.
const FASTS_UNTIL: usize = 20;
/// How often a walk is mended before another is tried in its place.
const FEW_RETRIES: usize = 2;
/// How many more escapes are sought, in case the first is blocked.
const OTHER_ESCAPES: usize = 3;
/// How often a route is aimed afresh at a food that has moved.
const MOST_LEGS: usize = 8;

pub(super) struct Search<'a> {
    start: Walk,
    memory: &'a Memory,
    /// The pilot's own dice, which depend on nothing but the number of the step.
    roll: Roll,
    boldness: usize,
    /// Whether a meal may bring an obstacle, so that none should be eaten in passing.
    is_wary: bool,
    budget: usize,
    pub effort: usize,
}

impl<'a> Search<'a> {
    pub(super) fn new(sight: &Sight, memory: &'a Memory) -> Self {
        let mut items = sight.rules().twists.specs().flat_map(|(_, spec)| spec.items);
        Self {
            is_wary: items.any(|item| matches!(item.role, Role::Solid(_) | Role::Trap)),
            start: Walk::new(Rehearsal::new(sight, memory.hidden(sight.board()))),
            memory,
            roll: Dice::new(0, 0).roll(sight.board().step),
            boldness: memory.hunger(sight) / (sight.grid().area() / 10).clamp(1, WAIT_STEPS),
            budget: MOST_EFFORT.min(2 * sight.grid().area().pow(2)),
            effort: sight.grid().area() / 8,
        }
    }

    /// `kept` is what is left of the last plan.
    pub(super) fn plan(&mut self, kept: &[Step]) -> Plan {
        self.feed().unwrap_or_else(|| self.wait(kept))
    }

    /// Tries the shortest route, and then, the hungrier it is, more that dawdle first.
    fn feed(&mut self) -> Option<Plan> {
        let length = self.start.snake().length();
        for attempt in 0..=self.boldness {
            // The greater part of the budget is kept for finding a way to wait.
            if self.effort + 3 * self.memory.searched.get() > self.budget * 5 / 12 {
                break;
            }
            let delay = if attempt == 0 { 0 } else { 1 + self.roll.below(length) };
            let Some(mut route) = self.route(delay) else { continue };
            route.fasts = self.is_wary && self.boldness < FASTS_UNTIL;
            // An escape that is hard to find is easily spoilt by whatever appears next.
            let escape = self.escape(&route, &[], FEW_RETRIES, |_| false);
            if self.accepts(&route, &escape) {
                return Some(Plan { firm: route.moves.len(), moves: escape.into_moves() });
            }
        }
        None
    }

    /// A few moves of a safe walk, or else one move of the longest. A new walk is preferred, since
    /// the body must change shape for a route to open.
    fn wait(&mut self, kept: &[Step]) -> Plan {
        let mut start = self.start.fork(&[]);
        start.fasts = self.is_wary;
        let mut walk = self.escape(&start, &[], FEW_RETRIES, |_| false);
        if !walk.is_safe() && start.fasts {
            walk = self.escape(&start, kept, 10 * FEW_RETRIES, |_| false);
        }
        if !walk.is_safe() {
            start.fasts = false;
            walk = self.escape(&start, kept, usize::MAX, |_| false);
        }
        let spare = if walk.is_safe() { start.snake().length() / 8 } else { 0 };
        let until_change = walk.changes.first().copied().unwrap_or(walk.moves.len());
        Plan { firm: until_change.min(1 + self.roll.below(spare + 1)), moves: walk.into_moves() }
    }

    /// Wanders for `delay` moves, and then takes the shortest way to something good.
    fn route(&mut self, delay: usize) -> Option<Walk> {
        let mut walk = self.start.fork(&[]);
        for limit in 1..=delay {
            if walk.changes.is_empty() {
                walk.wander(limit, |_| false, &mut self.roll);
            }
        }
        for _ in 0..MOST_LEGS {
            if !walk.changes.is_empty() || walk.has_ended() {
                break;
            }
            let leg = Chart::new(walk.sight(), walk.snake(), self.memory).route_to_food();
            if leg.is_empty() {
                break;
            }
            for arrival in leg {
                if walk.changes.is_empty() {
                    walk.go(arrival.dir()?);
                }
            }
        }
        self.effort += walk.effort;
        (!walk.changes.is_empty()).then_some(walk)
    }

    /// A safe walk on from `from`, or else the longest that was found. The first try begins with
    /// `moves`. Each retry takes back some moves of the best so far, and wanders on from there.
    fn escape(
        &mut self,
        from: &Walk,
        moves: &[Step],
        retries: usize,
        shuns: impl Fn(Cell) -> bool,
    ) -> Walk {
        let mut best = self.try_out(from, moves, &shuns);
        for _ in 0..retries {
            if best.is_safe() || self.effort > self.budget {
                break;
            }
            let moves = &best.moves[from.moves.len()..];
            // Most mistakes are recent, but any move may be the one.
            let reach = moves.len().min(4 << self.roll.below(7));
            let kept = moves.len().saturating_sub(1 + self.roll.below(reach));
            let walk = self.try_out(from, &moves[..kept], &shuns);
            if walk.is_safe() || walk.moves.len() >= best.moves.len() {
                best = walk;
            }
        }
        best
    }

    fn try_out(&mut self, from: &Walk, moves: &[Step], shuns: impl Fn(Cell) -> bool) -> Walk {
        let mut walk = from.fork(moves);
        walk.wander(usize::MAX, shuns, &mut self.roll);
        self.effort += walk.effort;
        walk
    }

    /// Whether a route is worth its risk, given how long the snake has waited.
    fn accepts(&mut self, route: &Walk, escape: &Walk) -> bool {
        let (sight, now) = (route.sight(), self.start.sight());
        let area = sight.grid().area();
        if !escape.is_safe() {
            // The next food may open a way out, so a starving snake settles for a long escape.
            // What it asks for falls evenly from two body lengths to nothing.
            let patience = GIVES_UP_AFTER * area - self.memory.hunger(&now);
            let lasts = escape.moves.len() - route.moves.len();
            let starving = STARVES_FOR * area;
            return patience < starving && lasts > 2 * route.snake().length() * patience / starving;
        }
        if sight.board().eaten == now.board().eaten || route.has_won() {
            return true;
        }
        let twists = sight.rules().twists;
        if twists.hints().food_hardens_body {
            self.effort += 4 * area;
            return cells_in_pockets(sight.board(), route.snake().head()) <= self.boldness;
        }
        !self.is_wary || self.has_other_escapes(route, escape)
    }

    /// Whether there are few cells on which one new obstacle would stop every escape.
    fn has_other_escapes(&mut self, route: &Walk, escape: &Walk) -> bool {
        let (board, head) = (route.sight().board(), route.snake().head());
        let since = route.moves.len();
        let is_exposed =
            |&cell: &Cell| !board.has_body(cell) && board.grid.distance(cell, head) > SAFE_STEPS;
        let mut needed: HashSet<_> =
            escape.moves[since..].iter().map(|step| step.head).filter(is_exposed).collect();
        let allowed = self.boldness.pow(2) / 100;
        for _ in 0..OTHER_ESCAPES {
            if needed.len() <= allowed || self.effort > self.budget {
                break;
            }
            let other = self.escape(route, &[], 1, |cell| needed.contains(&cell));
            if other.is_safe() {
                needed.retain(|&cell| other.has_visited(cell, since));
            }
        }
        needed.len() <= allowed
    }
}
