//! Things that glide, slide, leap and fade.

use super::*;
use crate::app::render::snake::WHITES;
use crate::engine::Move;
use crate::engine::item::{Item, Layer, SHIELD};
use crate::pilot::{Pilot, Skill};

/// Lets the autopilot play until its next move is the one that is wanted.
fn play_until(query: &str, is_wanted: impl Fn(&Game, &Move) -> bool) -> (Game, Turns, Move) {
    for seed in 0..20 {
        let (mut game, mut pilot) = (game(query, seed), Pilot::new(Skill::Fair));
        while game.outcome().is_none() && game.steps() < 500 {
            let dir = pilot.choose(&game.sight(), 0);
            let next = game.plan(turning(dir))[0].unwrap();
            if next.crash.is_none() && is_wanted(&game, &next) {
                return (game, turning(dir), next);
            }
            game.go(Some(dir));
        }
    }
    panic!("it never happens in {query}");
}

fn first_path(art: &[Layer]) -> &'static str {
    let (Layer::Fill(_, path) | Layer::Line(_, path)) = art[0];
    path
}

fn place_of(item: &Item, scene: &Scene) -> Point {
    places_of(first_path(item.art), scene)[0].origin
}

#[test]
fn a_pushed_item_keeps_a_cell_ahead_of_the_head() {
    let (game, turns, next) = play_until("twists=crates", |_, next| next.pushes);
    let item = game.board().item(next.entered).unwrap();
    let halfway = Point::centre_of(next.entered) + Point::from(next.dir) * 0.5;
    assert_eq!(places_of(first_path(item.art), &scene(&game, turns, 0.5)).len(), 1);
    assert_eq!(place_of(item, &scene(&game, turns, 0.5)), halfway);
}

#[test]
fn moving_food_glides_from_its_last_cell() {
    let slide = |game: &Game| game.board().slide_to(game.board().food[0].cell);
    let is_fresh = |game: &Game| slide(game).is_some_and(|slide| slide.step == game.steps());
    let (game, turns, _) = play_until("twists=drift", |game, next| is_fresh(game) && !next.eats);
    let (slide, food) = (slide(&game).unwrap(), &crate::engine::item::FOOD);
    // This theme draws a food from the item's own art.
    let look = Look { theme: Theme::Contrast, ..Look::default() };
    let gap = |progress, cell| {
        let at = place_of(food, &Scene { look, ..scene(&game, turns, progress) });
        (at - Point::centre_of(cell)).length()
    };
    assert!(gap(0.0, slide.from) < 0.01);
    assert!(gap(0.3, slide.from) > 0.2 && gap(0.3, slide.to) > 0.2);
    assert!(gap(1.0, slide.to) < 0.25);
}

#[test]
fn a_leaping_head_flies_all_the_way_and_leaves_an_arch() {
    let is_far = |game: &Game, next: &Move| {
        game.board().grid.distance(game.board().snakes[0].head(), next.landing) > 1 && !next.eats
    };
    let (mut game, turns, next) = play_until("size=10x10&twists=bridges&length=9", is_far);
    let (from, to) =
        (Point::centre_of(game.board().snakes[0].head()), Point::centre_of(next.landing));
    let eyes = |progress| places_of(WHITES, &scene(&game, turns, progress))[0];
    assert!((eyes(0.5).origin - (from + to) * 0.5).length() < 0.5);
    assert!((eyes(1.0).origin - to).length() < 0.3);
    assert!(eyes(0.5).y.length() > eyes(1.0).y.length() * 1.1);

    let tile = from + Point::from(next.dir);
    let bodies_on_tile = |game: &Game| {
        let is_on_tile = |shape: &&Shape| matches!(**shape, Shape::Curve { to, .. } if (to - tile).length() < 0.45);
        let still = Scene { reduced_motion: true, ..scene(game, STRAIGHT_ON, 0.0) };
        Easel::default().shapes(&still).iter().filter(is_on_tile).count()
    };
    game.go(Some(next.dir));
    assert!(bodies_on_tile(&game) > 0);
}

#[test]
fn a_body_in_the_other_layer_is_faded() {
    let (mut game, _, next) = play_until("twists=layers&length=12", |_, next| next.eats);
    let strong_parts = |game: &Game| {
        let scene = Scene { reduced_motion: true, ..scene(game, STRAIGHT_ON, 0.0) };
        let body = Shape::Fill(scene.look.seat_colour(0));
        Easel::default().shapes(&scene).iter().filter(|&&shape| shape == body).count()
    };
    assert!(strong_parts(&game) > 5);
    game.go(Some(next.dir));
    assert!(strong_parts(&game) <= 1);
}

#[test]
fn shields_face_their_sides_on_a_turned_board_too() {
    let has_shields = |game: &Game| {
        game.board().piece(game.board().food[0].cell).is_some_and(|food| !food.dirs.is_empty())
    };
    let (game, turns, _) =
        play_until("twists=shields", |game, next| has_shields(game) && !next.eats);
    let sides = game.board().piece(game.board().food[0].cell).unwrap().dirs;
    for is_turned in [false, true] {
        let scene = Scene { is_turned, reduced_motion: true, ..scene(&game, turns, 0.0) };
        let drawn = places_of(first_path(SHIELD), &scene);
        let ups: Vec<Point> = drawn.iter().map(|place| place.y * -1.0).collect();
        let wanted: Vec<Point> =
            sides.iter().map(|side| scene.orientation().screen_dir(side).into()).collect();
        assert_eq!(ups, wanted);
    }
}
