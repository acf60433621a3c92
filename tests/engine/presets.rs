//! Each preset's row of the manual, and where snakes start.

use tanchishe::engine::{Cell, Dir, Game, Snake, Tail};

use crate::{fly, rules};
use tanchishe::pilot::Skill;

fn start(query: &str, seed: u32) -> Snake {
    Game::new(&rules(query), seed).board().snakes[0].clone()
}

fn body(snake: &Snake) -> Vec<(u8, u8)> {
    snake.cells().map(|cell| (cell.x, cell.y)).collect()
}

#[test]
fn each_preset_has_its_board_pace_and_points() {
    for (name, expected) in [
        ("classic", (17, 15, 135, 1, Tail::Free, "")),
        ("neon", (28, 17, 200, 1, Tail::Free, "")),
        ("grid", (20, 20, 200, 1, Tail::Free, "cross")),
        ("pixel", (40, 40, 100, 100, Tail::Solid, "")),
        ("gentle", (30, 30, 300, 1, Tail::Free, "cross")),
        ("arcade", (40, 40, 200, 10, Tail::Free, "")),
        ("tall", (13, 22, 175, 1, Tail::Free, "")),
    ] {
        let rules = rules(&format!("preset={name}"));
        let twists: String = rules.twists.specs().map(|(_, spec)| spec.name).collect();
        let run = fly(&rules, 1, &[Skill::Fair], |_, game| game.score() == 0);
        let (game, grid) = (run.game(), rules.grid);
        assert_eq!(
            (grid.width, grid.height, game.tick(), game.score(), rules.tail, &*twists),
            expected
        );
    }
    assert_eq!(rules(""), rules("preset=classic"));
}

#[test]
fn each_preset_has_its_start() {
    for (name, expected) in [
        ("classic", &[(4, 7), (3, 7), (2, 7)][..]),
        ("neon", &[(3, 1), (2, 1), (1, 1)]),
        ("grid", &[(5, 1), (4, 1), (3, 1), (2, 1), (1, 1)]),
        ("pixel", &[(20, 20), (20, 21), (20, 22)]),
        ("gentle", &[(2, 1), (1, 1), (0, 1)]),
    ] {
        let snake = start(&format!("preset={name}"), 1);
        assert_eq!((&*body(&snake), snake.heading), (expected, Dir::Right), "{name}");
    }
    let arcade = [1, 2].map(|seed| body(&start("preset=arcade", seed)));
    assert!(arcade[0] != arcade[1] && arcade[0].len() == 3);
}

#[test]
fn tall_starts_upwards_on_any_board() {
    for (query, head) in
        [("", (6, 16)), ("tick=90&foods=3&twists=wrap", (6, 16)), ("size=9x12", (4, 8))]
    {
        let snake = start(&format!("preset=tall&{query}"), 1);
        let (x, y) = head;
        assert_eq!((body(&snake), snake.heading), (vec![head, (x, y + 1), (x, y + 2)], Dir::Up));
    }
    assert_ne!(rules("preset=tall").identity(), rules("size=13x22&tick=175").identity());
}

#[test]
fn in_pixel_the_neck_decides_and_not_the_heading() {
    for (turn, head) in [(Dir::Down, Cell::new(21, 20)), (Dir::Left, Cell::new(19, 20))] {
        let mut game = Game::new(&rules("preset=pixel"), 1);
        game.go(Some(turn));
        assert_eq!((game.board().snakes[0].head(), game.outcome()), (head, None));
    }
}

#[test]
fn another_size_or_length_starts_on_the_middle_row() {
    assert_eq!(body(&start("preset=neon&size=20x10", 1)), [(5, 5), (4, 5), (3, 5)]);
    assert_eq!(body(&start("preset=pixel&length=1", 1)), [(10, 20)]);
    assert_eq!(start("length=12", 1).head(), Cell::new(11, 7));
}

/// Checks that a start is one whole snake, and returns how many cells ahead of it are clear.
fn clear_ahead(query: &str, length: usize, seed: u32) -> usize {
    let game = Game::new(&rules(&format!("{query}&length={length}")), seed);
    let (board, snake) = (game.board(), &game.board().snakes[0]);
    let cells: Vec<_> = snake.cells().collect();
    assert_eq!(cells.len(), length, "{query}");
    assert!(cells.windows(2).all(|pair| board.grid.distance(pair[0], pair[1]) == 1), "{board}");
    assert!((0..length).all(|index| snake.index_at(cells[index]) == Some(index)), "{board}");
    let ahead =
        |&cell: &Cell| board.next(cell, snake.heading).filter(|&next| !board.has_body(next));
    std::iter::successors(Some(snake.head()), ahead).count() - 1
}

#[test]
fn every_length_starts_whole_with_its_way_clear() {
    for (width, height) in (4..=12).flat_map(|width| (4..=12).map(move |height| (width, height))) {
        let size = format!("size={width}x{height}");
        for length in 1..=width * height / 2 {
            assert!(clear_ahead(&size, length, 0) > 0, "{size}, {length}");
            assert!(clear_ahead(&format!("{size}&preset=tall"), length, 0) > 0, "{size}, {length}");
            // Half of these two boards does not fit behind a head that has four cells ahead.
            let is_cramped = matches!((width * height, length), (25, 12) | (30, 15));
            let least = (width.max(height) - 1).min(4) - usize::from(is_cramped);
            for seed in 0..8 {
                let clear = clear_ahead(&format!("{size}&start=random"), length, seed);
                assert!(clear >= least, "{size}, length {length}, seed {seed}: {clear}");
            }
        }
    }
    assert!(clear_ahead("size=100x100&start=random", 5000, 1) >= 4);
}

#[test]
fn rivals_start_as_reflections_and_change_places_each_round() {
    for size in ["4x4", "21x17", "20x9"] {
        let rules = rules(&format!("size={size}&players=4"));
        let [first, second] = [0, 1].map(|seed| Game::new(&rules, seed).board().snakes.clone());
        let folded = |snake: &Snake| -> Vec<_> {
            let fold = |cell: Cell| {
                let far = rules.grid.reflect(cell);
                (cell.x.min(far.x), cell.y.min(far.y))
            };
            snake.cells().map(fold).collect()
        };
        for seat in 0..4 {
            assert_eq!(folded(&first[seat]), folded(&first[0]));
            assert_ne!(first[seat].head(), first[(seat + 1) % 4].head());
            assert_eq!(body(&second[seat]), body(&first[(seat + 1) % 4]));
        }
    }
}

#[test]
fn two_players_with_one_seed_meet_the_same_food() {
    let meals = |query, skill| {
        let mut meals = Vec::new();
        fly(&rules(query), 7, &[skill], |before, game| {
            if game.board().eaten > before.board().eaten {
                meals.push(game.board().snakes[0].head());
            }
            meals.len() < 10
        });
        meals
    };
    let first = meals("size=40x40", Skill::Best);
    assert_eq!(first.len(), 10);
    assert_eq!(meals("size=40x40", Skill::Fair), first);
    assert_eq!(meals("size=40x40&start=random&twists=bonus,walls,poison", Skill::Fair), first);
}
