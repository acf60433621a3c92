//! What a meal and a narrow escape look like.

use super::*;
use crate::app::render::effects::DIGITS;
use crate::app::render::snake::PINPRICKS;

/// A game whose snake has just eaten its first food, which lay straight ahead.
fn fed(query: &str) -> Game {
    let mut games = (0..).map(|seed| game(&format!("size=60x4&length=14&{query}"), seed));
    let mut game = games
        .find(|game| {
            let (head, food) = (game.board().snakes[0].head(), game.board().food[0].cell);
            food.y == head.y && (head.x..40).contains(&food.x)
        })
        .unwrap();
    while !game.go(None).ate {}
    game
}

#[test]
fn the_points_of_a_meal_rise_and_go() {
    let mut game = fed("points=307");
    let digit = |game: &Game, value: usize| {
        places_of(DIGITS[value], &scene(game, STRAIGHT_ON, 0.0)).first().map(|place| place.origin)
    };
    go_straight(&mut game, 2);
    let [three, zero, seven] = [3, 0, 7].map(|value| digit(&game, value).unwrap());
    assert!(three.x < zero.x && zero.x < seven.x);
    assert_eq!(digit(&game, 1), None);
    go_straight(&mut game, 2);
    assert!(digit(&game, 3).unwrap().y < three.y);
    go_straight(&mut game, 3);
    assert_eq!(digit(&game, 3), None);
}

#[test]
fn a_bulge_travels_down_the_body_and_dies_away() {
    let mut game = fed("");
    // How far behind the head the body reaches furthest out of its row.
    let bulge = |game: &Game| {
        let head = Point::centre_of(game.board().snakes[0].head());
        let rim = |shape| if let Shape::Curve { to, .. } = shape { Some(to) } else { None };
        let shapes = Easel::default().shapes(&scene(game, STRAIGHT_ON, 0.0));
        let outside = shapes.into_iter().filter_map(rim).filter(|at| at.y < head.y - 0.5);
        outside.min_by(|a, b| a.y.total_cmp(&b.y)).map(|at| head.x - at.x)
    };
    let mut last = 0.0;
    for _ in 0..3 {
        game.go(None);
        let behind = bulge(&game).unwrap();
        assert!(behind > last + 1.0);
        last = behind;
    }
    go_straight(&mut game, 4);
    assert_eq!(bulge(&game), None);
}

#[test]
fn a_meal_leaves_the_way_ahead_clear() {
    let mut game = fed("points=1000");
    for _ in 0..7 {
        let ahead = Point::centre_of(game.board().snakes[0].head()) + point(2.0, 0.0);
        let at = |reduced_motion| {
            picture(&Scene { reduced_motion, ..scene(&game, STRAIGHT_ON, 0.1) }).colour_at(ahead)
        };
        assert_eq!(at(false), at(true));
        game.go(None);
    }
}

#[test]
fn with_reduced_motion_only_the_ends_of_a_snake_move() {
    let mut game = fed("points=5");
    game.go(None);
    let head = Point::centre_of(game.board().snakes[0].head());
    let behind_the_neck = |progress, reduced_motion| {
        let raster = picture(&Scene { reduced_motion, ..scene(&game, STRAIGHT_ON, progress) });
        let samples = (4..24).flat_map(|x| (-6..6).map(move |y| point(-x as f32, y as f32) * 0.25));
        samples.map(|offset| raster.colour_at(head + offset)).collect::<Vec<_>>()
    };
    assert_eq!(behind_the_neck(0.1, true), behind_the_neck(0.9, true));
    assert_ne!(behind_the_neck(0.1, false), behind_the_neck(0.9, false));
}

#[test]
fn a_turn_in_the_last_cell_before_a_crash_shows_in_the_face() {
    let is_alarmed =
        |game: &Game, turns| !places_of(PINPRICKS, &scene(game, turns, 0.5)).is_empty();
    for (steps, is_narrow) in [(11, false), (12, true)] {
        let mut game = game("length=5", 1);
        go_straight(&mut game, steps);
        assert_eq!(is_alarmed(&game, STRAIGHT_ON), is_narrow);
        assert_eq!(is_alarmed(&game, turning(Dir::Up)), is_narrow);
        game.go(Some(Dir::Up));
        assert_eq!(is_alarmed(&game, STRAIGHT_ON), is_narrow);
        go_straight(&mut game, 4);
        assert!(!is_alarmed(&game, STRAIGHT_ON));
    }
}
