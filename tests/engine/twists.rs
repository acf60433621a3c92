//! Where each twist puts things, and for how long.

use tanchishe::engine::item::FOOD;
use tanchishe::engine::twists::{MIXES, TWISTS};
use tanchishe::engine::{Board, Cell, Dir, Game, Lang};
use tanchishe::pilot::{Pilot, Skill};

use crate::{fly, rules};

fn cells_of(board: &Board, symbols: &str) -> Vec<Cell> {
    let shows = |&cell: &Cell| board.item(cell).is_some_and(|item| symbols.contains(item.symbol));
    board.grid.cells().filter(shows).collect()
}

/// Shows `watch` every step of a game up to its `foods`th food.
fn until(foods: u32, query: &str, mut watch: impl FnMut(&Game, &Game)) -> Game {
    let run = fly(&rules(query), 1, &[Skill::Fair], |before, game| {
        watch(before, game);
        game.board().eaten < foods
    });
    assert_eq!(run.game().board().eaten, foods, "{}", run.game().board());
    run.game().clone()
}

#[test]
fn every_twist_explains_itself_and_has_its_fields_in_the_state() {
    for (place, spec) in TWISTS.iter().enumerate() {
        assert!(spec.blurb.get(Lang::En).is_ascii() && !spec.blurb.get(Lang::Zh).is_ascii());
        assert!(
            TWISTS[..place].iter().all(|other| other.name != spec.name && other.icon != spec.icon)
        );
        let game = Game::new(&rules(&format!("twists={}", spec.name)), 1);
        let state = serde_json::to_string(&game.state()).unwrap();
        for item in spec.items {
            assert_eq!(state.matches(&format!("\"{}\":[", item.field)).count(), 1, "{state}");
        }
    }
}

#[test]
fn every_other_food_adds_a_wall_that_touches_no_other() {
    until(30, "twists=walls", |_, game| {
        let (board, walls) = (game.board(), cells_of(game.board(), "#"));
        assert_eq!(walls.len() as u32, board.eaten / 2);
        let mut around = walls.iter().flat_map(|&wall| board.grid.ring(wall)).flatten();
        assert!(!around.any(|cell| board.is_solid(cell)), "{board}");
    });
}

#[test]
fn every_fifth_food_brings_a_star_that_scores_what_it_shows() {
    let mut stars_taken = 0;
    until(31, "twists=bonus&points=10", |before, game| {
        let (old, board) = (before.board(), game.board());
        if cells_of(board, "$").len() > cells_of(old, "$").len() {
            assert!(board.eaten > old.eaten && board.eaten % 5 == 0);
            assert_eq!(board.piece(cells_of(board, "$")[0]).unwrap().tag, 9);
        }
        if let Some(star) =
            old.piece(board.snakes[0].head()).filter(|piece| piece.item.symbol == '$')
        {
            assert_eq!(game.score() - before.score(), 10 * u64::from(star.tag));
            assert_eq!(board.snakes[0].length(), old.snakes[0].length());
            stars_taken += 1;
        }
    });
    assert!(stars_taken >= 3);
}

#[test]
fn a_star_fades_and_goes_after_the_time_to_cross_the_board() {
    let mut game = until(5, "twists=bonus,wrap,cross", |_, _| {});
    let star = cells_of(game.board(), "$")[0];
    let mut worths = Vec::new();
    while let Some(piece) = game.board().piece(star) {
        worths.push(piece.tag);
        game.go(Some(game.board().snakes[0].heading.clockwise()));
    }
    assert_eq!((worths.len(), worths[0], worths[31]), (17 + 15, 9, 1));
    assert!(worths.is_sorted_by(|a, b| a >= b));
}

#[test]
fn portals_come_in_pairs_with_room_to_turn() {
    until(15, "twists=portals&foods=2", |_, game| {
        let (board, ends) = (game.board(), cells_of(game.board(), "@"));
        assert_eq!(ends.len(), 4);
        for end in ends {
            assert_eq!(board.piece(board.link(end).unwrap()), board.piece(end));
            assert!(board.grid.depth(end) >= 2);
        }
    });
}

