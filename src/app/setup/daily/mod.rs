//! The daily game: the same rules and the same food for everyone on a date.

mod medal;

pub use medal::{Medal, medal};

use super::Date;
use crate::engine::options::Key;
use crate::engine::twists::TwistSet;
use crate::engine::{Dice, Options, Replay, Roll};

/// The twists that dates draw from, each list from its first date on. A new twist goes in a new
/// list with a date in the future, so that no past day changes.
const LISTS: &[(Date, TwistSet)] = &[
    (Date(0), TwistSet::from_bits(0x3FFF)),
    // From 2027-02-01, the first 23.
    (Date(20_850), TwistSet::from_bits(0x7F_FFFF)),
];

pub fn options(date: Date) -> Options {
    let list = LISTS.iter().rfind(|(from, _)| *from <= date).unwrap_or(&LISTS[0]).1;
    let mut roll = Dice::new(date.0, 0).roll(0);
    Options::from_values(&[
        (Key::Twists, mix(list, &mut roll).bits()),
        (Key::Seed, seed(&mut roll)),
    ])
}

/// How far ahead of today a daily game is recognised, in days.
const LOOKS_AHEAD: u32 = 3660;

/// The date whose game a run was. A replay need not say, since its rules and seed show it.
pub fn date_of(replay: &Replay, today: Date) -> Option<Date> {
    let is_its_game = |date: &Date| {
        let options = options(*date);
        options.seed() == Some(replay.seed) && options.rules().is_ok_and(|it| it == replay.rules)
    };
    // Only its twists set a day's rules apart, and that spares most runs the search.
    let twists = replay.rules.twists.bits();
    let plain = Options::from_values(&[(Key::Twists, twists)]).rules();
    let is_mix = (2..=3).contains(&twists.count_ones()) && plain.as_ref() == Ok(&replay.rules);
    is_mix.then(|| (0..=today.0 + LOOKS_AHEAD).rev().map(Date).find(is_its_game)).flatten()
}

/// Any seed, drawn in halves since a draw is no wider than `usize`.
pub fn seed(roll: &mut Roll) -> u32 {
    (roll.below(1 << 16) << 16 | roll.below(1 << 16)) as u32
}

/// Two or three of these twists that can be mixed, and under which a run can still be lost. Past days depend on it.
pub fn mix(list: TwistSet, roll: &mut Roll) -> TwistSet {
    let harmless = TwistSet::named("wrap,cross").unwrap_or_default().bits();
    let (count, mut bits) = (2 + roll.below(2) as u32, 0u32);
    while bits.count_ones() < count {
        let more = bits | (list.bits() & 1 << roll.below(32));
        if more & harmless != harmless && TwistSet::from_bits(more).clash().is_none() {
            bits = more;
        }
    }
    TwistSet::from_bits(bits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn past_days_never_change() {
        let describe = |date| {
            let options = options(Date::parse(date).unwrap());
            (Key::Twists.show(options.get(Key::Twists).unwrap()), options.seed().unwrap())
        };
        assert_eq!(describe("2027-01-01"), ("holes, statues, dark".into(), 3_250_725_236));
        assert_eq!(describe("2027-01-02"), ("rush, mines".into(), 1_040_763_118));
    }

    #[test]
    fn every_day_mixes_two_or_three_twists_and_all_come_up() {
        let mut seen = 0;
        for day in 20_800..21_200 {
            let twists = options(Date(day)).rules().unwrap().twists.bits();
            assert!((2..=3).contains(&twists.count_ones()));
            assert_ne!(twists & 3, 3, "wrap with cross cannot be lost");
            seen |= twists;
        }
        assert_eq!(seen, 0x7F_FFFF);
    }

    #[test]
    fn the_later_twists_come_in_on_the_first_of_february_2027() {
        assert_eq!(Date::parse("2027-02-01"), Some(LISTS[1].0));
        let twists = |day| options(Date(day)).get(Key::Twists).unwrap();
        assert!((20_700..LISTS[1].0.0).all(|day| twists(day) <= 0x3FFF));
    }
}
