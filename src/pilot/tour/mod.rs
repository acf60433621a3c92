//! The autopilot that never loses. `docs/autopilot.md` has the method and the proof.

mod layout;
mod streets;
mod trail;

use crate::engine::{Cell, Dir, Sight, Snake};
use layout::Layout;
use streets::{Spot, Streets};
use trail::Trail;

/// A player that is certain to fill the board, as long as each of its answers is taken.
#[derive(Clone)]
pub struct Tour {
    streets: Streets,
    /// The way to the next food, last cell first.
    route: Vec<Cell>,
}

impl Tour {
    /// Takes over a game, if the guarantee holds from its position.
    pub fn adopt(sight: &Sight) -> Option<Self> {
        let snake = &sight.snakes()[0];
        if !sight.is_plain() || snake.growth > 0 {
            return None;
        }
        let streets = Layout::all(sight.grid(), sight.tail())
            .filter(|&layout| keeps_to(layout, snake))
            .map(Streets::new)
            .find(|streets| Trail::of(streets, &spots(streets, snake)).is_some())?;
        Some(Self { streets, route: Vec::new() })
    }

    /// Where to go on the next step. Ask once before each step, and take the answer.
    pub fn choose(&mut self, sight: &Sight) -> Dir {
        let snake = &sight.snakes()[0];
        // The cell of the last answer stays on the route until it has been reached.
        self.route.pop();
        if self.route.is_empty() {
            self.plan(sight);
        }
        let next = self.route.last().copied();
        let leads_on = |&dir: &Dir| sight.grid().neighbour(snake.head(), dir) == next;
        Dir::ALL.into_iter().find(leads_on).unwrap_or(snake.heading)
    }

    /// The cells that the last answer meant to pass through, from the one after the head.
    pub fn route(&self) -> impl Iterator<Item = Cell> {
        self.route.iter().rev().copied()
    }

    fn plan(&mut self, sight: &Sight) {
        let streets = &self.streets;
        let body = spots(streets, &sight.snakes()[0]);
        let Some(mut trail) = Trail::of(streets, &body) else { return };
        let food_at = |spot| sight.food().find(|&food| streets.spot(food) == spot);
        let gap =
            |spot| sight.food().map(|food| sight.grid().distance(streets.cell(spot), food)).min();
        let mut behind = body.iter();
        for left_at in body.len() as u16 + 1.. {
            let safe = streets.exits(trail.head).iter().filter(|link| trail.keeps_tour(link));
            let next = safe.map(|link| link.to).min_by_key(|&spot| gap(spot));
            let Some(spot) = next.or_else(|| behind.next().copied()) else { break };
            trail.lay(streets, spot, left_at);
            self.route.push(food_at(spot).unwrap_or(streets.cell(spot)));
            if food_at(spot).is_some() {
                break;
            }
        }
        self.route.reverse();
    }
}

/// Whether the body runs along the streets. Most that do not are found out at their first bend.
fn keeps_to(layout: Layout, snake: &Snake) -> bool {
    let cell = |index| layout.on_streets(snake.segment(index).cell);
    (1..snake.length()).all(|index| layout.leads(cell(index), cell(index - 1)))
}

/// The body, tail first.
fn spots(streets: &Streets, snake: &Snake) -> Vec<Spot> {
    snake.cells().rev().map(|cell| streets.spot(cell)).collect()
}
