//! Taking steps back.

use proptest::prelude::*;
use tanchishe::engine::{Dir, Run};

use super::{rules, seeded};

proptest! {
    #![proptest_config(seeded(24))]

    /// The numbers 0 to 3 are steps, and 4 takes one back.
    #[test]
    fn a_run_with_steps_undone_is_the_run_that_never_took_them(
        twists in prop::sample::select(vec!["none", "wrap,cross", "wrap,cross,drift,bonus", "crates"]),
        seed: u32,
        presses in prop::collection::vec(0..5_usize, 1..700),
    ) {
        let rules = rules(&format!("pace=turns&size=12x12&twists={twists}"));
        let (mut run, mut kept) = (Run::new(&rules, seed), Vec::new());
        for press in presses {
            match Dir::ALL.get(press).filter(|_| run.game().outcome().is_none()) {
                Some(&dir) => {
                    run.go(Some(dir));
                    kept.push(dir);
                }
                None => {
                    run.undo();
                    kept.pop();
                }
            }
        }
        let mut straight = Run::new(&rules, seed);
        kept.into_iter().for_each(|dir| _ = straight.go(Some(dir)));
        prop_assert_eq!(run.replay(), straight.replay());
        let state = |run: &Run| serde_json::to_string(&run.game().state()).unwrap();
        prop_assert_eq!(state(&run), state(&straight));
    }
}

#[test]
fn a_long_run_can_be_undone_to_its_start() {
    let rules = rules("pace=turns&twists=wrap,cross");
    let mut run = Run::new(&rules, 1);
    (0..600).for_each(|step| _ = run.go(Some([Dir::Up, Dir::Right][step / 3 % 2])));
    for step in (0..600).rev() {
        run.undo();
        assert_eq!(run.game().steps(), step);
    }
    run.undo();
    assert_eq!(run.replay(), Run::new(&rules, 1).replay());
}

#[test]
fn the_pace_has_records_of_its_own_and_is_for_one_player() {
    assert_eq!(rules("pace=live"), rules(""));
    assert_ne!(rules("pace=turns").identity(), rules("").identity());
    assert!(tanchishe::engine::Options::parse("pace=turns&players=2").unwrap().rules().is_err());
}
