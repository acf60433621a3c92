//! A frame paints only what changed, and ends with the same picture as painting it all.

use super::*;
use crate::app::render::draw_list::Depth;
use crate::engine::Dice;
use crate::engine::twists::TWISTS;
use crate::pilot::{Pilot, Skill};

/// Plays a game with a ghost, a route, changes of mind and skipped frames, and starts another.
fn check_repainting(query: &str, seed: u32, look: Look) {
    let (mut game, mut ghost) = (game(query, seed), game(query, seed + 1));
    let (mut pilot, mut roll) = (Pilot::new(Skill::Fair), Dice::new(seed, 0).roll(0));
    let is_turned = seed.is_multiple_of(3);
    let grid = Orientation::new(game.board().grid, is_turned).screen_grid();
    let mut kept = (Easel::default(), Raster::new(grid));
    let mut fresh = Easel::default();
    let mut check = |scene: Scene| {
        // Reduced motion can be switched on in the middle of a game.
        let reduced_motion = seed.is_multiple_of(5) && scene.moment.progress > 0.6;
        let scene = Scene { look, is_turned, reduced_motion, ..scene };
        kept.1.draw(&kept.0.shapes(&scene));
        fresh.painter.invalidate();
        let mut whole = Raster::new(grid);
        whole.draw(&fresh.shapes(&scene));
        assert!(kept.1 == whole, "{query} in {look:?}, step {}", scene.moment.game.steps());
    };
    while game.outcome().is_none() && game.steps() < 90 {
        let mut turns = STRAIGHT_ON;
        for seat in (0..game.rules().players).rev().filter(|_| game.steps() < 70) {
            turns[seat] = Some(pilot.choose(&game.sight(), seat));
        }
        let whim = turning(Dir::ALL[roll.below(4)]);
        for (turns, progress) in [(whim, 0.0), (whim, 0.55), (turns, 0.7), (turns, 1.0)] {
            if roll.below(4) > 0 && game.steps() % 20 < 15 {
                let ghost = Some(scene(&ghost, STRAIGHT_ON, progress).moment);
                check(Scene { ghost, route: pilot.route(), ..scene(&game, turns, progress) });
            }
        }
        game.step(turns);
        ghost.go(Some(Dir::ALL[ghost.steps() as usize / 2 % 4]));
    }
    let ghost = Some(scene(&ghost, STRAIGHT_ON, 0.0).moment);
    for since_end in [0.0, 100.0, 300.0, 600.0, ENDING_MS] {
        check(Scene { since_end, ghost, ..scene(&game, STRAIGHT_ON, 0.0) });
    }

    check(Scene {
        scene_id: 1,
        ghost,
        ..scene(&Game::new(game.rules(), seed + 2), STRAIGHT_ON, 0.0)
    });
}

#[test]
fn painting_the_changes_equals_painting_everything() {
    let mut queries = Vec::from(
        [
            "size=4x4",
            "size=4x4&length=1&twists=wrap,cross",
            "size=9x8&players=4",
            "size=8x8&foods=5",
        ]
        .map(String::from),
    );
    for twist in TWISTS {
        queries.push(format!("size=8x7&length=6&twists={}", twist.name));
        queries.push(format!("size=6x6&length=9&twists=wrap,cross,{}", twist.name));
    }
    for (seed, query) in (0..).zip(&queries) {
        check_repainting(query, seed, Look::default());
        let theme = THEMES[1 + seed as usize % 8];
        check_repainting(query, seed + 100, Look { theme, ..Look::default() });
    }
}

#[test]
fn that_holds_for_every_snake_and_food() {
    let queries =
        ["size=8x7&length=14&foods=4&points=250", "size=6x7&length=9&twists=wrap,cross,portals"];
    let foods = FoodStyle::ALL.into_iter().cycle();
    for (seed, (snake, food)) in (0..).zip(SnakeStyle::ALL.into_iter().zip(foods)) {
        for query in queries {
            check_repainting(query, seed, Look { snake, food, ..Look::default() });
        }
    }
}

#[test]
fn every_segment_shows_however_often_the_body_wraps() {
    let (mut game, mut pilot) = (game("size=4x4&twists=wrap&length=2", 3), Pilot::new(Skill::Fair));
    while game.outcome().is_none() && game.steps() < 200 {
        let raster = picture(&scene(&game, STRAIGHT_ON, 0.0));
        for cell in game.board().snakes[0].cells().rev().skip(2) {
            let mut bare = Raster::new(game.board().grid);
            let place = [cell.x.into(), cell.y.into()];
            bare.draw(&[Shape::Ground { from: place, to: place, cells: [1, 1] }]);
            let middles = [-0.2, 0.1].map(|x| Point::centre_of(cell) + point(x, 0.1));
            assert!(middles.iter().any(|&at| raster.colour_at(at) != bare.colour_at(at)));
        }
        game.go(Some(pilot.choose(&game.sight(), 0)));
    }
}

