//! The autopilot takes over every normal start of a plain board, and fills it.

use std::ops::RangeInclusive;

use tanchishe::engine::{Dice, Dir, Game, Options, Outcome, Preset};
use tanchishe::pilot::tour::Tour;

fn start(query: &str, seed: u32) -> Game {
    Game::new(&Options::parse(query).unwrap().rules().unwrap(), seed)
}

fn adopt(game: &Game, name: &str) -> Tour {
    Tour::adopt(&game.sight()).unwrap_or_else(|| panic!("no tour for {name}"))
}

/// Plays to the end, which must be a full board, with no meal more than a lap after the last.
/// Gives the number of steps.
fn finish(mut game: Game, name: &str) -> u32 {
    let mut tour = adopt(&game, name);
    let area = game.board().grid.area();
    let mut hunger = 0;
    while game.outcome().is_none() {
        let ate = game.go(Some(tour.choose(&game.sight()))).ate;
        hunger = if ate { 0 } else { hunger + 1 };
        assert!(hunger < area, "no progress in {name}");
    }
    assert_eq!(game.outcome(), Some(Outcome::Won { seat: 0 }), "{name}");
    assert_eq!(game.board().snakes[0].length(), area, "{name}");
    game.steps()
}

fn fill(query: &str, seed: u32) -> u32 {
    finish(start(query, seed), &format!("{query}&seed={seed}"))
}

fn sizes(sides: RangeInclusive<u32>) -> impl Iterator<Item = (u32, u32)> {
    sides.clone().flat_map(move |width| sides.clone().map(move |height| (width, height)))
}

/// Each mix of edges and tail under which a board of this size can always be filled.
fn boards(width: u32, height: u32) -> Vec<String> {
    let mut mixes = vec!["tail=free", "tail=free&twists=wrap", "tail=solid&twists=wrap"];
    if (width * height).is_multiple_of(2) {
        mixes.push("tail=solid");
    }
    mixes.iter().map(|mix| format!("size={width}x{height}&{mix}")).collect()
}

fn adopt_starts(board: &str, length: u32, seeds: u32) {
    let random = (0..seeds).map(|seed| ("random", seed));
    for (kind, seed) in random.chain([("fixed", 0), ("fixed&preset=tall", 0)]) {
        let query = format!("{board}&length={length}&start={kind}");
        adopt(&start(&query, seed), &format!("{query}&seed={seed}"));
    }
}

/// One game on a board, with the other options drawn by lot.
fn fill_by_lot(board: &str, area: u32, seed: u32) {
    let mut roll = Dice::new(seed, area).roll(0);
    let length = [1, 3, 1 + roll.below(area as usize / 2)][roll.below(3)];
    let foods = [1, 1, 2, 25][roll.below(4)];
    let kind = ["fixed", "random"][roll.below(2)];
    fill(&format!("{board}&length={length}&foods={foods}&start={kind}"), seed);
}

#[test]
fn it_takes_over_starts_of_every_length() {
    for (width, height) in sizes(4..=11) {
        for board in boards(width, height) {
            (1..=width * height / 2).for_each(|length| adopt_starts(&board, length, 6));
        }
    }
}

#[test]
fn it_fills_small_boards_from_any_start() {
    for (width, height) in sizes(4..=9) {
        for board in boards(width, height) {
            (0..12).for_each(|seed| fill_by_lot(&board, width * height, seed));
        }
    }
}

#[test]
fn it_fills_long_thin_boards() {
    for (width, height) in [(100, 4), (5, 99)] {
        for (seed, board) in (0..).zip(boards(width, height)) {
            fill_by_lot(&board, width * height, seed);
        }
    }
}

#[test]
fn it_takes_over_each_preset_and_fills_the_default() {
    for preset in Preset::NAMES.into_iter().filter(|&name| name != "arena") {
        adopt(&start(&format!("preset={preset}"), 1), preset);
    }
    fill("", 1);
}

#[test]
fn it_beats_the_record_on_10x10() {
    let games = 300;
    let query = "size=10x10&length=1&start=random&tail=solid";
    let mean = (0..games).map(|seed| fill(query, seed)).sum::<u32>() / games;
    assert!(mean <= 965, "{mean} moves");
}

#[test]
fn it_declines_games_that_it_cannot_be_sure_of() {
    for query in
        ["size=7x5&tail=solid", "twists=walls", "players=2", "level=first-bite", "preset=arena"]
    {
        assert!(Tour::adopt(&start(query, 1).sight()).is_none(), "{query}");
    }
}

#[test]
fn whatever_position_it_takes_over_it_wins() {
    let (mut taken, mut declined) = (0, 0);
    for seed in 0..300 {
        let (width, height) = (4 + seed % 4, 4 + seed / 4 % 4);
        let boards = boards(width, height);
        let board = &boards[seed as usize / 16 % boards.len()];
        let mut game = start(&format!("{board}&foods=3"), seed);
        let mut roll = Dice::new(seed, 0).roll(0);
        for _ in 0..200 {
            let mut wandered = game.clone();
            wandered.go(Some(Dir::ALL[roll.below(4)]));
            if wandered.outcome().is_some() {
                continue;
            }
            game = wandered;
            if Tour::adopt(&game.sight()).is_some() {
                finish(game.clone(), &format!("{board}&seed={seed}, step {}", game.steps()));
                taken += 1;
            } else {
                declined += 1;
            }
        }
    }
    assert!(taken > 500 && declined > 500, "{taken} taken, {declined} declined");
}

#[test]
fn it_goes_the_way_that_it_shows() {
    let mut game = start("", 2);
    let mut tour = adopt(&game, "the default board");
    for _ in 0..100 {
        let mut dir = tour.choose(&game.sight());
        let route: Vec<_> = tour.route().collect();
        for (done, &cell) in route.iter().enumerate() {
            if done > 0 {
                dir = tour.choose(&game.sight());
            }
            assert_eq!(game.go(Some(dir)).ate, done + 1 == route.len());
            assert_eq!(game.board().snakes[0].head(), cell);
        }
    }
}

#[test]
#[ignore = "takes minutes"]
fn it_takes_over_starts_on_every_size() {
    for (width, height) in sizes(4..=100) {
        for board in boards(width, height) {
            let half = width * height / 2;
            for length in [1, 3, width - 1, width, height - 1, height, half / 2 + 1, half] {
                adopt_starts(&board, length, 2);
            }
        }
    }
}

#[test]
#[ignore = "takes minutes"]
fn it_fills_boards_of_every_width_and_height() {
    let paired = (4..=100).flat_map(|side| [(side, side), (side, 104 - side), (5, side)]);
    let largest = [(99, 100), (100, 99)];
    for (seed, (width, height)) in (0..).zip(sizes(4..=24).chain(paired).chain(largest)) {
        let boards = boards(width, height);
        let board = &boards[Dice::new(seed, 0).roll(0).below(boards.len())];
        fill_by_lot(board, width * height, seed);
    }
}
