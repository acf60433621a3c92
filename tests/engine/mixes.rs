//! Any mix of twists is fair and replays exactly. `pilots.rs` checks that games come to an end.

use proptest::prelude::*;
use tanchishe::engine::twists::{TWISTS, TwistSet};
use tanchishe::engine::{Level, Replay};
use tanchishe::pilot::Skill;

use crate::{fairness, fly, played_back, rules, seeded};

/// Later steps are mostly those of a pilot that waits, and thinks hard as it does.
const MOST_STEPS: u32 = 3000;

fn check(query: &str, twists: TwistSet, seed: u32) {
    check_for(MOST_STEPS, query, twists, seed);
}

fn check_for(most_steps: u32, query: &str, twists: TwistSet, seed: u32) {
    let query = format!("{query}&twists={}", twists.without_clashes());
    println!("{query}&seed={seed}");
    let run = fly(&rules(&query), seed, &[Skill::Fair, Skill::Best], |before, game| {
        fairness::check(before, game);
        game.steps() < most_steps
    });
    let again = played_back(&Replay::find(&run.replay().code()).unwrap());
    assert_eq!(again.state(), run.game().state());
    assert_eq!(again.elapsed(), run.game().elapsed());
}

#[test]
fn every_twist_and_every_pair() {
    for first in 0..TWISTS.len() as u32 {
        for second in first..TWISTS.len() as u32 {
            let twists = TwistSet::from_bits(1 << first | 1 << second);
            for query in ["size=4x4", "size=5x5&foods=3", "size=9x8&start=random"] {
                check(query, twists, first * 100 + second);
            }
            check("size=7x7&players=2", twists.for_versus(), first * 100 + second);
        }
    }
}

#[test]
fn a_shield_beside_one_twin_does_not_part_the_two() {
    let query = "size=10x7&length=8&tail=solid&serving=feast";
    check(query, TwistSet::from_bits(947_342), 906_695_454);
}

fn mixes() -> impl Strategy<Value = TwistSet> {
    // Half have about four twists, and half about seven.
    prop_oneof![any::<u32>(), any::<(u32, u32)>().prop_map(|(a, b)| a & b)]
        .prop_map(TwistSet::from_bits)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn larger_mixes_on_any_small_board(
        twists in mixes(),
        (width, height) in (4..12, 4..12),
        (length, foods) in (1..=8, prop_oneof![Just(1), 1..=25]),
        (start, tail) in ("fixed|random", "free|solid"),
        serving in "steady|steady|dice|feast|numbers",
        seed: u32,
    ) {
        let query = format!("size={width}x{height}&length={length}&foods={foods}&start={start}&tail={tail}&serving={serving}");
        check(&query, twists, seed);
    }

    #[test]
    fn mixes_among_rivals(twists in mixes(), side in 4..12_u32, players in 2..=4, foods in 1..4, seed: u32) {
        let query = format!("size={}x{side}&players={players}&foods={foods}", side + seed % 3);
        check(&query, twists.for_versus(), seed);
    }

    #[test]
    fn mixes_in_matches(
        twists in mixes(),
        (side, players, foods) in (10..14_u32, 1..=6, 1..6),
        kind in "match=(timed|endless|last)&boost=on|match=(timed|endless)",
        seed: u32,
    ) {
        let query = format!("size={side}x{side}&tick=900&players={players}&foods={foods}&{kind}");
        check_for(200, &query, twists.for_versus().for_scraps(), seed);
    }

    #[test]
    fn mixes_in_a_level(twists in mixes(), seed: u32) {
        let rows = "..#....1..\n>.#.......\n....##..#.\n.#..##....\n.......#..\n..1....#..";
        check(&format!("level={}", Level::parse(rows.as_bytes()).unwrap().code()), twists, seed);
    }
}
