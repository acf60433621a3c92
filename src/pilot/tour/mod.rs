//! The autopilot for plain boards, which is sure to fill any that it takes on. `docs/autopilot.md` has the method and the proof.

mod beam;
mod estimate;
mod frontier;
mod route;
mod street_map;
mod streets;
#[cfg(test)]
mod tests;
mod trail;

use crate::engine::{Cell, Dir, Sight, Snake};
use street_map::StreetMap;
use streets::{Spot, Streets};
use trail::Trail;

/// A player that is certain to fill the board, as long as each of its answers is taken.
#[derive(Clone)]
pub struct Tour {
    streets: Streets,
    /// The way to the next food, last cell first.
    route: Vec<Cell>,
    searched: usize,
}

impl Tour {
    /// Takes over a game, if the guarantee holds from its position.
    pub fn adopt(sight: &Sight) -> Option<Self> {
        let snake = &sight.snakes()[0];
        if !sight.is_plain() || snake.growth > 0 {
            return None;
        }
        let streets = StreetMap::all(sight.grid(), sight.tail())
            .filter(|&map| keeps_to(map, snake))
            .map(Streets::new)
            .find(|streets| Trail::of(streets, &spots(streets, snake)).is_some())?;
        Some(Self { streets, route: Vec::new(), searched: 0 })
    }

    /// Where to go on the next step. Ask once before each step, and take the answer.
    pub fn choose(&mut self, sight: &Sight) -> Dir {
        let snake = &sight.snakes()[0];
        // The cell of the last answer stays on the route until it has been reached.
        self.route.pop();
        self.searched = 0;
        if self.route.is_empty() {
            self.find_route(sight);
            self.searched = route::cells_searched(self.streets.area(), self.route.len());
        }
        let next = self.route.last().copied();
        let leads_on = |&dir: &Dir| sight.grid().neighbour(snake.head(), dir) == next;
        Dir::ALL.into_iter().find(leads_on).unwrap_or(snake.heading)
    }

    /// The cells that the last answer meant to pass through, from the one after the head.
    pub fn route(&self) -> impl Iterator<Item = Cell> {
        self.route.iter().rev().copied()
    }

    /// Roughly how many cells the last answer searched. Only the first of each route searches any.
    pub fn searched(&self) -> usize {
        self.searched
    }

    fn find_route(&mut self, sight: &Sight) {
        let streets = &self.streets;
        let body = spots(streets, &sight.snakes()[0]);
        let Some(trail) = Trail::of(streets, &body) else { return };
        let foods: Vec<_> = sight.food().map(|food| streets.spot(food)).collect();
        let spots = route::find(streets, &trail, &body, &foods);
        self.route.extend(spots.iter().rev().map(|&spot| streets.cell(spot)));
        // The spare cell is worth a visit only when the food is there.
        if let Some(last) = self.route.first_mut() {
            *last = sight
                .food()
                .find(|&food| streets.spot(food) == streets.spot(*last))
                .unwrap_or(*last);
        }
    }
}

/// Whether the body runs along the streets. Most that do not are found out at their first bend.
fn keeps_to(map: StreetMap, snake: &Snake) -> bool {
    let cell = |index| map.on_streets(snake.segment(index).cell);
    (1..snake.length()).all(|index| map.leads(cell(index), cell(index - 1)))
}

/// The body, tail first.
fn spots(streets: &Streets, snake: &Snake) -> Vec<Spot> {
    snake.cells().rev().map(|cell| streets.spot(cell)).collect()
}