#[test]
fn a_twin_jumps_by_a_pair_of_its_own() {
    let game = until(10, "twists=portals,mirror", |_, game| {
        let board = game.board();
        assert!(game.sight().food().all(|end| board.link(end) != board.opposite(end)));
    });
    assert_eq!(game.board().food.len(), 4);
}

#[test]
fn a_key_opens_the_lock_with_its_number() {
    let mut opened = 0;
    until(15, "twists=keys&foods=3", |before, game| {
        let (old, board) = (before.board(), game.board());
        assert_eq!(cells_of(board, "k").len(), cells_of(board, "L").len());
        let key = old.piece(board.snakes[0].head()).filter(|piece| piece.item.symbol == 'k');
        for lock in cells_of(old, "L") {
            let fits = key.is_some_and(|key| key.tag == old.piece(lock).unwrap().tag);
            assert_eq!(board.is_solid(lock), !fits);
            opened += u32::from(fits);
        }
    });
    assert!(opened >= 12);
}

#[test]
fn each_food_has_a_toadstool_beside_it() {
    let mut steps = [0, 0];
    until(20, "twists=poison", |_, game| {
        let (board, toadstools) = (game.board(), cells_of(game.board(), "p"));
        assert!(toadstools.iter().all(|&cell| board.grid.distance(cell, board.food[0].cell) <= 4));
        steps[toadstools.len()] += 1;
    });
    assert!(steps[1] > 20 * steps[0], "{steps:?}");
}

#[test]
fn a_toadstool_takes_the_steering_for_six_steps_but_does_not_kill() {
    for seed in 0..50 {
        let mut game = Game::new(&rules("twists=poison,wrap,cross"), seed);
        while !game.sight().is_dazed(0) {
            let (board, snake) = (game.board(), &game.board().snakes[0]);
            let toadstool = cells_of(board, "p").pop().unwrap_or(board.food[0].cell);
            let gap =
                |&dir: &Dir| board.grid.distance(board.next(snake.head(), dir).unwrap(), toadstool);
            game.go(Dir::ALL.into_iter().filter(|&dir| Some(dir) != snake.neck()).min_by_key(gap));
        }
        for _ in 0..6 {
            let ways = Dir::ALL.map(|dir| game.plan([Some(dir); 4])[0].unwrap());
            assert!(ways.iter().all(|way| way.dir == ways[0].dir) && game.sight().is_dazed(0));
            assert!(!game.board().has_body(ways[0].landing), "{}", game.board());
            game.go(None);
        }
        assert!(!game.sight().is_dazed(0) || game.board().eaten > 0);
    }
}

#[test]
fn each_food_plants_a_mine() {
    until(15, "twists=mines", |before, game| {
        let old = cells_of(before.board(), "M");
        let new = cells_of(game.board(), "M").into_iter().filter(|mine| !old.contains(mine));
        assert_eq!(new.count() as u32, game.board().eaten - before.board().eaten);
    });
}

#[test]
fn a_statue_cracks_after_two_more_foods_and_goes_with_the_third() {
    let mut game = until(6, "size=60x60&twists=statues", |_, _| {});
    let (board, snake) = (game.board(), &game.board().snakes[0]);
    let stone = snake.cells().find(|&cell| board.is_solid(cell)).unwrap();
    let (mut pilot, mut looks) = (Pilot::new(Skill::Fair), String::new());
    while looks.len() < 3 && game.outcome().is_none() {
        if game.go(Some(pilot.choose(&game.sight(), 0))).ate {
            looks.push(game.board().item(stone).map_or('.', |item| item.symbol));
        }
    }
    assert_eq!(looks, "Ss.");
}

#[test]
fn drifting_food_moves_on_every_other_step_and_bounces() {
    let mut game = Game::new(&rules("twists=drift&length=1"), 1);
    let (mut diagonal, mut courses) = (0, std::collections::BTreeSet::new());
    for step in 1..=200 {
        let before = game.board().food[0];
        game.go(Some(game.board().snakes[0].heading.clockwise()));
        let food = game.board().food[0];
        let (dx, dy) =
            (food.cell.x as i8 - before.cell.x as i8, food.cell.y as i8 - before.cell.y as i8);
        if food.number == before.number {
            assert_eq!(dx.abs().max(dy.abs()), i8::from(step % 2 == 0));
            diagonal += u32::from(dx * dy != 0);
            courses.insert((dx, dy));
        }
    }
    assert!(diagonal > 90 && courses.len() >= 5, "{diagonal}, {courses:?}");
}

