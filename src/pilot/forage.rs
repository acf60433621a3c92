//! Best effort where moves cannot be rehearsed: go for the food if the tail can still be reached
//! afterwards, and otherwise play for time.

use super::chart::{Arrival, Chart, NEVER};
use crate::engine::item::Role;
use crate::engine::{Cell, Dice, Dir};

/// This many free cells count as a way out, so that the search for one stays short.
pub(super) const AMPLE_ROOM: usize = 2000;

impl Chart<'_> {
    pub(super) fn is_wanted(&self, step: &Arrival) -> bool {
        let is_good = |cell| matches!(self.role(cell), Some(Role::Food | Role::Prize));
        let twin = self.sight.board().opposite(step.entered);
        is_good(step.entered) || twin.is_some_and(is_good) || self.is_errand(step)
    }

    /// The shortest route to something good, if there is one.
    pub(super) fn route_to_food(&self) -> Vec<Arrival> {
        let arrivals = self.spread(&[Arrival::of(self.me, true)], |next| self.is_wanted(next));
        let last = arrivals.len() - 1;
        let mut index = if self.is_wanted(&arrivals[last]) { last } else { 0 };
        let mut route = Vec::new();
        while index > 0 {
            route.push(arrivals[index]);
            index = arrivals[index].after;
        }
        route.reverse();
        route
    }

    /// How safe the snake is at the end of a route. Below [`AMPLE_ROOM`], it is shut in with that
    /// many cells. From there up it has a way out, and a longer way round to a tail scores higher.
    pub(super) fn prospects(&self, route: &[Arrival]) -> usize {
        let Some(&last) = route.last() else { return 0 };
        let eats = self.role(last.entered) == Some(Role::Food);
        let hints = self.hints;
        let growth = self.me.growth + if eats { 1 + hints.extra_growth } else { 0 };

        // The body as it will lie, tail first, with the cells that the tail will have left.
        let steps = route.iter().map(|arrival| arrival.cell);
        let mut trail: Vec<_> = self.me.cells().rev().chain(steps).collect();
        let gone = last.time.saturating_sub(self.me.growth + 1) as usize;
        let hardens = eats && hints.food_hardens_body;
        let (mut head, mut leaves) = (last, growth);
        if eats && hints.food_reverses {
            trail[gone..].reverse();
            head = Arrival { cell: trail[trail.len() - 1], back: None, ..last };
        }
        let mut then = self.clone();
        then.shuns_traps = false;
        for (index, cell) in trail.into_iter().enumerate() {
            leaves += 1;
            let leaves = if hardens && index >= gone { NEVER } else { leaves };
            then.cover(cell, leaves, true);
            if let Some(far) = self.sight.board().opposite(cell) {
                then.cover(far, leaves, false);
            }
        }

        // Reaching the tail proves nothing if the snake can cross it, or if its trail stays deadly.
        let follows_tail = !hints.crosses_itself && !hints.food_hardens_body;
        let ample =
            if follows_tail { AMPLE_ROOM } else { AMPLE_ROOM.min(self.sight.grid().area() / 3) };
        let (mut room, mut way_out) = (0, None);
        then.spread(&[head], |next| {
            room += 1;
            if follows_tail && then.clear_from(next.cell) > last.time {
                way_out = Some(AMPLE_ROOM + (next.time - last.time) as usize);
            } else if room == ample {
                way_out = Some(AMPLE_ROOM);
            }
            way_out.is_some()
        });
        way_out.unwrap_or(room)
    }

    /// A route to food that leaves a way out, or else one step that plays for time.
    pub(super) fn forage(&mut self) -> Vec<Arrival> {
        // So as not to circle for ever, a hungry snake first risks traps, and later any route.
        let boards_unfed = self.memory.hunger(&self.sight) / self.sight.grid().area();
        self.shuns_traps = boards_unfed == 0;
        let route = self.route_to_food();
        if route.first().is_some_and(|next| !self.is_contested(next))
            && (boards_unfed >= 8 || self.prospects(&route) >= AMPLE_ROOM)
        {
            return route;
        }
        self.shuns_traps = false;
        Vec::from_iter(self.stall())
    }

    /// The rest of an earlier route, if it is still open and still worth following.
    pub(super) fn retrace(&self, cells: &[Cell]) -> Option<Vec<Arrival>> {
        let mut route = Vec::new();
        let mut last = Arrival::of(self.me, true);
        for &cell in cells {
            last = Dir::ALL
                .into_iter()
                .find_map(|dir| self.step(&last, dir).filter(|next| next.cell == cell))?;
            route.push(last);
        }
        // A fuse that was lit since may have shut the way out.
        (!route.is_empty() && self.is_wanted(&last) && self.sight.doom(self.me.head()).is_none())
            .then_some(route)
    }

    /// The next step that keeps the snake going longest.
    fn stall(&self) -> Option<Arrival> {
        let mut roll = Dice::new(0, 0).roll(self.sight.board().step);
        let is_in_a_rut = self.memory.hunger(&self.sight) > 2 * self.me.length();
        let mut best = (0, None);
        for step in self.steps(self.me) {
            let mut score = 1 + self.prospects(&[step]);
            if self.is_contested(&step) || self.role(step.entered) == Some(Role::Trap) {
                score = score.min(self.me.length());
            }
            if is_in_a_rut && score > AMPLE_ROOM {
                score += roll.below(self.me.length());
            }
            if score > best.0 {
                best = (score, Some(step));
            }
        }
        best.1
    }
}
