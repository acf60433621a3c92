//! Seeded chance.
//!
//! Each thing that is drawn (the nth food, the nth wall) has a generator of its own, so no draw
//! disturbs another, and two players with one seed meet the same food.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// The chance behind one kind of thing in one run.
#[derive(Clone, Copy, Default)]
pub struct Dice {
    seed: u32,
    purpose: u32,
}

impl Dice {
    pub const fn new(seed: u32, purpose: u32) -> Self {
        Self { seed, purpose }
    }

    /// The draws for the `nth` thing of this kind.
    pub fn roll(self, nth: u32) -> Roll {
        let stream = u64::from(self.purpose);
        // Neighbouring states give related first draws, so one generator seeds the next.
        let state = Pcg32::new(u64::from(self.seed) << 32 | u64::from(nth), stream).next_u64();
        Roll(Pcg32::new(state, stream))
    }
}

pub struct Roll(Pcg32);

impl Roll {
    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        scale(self.0.next_u32(), bound)
    }
}

/// Written out here because a library's sampler may change between versions, and replays must not.
/// With at most 10,000 choices, the bias is under 3 in a million.
fn scale(draw: u32, bound: usize) -> usize {
    ((u64::from(draw) * bound as u64) >> 32) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lowest_and_highest_draws_stay_in_range() {
        for bound in [1, 2, 255, 10_000] {
            assert_eq!((scale(0, bound), scale(u32::MAX, bound)), (0, bound - 1));
        }
    }

    #[test]
    fn draws_never_change() {
        let mut roll = Dice::new(2027, 0).roll(1);
        assert_eq!([(); 4].map(|()| roll.below(10_000)), [2232, 8943, 9125, 8738]);
    }
}
