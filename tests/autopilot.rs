//! The autopilot takes over every normal start of a plain board, and fills it.

use tanchishe::engine::{Game, Options, Outcome, Preset};
use tanchishe::pilot::tour::Tour;

fn start(query: &str, seed: u32) -> Game {
    Game::new(&Options::parse(query).unwrap().rules().unwrap(), seed)
}

/// Plays to the end, which must be a full board.
fn fill(query: &str, seed: u32) -> Game {
    let mut game = start(query, seed);
    let mut tour = Tour::adopt(&game.sight()).unwrap_or_else(|| panic!("{query}&seed={seed}"));
    while game.outcome().is_none() {
        game.go(Some(tour.choose(&game.sight())));
    }
    assert_eq!(game.outcome(), Some(Outcome::Won { seat: 0 }), "{query}&seed={seed}");
    assert_eq!(game.board().snakes[0].length(), game.board().grid.area());
    game
}

/// Each mix of edges and tail under which a board of this size can always be filled.
fn boards(width: u32, height: u32) -> Vec<String> {
    let mut mixes = vec!["tail=free", "tail=free&twists=wrap", "tail=solid&twists=wrap"];
    if (width * height).is_multiple_of(2) {
        mixes.push("tail=solid");
    }
    mixes.iter().map(|mix| format!("size={width}x{height}&{mix}")).collect()
}

#[test]
fn it_fills_small_boards_with_any_number_of_foods() {
    for (width, height) in (4..=9).flat_map(|width| (4..=9).map(move |height| (width, height))) {
        for board in boards(width, height) {
            for (seed, foods) in (0..12).zip([1, 1, 2, 25].into_iter().cycle()) {
                fill(&format!("{board}&length=1&start=random&foods={foods}"), seed);
            }
        }
    }
}

#[test]
fn it_takes_over_each_preset() {
    for preset in Preset::NAMES {
        assert!(Tour::adopt(&start(&format!("preset={preset}"), 1).sight()).is_some(), "{preset}");
    }
}
