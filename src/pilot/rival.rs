//! Play among rivals: the careless kind, and the kind that fights for room.

use super::chart::{Arrival, Chart};
use super::forage::AMPLE_ROOM;
use crate::engine::item::Role;
use crate::engine::{Dice, Snake};

/// An easy rival fails to look on one step in this many.
const LAPSE_ODDS: usize = 12;
/// The most cells that are shared out in weighing one pair of moves.
const HORIZON: usize = 600;

// What `fight` weighs. A cell is worth a little more for each ring in, since the walls will close.
const CELL: i32 = 10;
/// The worth of reaching food first. It is divided by the steps to the food plus four.
const FOOD: i32 = 6_000;
/// Risking a head-on crash, and so a draw, is worse than any loss of room.
const HEAD_ON: i32 = 100_000;
/// Having no way out is worse still, though a little less for each free cell.
const SHUT_IN: i32 = 1_000_000;

impl Chart<'_> {
    fn rivals(&self) -> impl Iterator<Item = &Snake> {
        self.sight.board().living().filter(|snake| snake.seat != self.me.seat)
    }

    /// Whether a rival's head could land on the same cell.
    pub(super) fn is_contested(&self, step: &Arrival) -> bool {
        self.rivals().any(|rival| self.steps(rival).iter().any(|theirs| theirs.cell == step.cell))
    }

    /// A step towards the food with no thought for the one after, or now and then none at all.
    /// It gives way to other heads, since a round that ends in a draw pleases nobody.
    pub(super) fn blunder(&self) -> Option<Arrival> {
        let board = self.sight.board();
        let here = board.grid.index(self.me.head()) as u32;
        if Dice::new(here, 0).roll(board.step).below(LAPSE_ODDS) == 0 {
            return None;
        }
        let route = self.route_to_food();
        // A push must come from the right side, so there the route is kept to.
        let aim =
            if route.last().is_some_and(|last| last.pushes) { route.first() } else { route.last() };
        let goal = aim.map_or(self.me.head(), |aim| aim.entered);
        self.steps(self.me)
            .into_iter()
            .min_by_key(|step| (self.is_contested(step), board.grid.distance(step.entered, goal)))
    }

    /// The step that does best against the nearest rival's best answer.
    pub(super) fn fight(&mut self) -> Option<Arrival> {
        self.shuns_traps = false;
        let grid = self.sight.grid();
        let nearest =
            self.rivals().min_by_key(|rival| grid.distance(rival.head(), self.me.head()))?;
        let answers = self.steps(nearest);
        let others = self.rivals().filter(|rival| rival.seat != nearest.seat);
        let others: Vec<_> = others.flat_map(|rival| self.steps(rival)).collect();
        let mut best = (i32::MIN, None);
        for step in self.steps(self.me) {
            let mut score = i32::MAX / 2;
            for answer in &answers {
                let mut heads = others.clone();
                heads.extend([*answer, step]);
                score = score.min(self.share(&heads));
            }
            if self.is_contested(&step) {
                score -= HEAD_ON;
            }
            if self.role(step.entered) == Some(Role::Trap) {
                score -= FOOD;
            }
            let prospects = self.prospects(&[step]);
            if prospects < AMPLE_ROOM {
                score -= SHUT_IN - SHUT_IN / 100 * prospects.min(50) as i32;
            }
            if score > best.0 {
                best = (score, Some(step));
            }
        }
        best.1
    }

    /// How much more of the board this snake gets to first than its rivals do.
    fn share(&self, heads: &[Arrival]) -> i32 {
        let (mut lead, mut cells) = (0, 0);
        let mut has_fed = false;
        let mut weigh = |next: &Arrival| {
            let mut worth = CELL + i32::from(self.sight.grid().depth(next.cell));
            if next.is_mine && !has_fed && self.is_wanted(next) {
                has_fed = true;
                worth += FOOD / (4 + next.time as i32);
            }
            lead += if next.is_mine { worth } else { -worth };
            cells += 1;
            cells == HORIZON
        };
        for head in heads {
            weigh(head);
        }
        self.spread(heads, weigh);
        lead
    }
}
