//! The puzzles that come with the game.

use std::collections::HashSet;

use tanchishe::engine::level::{BUILT_IN, PUZZLES};
use tanchishe::engine::solver::{Limits, Solver, Verdict};
use tanchishe::engine::{Dir, Game, Pace};

use crate::{played_back, rules};

/// How many puzzles, from the first, can be won by going for the nearest food.
const LESSONS: usize = 2;

#[test]
fn each_opens_by_its_name_and_has_a_row_in_the_manual() {
    assert_eq!(PUZZLES.len(), 24);
    let mut names = HashSet::new();
    for built_in in BUILT_IN.iter().chain(PUZZLES) {
        assert!(names.insert(built_in.name.to_owned()), "{}", built_in.name);
        assert!(names.insert(built_in.level().name_zh), "{}", built_in.name);
    }
    for (number, puzzle) in (1..).zip(PUZZLES) {
        let (name, level) = (puzzle.name, puzzle.level());
        let rules = rules(&format!("level={name}"));
        assert_eq!((rules.level.as_deref(), rules.pace), (Some(&level), Pace::Turns));
        assert!(!level.serves_food() && level.grid.width <= 7, "{name}");
        let row =
            format!("| {number} | `{name}` | {} | {} |", level.name_zh, level.stars.unwrap()[0]);
        assert!(include_str!("../../docs/levels.md").contains(&row), "docs/levels.md lacks {row}");
    }
}

#[test]
fn three_stars_take_exactly_the_fewest_steps() {
    for puzzle in PUZZLES {
        let (name, level) = (puzzle.name, puzzle.level());
        let verdict =
            Solver::new(&rules(&format!("level={name}")), 0, Limits::PAGE).work(usize::MAX);
        let Some(Verdict::Solved(replay)) = verdict else { panic!("{name}: {verdict:?}") };
        assert!(played_back(&replay).met_goal(), "{name}");
        assert_eq!([0, 1].map(|more| level.stars_for(replay.steps + more)), [3, 2], "{name}");
    }
}

#[test]
fn going_for_the_nearest_food_wins_only_the_first_few() {
    for (index, puzzle) in PUZZLES.iter().enumerate() {
        let game = Game::new(&rules(&format!("level={}", puzzle.name)), 0);
        assert_eq!(greed_wins(game), index < LESSONS, "{}", puzzle.name);
    }
}

/// Whether a player can win who always takes a shortest way to the next meal, and at last to the
/// exit. Wherever several ways are as short, all are tried.
fn greed_wins(game: Game) -> bool {
    let mut seen = HashSet::new();
    let mut games = vec![game];
    while !games.is_empty() {
        let (mut hungry, mut fed) = (Vec::new(), Vec::new());
        for (game, dir) in games.iter().flat_map(|game| Dir::ALL.map(|dir| (game, dir))) {
            let mut next = game.clone();
            let ate = next.go(Some(dir)).ate;
            if next.met_goal() {
                return true;
            }
            let board = next.board();
            let body: Vec<_> = board.snakes[0].cells().collect();
            let tags: Vec<_> =
                board.grid.cells().filter_map(|cell| Some(board.piece(cell)?.tag)).collect();
            if next.outcome().is_none() && seen.insert((board.to_string(), body, tags)) {
                if ate { &mut fed } else { &mut hungry }.push(next);
            }
        }
        if !fed.is_empty() {
            return fed.into_iter().any(greed_wins);
        }
        games = hungry;
    }
    false
}
