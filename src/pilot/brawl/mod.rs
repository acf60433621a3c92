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
/// No one hunts this early in a game, while a person is still finding the controls.
const TRUCE_MS: u64 = 10_000;
/// How many steps late a snake sees the others while it lags.
const LAG: usize = 2;
/// How far a snake looks for food, in steps: as a rule, and while it ambles.
const GRAZING_REACH: u32 = 12;
const AMBLING_REACH: u32 = 1;
/// The least distance for which a snake begins to boost.
const SHORTEST_RUSH: u32 = 8;

// What speaks for a step.
const STRAIGHT_ON: i32 = 9;
const AS_WISHED: i32 = 10;

// What speaks against it.
/// For each cell by which another head is nearer than a shy snake likes.
const TOO_NEAR: i32 = 8;
/// Another head could turn onto the cell.
const IN_REACH: i32 = 30;
const TRAP: i32 = 40;
/// Another head will be on the cell unless it turns.
const IN_THE_WAY: i32 = 200;

/// What looking and thinking cost, in plain steps.
pub(super) const EFFORT: usize = 300;

/// A seat's direction for the next step, and whether it boosts.
pub(super) fn choose(sight: Sight, seat: usize, skill: Skill) -> (Dir, bool) {
    let (me, traits) = (&sight.snakes()[seat], Traits::new(sight, seat, skill));
    let [hunts, scavenges, ambles] =
        moods(sight, seat, MOOD_STEPS, [traits.hunts, traits.scavenges, traits.ambles]);
    let hunts = hunts && sight.board().elapsed >= TRUCE_MS;
    let [lags, dreams] = moods(sight, seat, LAPSE_STEPS, [traits.lags, traits.dreams]);
    // Even in a dream, a snake knows where the edge is.
    if dreams && sight.board().next(me.head(), me.heading).is_some() {
        return (me.heading, false);
    }

    let view = View::new(sight, me, if lags { LAG } else { 0 });
    let mut steps: Vec<_> = view.first_steps().collect();
    let wish = (scavenges.then(|| view.scavenge(&steps)).flatten())
        .or_else(|| hunts.then(|| view.cut_off()).flatten())
        .or_else(|| view.graze(&steps, if ambles { AMBLING_REACH } else { GRAZING_REACH }))
        .unwrap_or_else(|| view.roam());
    steps.sort_by_cached_key(|step| view.risk(step, traits) - view.appeal(step, wish));
    let enough = view.room_wanted(traits);
    let room = |step: &&Visit| view.room(step, enough);
    let roomy = steps.iter().find(|step| room(step) == enough);
    let Some(step) = roomy.or_else(|| steps.iter().max_by_key(room)) else {
        return (me.heading, false);
    };
    (step.first, sight.rules().boost && view.wants_boost(wish) && view.can_boost(step, traits))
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

    fn risk(&self, step: &Visit, traits: Traits) -> i32 {
        let cell = step.way.landing;
        let mut risk = TRAP * i32::from(is_trap(&step.way));
        for head in &self.heads {
            let distance = self.grid.distance(head.cell, cell);
            let (dx, dy) = head.heading.offset();
            let ahead = self.grid.shift(head.cell, (dx * distance as i32, dy * distance as i32));
            if distance <= head.speed {
                risk += if ahead == Some(cell) { IN_THE_WAY } else { IN_REACH };
            }
            risk += TOO_NEAR * (traits.shyness - distance as i32).max(0);
        }
        risk
    }

    fn room_wanted(&self, traits: Traits) -> usize {
        traits.foresight.min(2 * self.me.length())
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

    /// A snake boosts only for a goal that is some way off, but then keeps it up until it is there.
    fn wants_boost(&self, wish: Wish) -> bool {
        let is_far = |goal| self.grid.distance(self.me.head(), goal) >= SHORTEST_RUSH;
        match wish {
            Wish::Rush(goal) => self.me.is_boosting() || is_far(goal),
            Wish::Near(_) | Wish::Go(_) => false,
        }
    }

    /// Whether it is safe to take two cells the way of `step`.
    fn can_boost(&self, step: &Visit, traits: Traits) -> bool {
        let first = self.step(step.way.from, step.first, 0);
        first.and_then(|first| self.step(first.landing, step.first, 1)).is_some_and(|way| {
            let (second, enough) = (Visit { way, ..*step }, self.room_wanted(traits));
            self.risk(&second, traits) <= IN_REACH && self.room(&second, enough) == enough
        })
    }
}
