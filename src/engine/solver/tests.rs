use std::collections::{HashMap, HashSet};

use super::*;
use crate::engine::twists::TWISTS;
use crate::engine::{Dice, Level, Options};

const NO_LIMITS: Limits = Limits { bytes: usize::MAX, effort: u64::MAX };
const QUICK: Limits = Limits { effort: 500_000, ..NO_LIMITS };

/// The rules of a level with spaces for its line breaks.
fn level(header: &str, rows: &str) -> Rules {
    let text = format!("pace: turns\n{header}\n{}", rows.replace(' ', "\n"));
    Level::parse(text.as_bytes()).unwrap().into_options().rules().unwrap()
}

fn fewest(mut solver: Solver) -> Option<u32> {
    match solver.work(usize::MAX).unwrap() {
        Verdict::Solved(replay) => {
            let run = Run::resume(replay.clone(), crate::engine::Playback::new(&replay));
            assert!(run.game().met_goal() && replay.helped);
            Some(replay.steps)
        }
        Verdict::Impossible => None,
        Verdict::GaveUp => panic!("it has no limits"),
    }
}

/// Whether any run of at most this many more steps wins. It uses neither keys nor estimates.
fn can_win(game: &Game, steps: u32) -> bool {
    let wins = |dir| {
        let mut next = game.clone();
        next.go(Some(dir));
        can_win(&next, steps - 1)
    };
    let neck = game.board().snakes[0].neck();
    let dirs = || Dir::ALL.into_iter().filter(|&dir| Some(dir) != neck);
    game.met_goal() || (game.outcome().is_none() && steps > 0 && dirs().any(wins))
}

#[test]
fn under_every_twist_no_run_is_shorter_than_the_one_found() {
    for spec in TWISTS {
        for (goal, rows) in
            [("", ">.... ..*.. ..... ...*. ....."), ("goal: 2", ">... .... .... ....")]
        {
            let rules = level(&format!("twists: {}\n{goal}", spec.name), rows);
            let steps = fewest(Solver::new(&rules, 3, NO_LIMITS)).expect(spec.name);
            // Trying every run takes three times as long for each step more.
            assert!(!can_win(&Game::new(&rules, 3), steps.min(11) - 1), "{}", spec.name);
        }
    }
}

#[test]
fn the_estimate_changes_no_answer_on_random_levels() {
    let symbols: Vec<char> = "......................####***UCHWASDBBTKL=MPQRE".chars().collect();
    let mut solved = 0;
    for number in 0..200 {
        let mut roll = Dice::new(1, 0).roll(number);
        let mut cells: Vec<_> = (0..20).map(|_| symbols[roll.below(symbols.len())]).collect();
        let pair = ['@', '1', '.'][roll.below(3)];
        (cells[0], cells[6], cells[18], cells[19]) = ('>', pair, pair, '*');
        let rows: Vec<String> = cells.chunks(4).map(String::from_iter).collect();
        let rules = level(["", "", "twists: wrap"][roll.below(3)], &rows.join(" "));
        let mut unguided = Solver::guided_by(Estimate::default(), Run::new(&rules, 0), QUICK);
        if unguided.work(usize::MAX) == Some(Verdict::GaveUp) {
            continue;
        }
        let steps = fewest(Solver::new(&rules, 0, NO_LIMITS));
        assert_eq!(steps, fewest(unguided), "{rows:?}");
        assert!(steps.is_none() || rules.hindrance().is_none(), "{rows:?}");
        solved += u32::from(steps.is_some());
    }
    assert!((30..170).contains(&solved), "{solved}");
}

/// If a twist kept something out of its notes, one key would lead to two by the same move.
#[test]
fn a_key_and_a_move_decide_the_next_key() {
    let options = TWISTS.iter().map(|spec| format!("twists={}", spec.name));
    let options = options.chain(["serving=dice", "serving=numbers"].map(str::to_owned));
    let open = options.map(|options| format!("{options}&size=7x7&length=2"));
    let mut all: Vec<_> =
        open.map(|query| Options::parse(&query).unwrap().rules().unwrap()).collect();
    all.push(level("length: 2", ">..*. .B.T. K...L .PM.R W.Q.*"));
    for rules in all {
        let start = Game::new(&rules, 5);
        let (mut positions, mut after) = (Positions::new(&start), HashMap::new());
        let mut roll = Dice::new(2, 0).roll(0);
        let mut game = start.clone();
        for _ in 0..20_000 {
            if game.outcome().is_some() || game.board().eaten > 6 {
                game = start.clone();
            }
            let (key, first) = (positions.key(&game).to_vec(), roll.below(4));
            let dirs = [0, 1, 2, 3].map(|turn| Dir::ALL[(first + turn) % 4]);
            let dir = game.board().safest(&game.board().snakes[0], dirs);
            game.go(Some(dir));
            let next = game.outcome().map_or_else(|| Ok(positions.key(&game).to_vec()), Err);
            let known = after.entry((key, dir as u8)).or_insert_with(|| next.clone());
            assert_eq!(*known, next, "{}\n{}", rules.twists, game.board());
        }
    }
}

#[test]
fn a_key_tells_items_apart_by_their_symbols() {
    use crate::engine::item::{FOOD, WALL, WARNING, WARP};
    let own = [&FOOD, &WALL, &WARNING, &WARP, &crate::engine::WAITING_FOOD];
    let items = own.into_iter().chain(TWISTS.iter().flat_map(|spec| spec.items.iter().copied()));
    let kinds: HashSet<_> = items.map(|item| (item.symbol, std::ptr::from_ref(item))).collect();
    assert_eq!(kinds.iter().map(|(symbol, _)| symbol).collect::<HashSet<_>>().len(), kinds.len());
}

#[test]
fn a_snake_that_can_circle_for_ever_is_still_found_to_have_no_win() {
    // Either food is at the end of a passage with no way back.
    let rules = level("", ">... .... .##. *##*");
    assert_eq!((rules.hindrance(), fewest(Solver::new(&rules, 0, NO_LIMITS))), (None, None));
}

#[test]
fn it_works_in_slices_and_stops_at_either_limit() {
    let rules = level("length: 8", ">...... ....... ....... ....... .#####. *#####*");
    for limits in [Limits { bytes: 100_000, ..NO_LIMITS }, Limits { effort: 50_000, ..NO_LIMITS }] {
        let mut solver = Solver::new(&rules, 0, limits);
        assert_eq!(solver.work(1000), None);
        assert!((1..100).contains(&solver.share_done()));
        assert_eq!((solver.work(usize::MAX), solver.share_done()), (Some(Verdict::GaveUp), 1000));
        assert!(solver.positions() < 1000);
    }
}
