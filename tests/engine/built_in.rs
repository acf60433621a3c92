//! The levels that come with the game.

use tanchishe::engine::level::BUILT_IN;
use tanchishe::engine::{Game, Options, Outcome, Replay};

use crate::played_back;

#[test]
fn a_stored_run_earns_three_stars_in_each() {
    let runs: Vec<_> = include_str!("three-stars.txt").lines().collect();
    assert_eq!((BUILT_IN.len(), runs.len()), (40, 40));
    for (built_in, run) in BUILT_IN.iter().zip(runs) {
        let (name, level) = (built_in.name, built_in.level());
        let options = Options::parse(&format!("level={name}")).unwrap();
        let replay = Replay::find(run).unwrap();
        assert_eq!((&replay.rules, Some(replay.seed)), (&options.rules().unwrap(), options.seed()));
        let game = played_back(&replay);
        assert_eq!(game.outcome(), Some(Outcome::Won { seat: 0 }), "{name}");
        assert!(level.stars.is_some() && level.stars_for(game.steps()) == 3, "{name}");
    }
}

#[test]
fn each_fits_a_phone_and_has_no_floor_out_of_reach() {
    for built_in in BUILT_IN {
        let (name, level) = (built_in.name, built_in.level());
        assert!(!level.name.is_empty() && !level.name_zh.is_ascii(), "{name}");
        assert!(level.grid.width <= 15 && level.grid.height <= 19, "{name}");
        let mut game = Game::new(&level.into_options().rules().unwrap(), 1);
        assert!(!game.board().grid.cells().any(|cell| game.board().is_cut_off(cell)), "{name}");
        (0..3).for_each(|_| _ = game.go(None));
        assert_eq!(game.outcome(), None, "{name} leaves no time to react");
    }
}

#[test]
fn every_twist_is_met_alone_before_it_is_mixed() {
    let mut taught = 0;
    for built_in in BUILT_IN {
        let twists = built_in.level().into_options().rules().unwrap().twists_at_work().bits();
        assert!(twists.count_ones() <= 1 || twists & !taught == 0, "{}", built_in.name);
        taught |= twists;
    }
    // The chapters are full, so a twist that is added later need not have a level.
    assert_eq!(taught.count_ones(), 23);
}