#[test]
fn a_still_segment_keeps_to_its_cell() {
    // It bends each way, with every marking in turn.
    let mut game = game("size=60x60&length=40&twists=wrap", 1);
    for dir in [Dir::Up, Dir::Right, Dir::Right].repeat(12) {
        game.go(Some(dir));
    }
    for snake in SnakeStyle::ALL {
        let look = Look { snake, ..Look::default() };
        let scene = Scene { look, reduced_motion: true, ..scene(&game, STRAIGHT_ON, 0.0) };
        let layout = Layout::new(Room { ratio: 3.0, ..ROOM }, game.board().grid, look);
        let mut outline = Vec::new();
        for shape in &Painter::default().paint(&scene, layout)[Depth::Sprites as usize] {
            let reach = match *shape {
                Shape::Stroke { width, .. } => width / 2.0,
                Shape::Fill(_) => 0.0,
                _ => {
                    extend(&mut outline, shape);
                    continue;
                }
            };
            let low = outline.iter().copied().reduce(Point::min).unwrap();
            let high = outline.iter().copied().reduce(Point::max).unwrap();
            let cells =
                |low: f32, high: f32| (high + reach - 0.004).ceil() - (low - reach + 0.004).floor();
            assert!(cells(low.x, high.x).max(cells(low.y, high.y)) <= 1.0, "{snake:?} at {low:?}");
        }
    }
}

/// Keeps a list of points along the outline that is being drawn.
fn extend(outline: &mut Vec<Point>, shape: &Shape) {
    match *shape {
        Shape::Start(at) => *outline = vec![at],
        Shape::Skip(at) => outline.push(at),
        Shape::Curve { control, to } => {
            let from = outline[outline.len() - 1];
            outline.extend([0.25, 0.5, 0.75, 1.0].map(|t| {
                from * ((1.0 - t) * (1.0 - t)) + control * (2.0 * t * (1.0 - t)) + to * (t * t)
            }));
        }
        _ => {}
    }
}

#[test]
fn a_frame_draws_no_more_for_a_long_snake() {
    let cells_in_a_frame = |snake, length: usize| {
        let mut game = game(&format!("size=40x40&twists=wrap,cross&length={length}"), 1);
        let (mut painter, look) = (Easel::default(), Look { snake, ..Look::default() });
        painter.shapes(&Scene { look, ..scene(&game, STRAIGHT_ON, 0.9) });
        game.go(None);
        let drawn = painter.shapes(&Scene { look, ..scene(&game, STRAIGHT_ON, 0.1) });
        let wiped = |shape: &Shape| {
            if let Shape::Ground { cells, .. } = *shape { cells[0] * cells[1] } else { 0 }
        };
        drawn.iter().map(wiped).sum::<i32>()
    };
    for snake in SnakeStyle::ALL {
        assert!(cells_in_a_frame(snake, 700) < cells_in_a_frame(snake, 20) * 3 / 2, "{snake:?}");
    }
}

#[test]
fn that_holds_through_boosts_bursts_and_shields() {
    for (seed, theme) in [(1, Theme::Light), (2, Theme::Dark), (3, Theme::Pixel)] {
        let mut game =
            game("size=12x11&players=3&length=9&match=timed&boost=on&twists=cross", seed);
        let (mut kept, mut fresh) = (Easel::default(), Easel::default());
        let (mut raster, mut roll) = (Raster::new(game.board().grid), Dice::new(seed, 0).roll(0));
        while game.steps() < 60 {
            (0..3).for_each(|seat| game.hold_boost(seat, roll.below(3) > 0));
            let turns = std::array::from_fn(|_| Dir::ALL.get(roll.below(12)).copied());
            for progress in [0.1, 0.7] {
                let look = Look { theme, ..Look::default() };
                let scene = Scene { look, ..scene(&game, turns, progress) };
                raster.draw(&kept.shapes(&scene));
                fresh.painter.invalidate();
                let mut whole = Raster::new(game.board().grid);
                whole.draw(&fresh.shapes(&scene));
                assert_eq!(raster.difference(&whole), None, "{theme:?}, step {}", game.steps());
            }
            game.pulse(turns);
        }
        assert!(game.board().snakes.iter().any(|snake| snake.born > 0));
    }
}