/// Steers a lone head by the shortest safe way to a food, or to a push that helps.
fn run_errands(game: &Game) -> Option<Dir> {
    let (board, errands) = (game.board(), game.sight().errands());
    let mut queue = std::collections::VecDeque::from([(board.snakes[0].head(), None)]);
    let mut seen = vec![];
    while let Some((cell, first)) = queue.pop_front() {
        for dir in Dir::ALL {
            let way = board.way(cell, dir);
            if way.crash().is_some() || board.has_body(way.landing) {
                continue;
            }
            if errands.contains(&(way.entered, dir)) || way.meets == Some(&FOOD) {
                return first.or(Some(dir));
            }
            if !way.pushes && !seen.contains(&way.landing) {
                seen.push(way.landing);
                queue.push_back((way.landing, first.or(Some(dir))));
            }
        }
    }
    None
}

#[test]
fn a_crate_on_its_target_releases_the_food() {
    let mut game = Game::new(&rules("twists=crates"), 1);
    while game.board().eaten < 8 {
        let (before, dir) = (game.clone(), run_errands(&game));
        game.go(dir);
        let (board, step) = (game.board(), before.plan([dir])[0].unwrap());
        assert!(game.outcome().is_none() && game.steps() < 1000, "{board}");
        assert_eq!(cells_of(board, "B").len(), cells_of(board, "T").len(), "{board}");
        if let ([], &[food]) = (&*cells_of(before.board(), "*"), &*cells_of(board, "*")) {
            assert!(step.pushes && board.grid.neighbour(step.entered, step.dir) == Some(food));
            assert_eq!(cells_of(before.board(), "T"), [food]);
        }
    }
}

#[test]
fn a_crate_that_is_pushed_to_the_edge_comes_back_and_one_that_is_jammed_kills() {
    let (mut came_back, mut jammed) = (0, 0);
    for seed in 0..300 {
        let mut game = Game::new(&rules("twists=crates&size=10x7&foods=4"), seed);
        while game.outcome().is_none() {
            let (before, step) = (game.clone(), game.plan([None])[0].unwrap());
            game.go(None);
            let (old, board) = (before.board(), game.board());
            let beyond = old.grid.neighbour(step.entered, step.dir);
            if game.outcome().is_some_and(|outcome| outcome.name() == "crate") {
                assert!(beyond.is_some_and(|cell| cells_of(old, "B").contains(&cell)), "{old}");
                jammed += 1;
            } else if let Some(edge) =
                beyond.filter(|&cell| step.pushes && old.grid.depth(cell) == 0)
            {
                assert_eq!(board.item(edge), None, "{board}");
                came_back += usize::from(cells_of(board, "B").len() == cells_of(old, "B").len());
            }
        }
    }
    assert!(came_back > 10 && jammed > 0, "{came_back}, {jammed}");
}

#[test]
fn every_other_food_adds_a_gate_or_a_tile() {
    for (twist, cells_each) in [("gates", 2), ("bridges", 1)] {
        until(12, &format!("twists={twist}"), |_, game| {
            let board = game.board();
            let marked = board.grid.cells().filter(|&cell| board.mark(cell).is_some()).count();
            assert_eq!(marked as u32, board.eaten / 2 * cells_each, "{board}");
        });
    }
}

#[test]
fn a_food_has_one_to_three_shields() {
    let mut counts = std::collections::BTreeSet::new();
    until(20, "twists=shields", |_, game| {
        counts.insert(game.board().piece(game.board().food[0].cell).unwrap().dirs.iter().count());
    });
    assert!(counts.into_iter().eq(1..=3));
}

#[test]
fn every_named_mix_can_be_played() {
    for mix in MIXES {
        assert!(rules(&format!("twists={}", mix.twists())).twists.specs().count() >= 2);
    }
}
