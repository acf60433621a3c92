//! Play in a crowd, or wherever rivals boost or come back.
//!
//! A snake looks only at what is near it, so its thinking costs the same on any board. It keeps
//! nothing from one step to the next: its moods are drawn from the step and the seat, so a run
//! that is taken up again carries on just as it would have.

mod character;
mod view;
mod wish;

pub use character::Character;

use crate::engine::{Cell, Dice, Dir, Sight, Skill};
use character::Traits;
use view::{View, Visit, is_trap};
use wish::Wish;

/// For how many steps a mood lasts, and a lapse.
const MOOD_STEPS: u32 = 20;
const LAPSE_STEPS: u32 = 3;
/// How many steps late a snake sees the others while it lags.
const LAG: usize = 2;
/// How far a snake looks for food, in steps: as a rule, and while it ambles.
const GRAZING_REACH: u32 = 12;
const AMBLING_REACH: u32 = 1;

// What a step is worth.
const STRAIGHT_ON: i32 = 2;
const AS_WISHED: i32 = 10;
/// For each cell by which another head is nearer than a shy snake likes.
const TOO_NEAR: i32 = -8;
/// Another head could turn onto the cell.
const IN_REACH: i32 = -30;
const TRAP: i32 = -40;
/// Another head will be on the cell unless it turns.
const IN_THE_WAY: i32 = -200;
/// It is a little less for each free cell.
const SHUT_IN: i32 = -1000;

/// What looking and thinking cost, in plain steps.
pub(super) const EFFORT: usize = 300;

/// A seat's direction for the next step, and whether it boosts.
pub(super) fn choose(sight: Sight, seat: usize, skill: Skill) -> (Dir, bool) {
    let (me, traits) = (&sight.snakes()[seat], Traits::new(sight.rules(), seat, skill));
    let [hunts, scavenges, ambles] =
        moods(sight, seat, MOOD_STEPS, [traits.hunts, traits.scavenges, traits.ambles]);
    let [lags, dreams] = moods(sight, seat, LAPSE_STEPS, [traits.lags, traits.dreams]);
    // Even in a dream, a snake knows where the edge is.
    if dreams && sight.board().next(me.head(), me.heading).is_some() {
        return (me.heading, false);
    }

    let view = View::new(sight, me, if lags { LAG } else { 0 });
    let steps: Vec<_> = view.first_steps().collect();
    let wish = (hunts.then(|| view.cut_off()).flatten())
        .or_else(|| scavenges.then(|| view.scavenge()).flatten())
        .or_else(|| view.graze(&steps, if ambles { AMBLING_REACH } else { GRAZING_REACH }))
        .unwrap_or_else(|| view.roam());
    let worth = |step: &&Visit| view.appeal(step, wish) + view.safety(step, traits);
    let Some(step) = steps.iter().max_by_key(worth) else { return (me.heading, false) };
    (step.first, matches!(wish, Wish::Rush(goal) if view.can_rush(step, goal, traits)))
}

/// Whether a snake is in each of some moods, given their shares of the time in percent. They are
/// drawn afresh every `span` steps.
fn moods<const N: usize>(sight: Sight, seat: usize, span: u32, shares: [u32; N]) -> [bool; N] {
    let seat = seat as u32;
    let mut roll = Dice::new(seat, span).roll((sight.board().step + seat) / span);
    shares.map(|share| roll.below(100) < share as usize)
}

impl View<'_> {
    fn appeal(&self, step: &Visit, wish: Wish) -> i32 {
        let is_wished = match wish {
            Wish::Go(dir) => dir == step.first,
            Wish::Near(goal) | Wish::Rush(goal) => self.is_nearer(step, goal),
        };
        AS_WISHED * i32::from(is_wished) + STRAIGHT_ON * i32::from(step.first == self.me.heading)
    }

    fn is_nearer(&self, step: &Visit, goal: Cell) -> bool {
        self.grid.distance(step.way.landing, goal) < self.grid.distance(step.way.from, goal)
    }

    /// 0 for a step with no risk, and otherwise less.
    fn safety(&self, step: &Visit, traits: Traits) -> i32 {
        let cell = step.way.landing;
        let mut worth = TRAP * i32::from(is_trap(&step.way));
        for head in &self.heads {
            let distance = self.grid.distance(head.cell, cell);
            let (dx, dy) = head.heading.offset();
            let ahead = self.grid.shift(head.cell, (dx * distance as i32, dy * distance as i32));
            if distance <= head.speed {
                worth += if ahead == Some(cell) { IN_THE_WAY } else { IN_REACH };
            }
            worth += TOO_NEAR * (traits.shyness - distance as i32).max(0);
        }
        let wanted = traits.foresight.min(2 * self.me.length());
        let room = self.room(step, wanted);
        worth + if room < wanted { SHUT_IN + room as i32 } else { 0 }
    }

    /// The cells that a step leads on to, up to `enough`. A way out of sight is always enough.
    fn room(&self, step: &Visit, enough: usize) -> usize {
        let mut room = 0;
        let mut start = *step;
        // Once the head is there, whatever it pushed or ate is out of the way.
        (start.way.pushes, start.way.meets) = (false, None);
        self.spread(&[start], |visit| {
            room = if self.sees(visit.way.landing) { room + 1 } else { enough };
            room < enough
        });
        room
    }

    /// Whether two cells the way of `step` are both safe, and both lead towards the goal.
    fn can_rush(&self, step: &Visit, goal: Cell, traits: Traits) -> bool {
        let second = self.step(step.way.from, step.first, 0).and_then(|first| {
            Some(Visit { way: self.step(first.landing, step.first, 1)?, ..*step })
        });
        self.sight.rules().boost
            && self.is_nearer(step, goal)
            && second.is_some_and(|second| {
                self.is_nearer(&second, goal) && self.safety(&second, traits) >= IN_REACH
            })
    }
}
