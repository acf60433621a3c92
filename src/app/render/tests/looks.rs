//! The collection, the themes and the player's own colours.

use std::collections::HashSet;

use super::*;

fn drawn(game: &Game, look: Look) -> Vec<Shape> {
    Easel::default().shapes(&Scene { look, ..scene(game, STRAIGHT_ON, 0.0) })
}

/// The paths of the art among some shapes, which say nothing of colour.
fn paths(shapes: &[Shape]) -> Vec<&'static str> {
    let path = |shape: &Shape| if let Shape::Art { path, .. } = *shape { Some(path) } else { None };
    shapes.iter().filter_map(path).collect()
}

#[test]
fn a_style_is_stored_as_its_index() {
    assert!(SnakeStyle::ALL.iter().enumerate().all(|(index, &snake)| snake as usize == index));
    assert!(FoodStyle::ALL.iter().enumerate().all(|(index, &food)| food as usize == index));
}

#[test]
fn snakes_and_foods_differ_in_more_than_colour() {
    let (game, plain) = (game("length=9", 1), Look::default());
    let snakes = SnakeStyle::ALL.map(|snake| Look { snake, ..plain });
    let foods = FoodStyle::ALL.map(|food| Look { food, ..plain });
    for looks in [&snakes[..], &foods] {
        let forms: HashSet<_> = looks.iter().map(|&look| paths(&drawn(&game, look))).collect();
        assert_eq!(forms.len(), looks.len());
    }
}

#[test]
fn only_the_light_and_dark_themes_wear_the_collection() {
    let game = game("length=9", 1);
    for theme in THEMES {
        let plain = Look { theme, ..Look::default() };
        for look in
            [Look { snake: SnakeStyle::Koi, ..plain }, Look { food: FoodStyle::Bun, ..plain }]
        {
            let is_worn = drawn(&game, look) != drawn(&game, plain);
            assert_eq!(is_worn, matches!(theme, Theme::Light | Theme::Dark), "{look:?}");
        }
    }
}

#[test]
fn rivals_keep_the_colours_of_their_seats() {
    let game = game("players=4&length=6", 1);
    let look = Look { snake: SnakeStyle::Tiger, ..Look::default() };
    let shapes = drawn(&game, look);
    assert_eq!(shapes, drawn(&game, Look::default()));
    assert!((0..4).all(|seat| shapes.contains(&Shape::Fill(look.seat_colour(seat)))));
}

#[test]
fn a_players_colours_replace_the_themes() {
    let (game, colours) = (game("length=9", 1), [0x111111, 0x222222, 0x333333]);
    for theme in THEMES {
        let look = Look { theme, colours: colours.map(Some), ..Look::default() };
        let drawn = Easel::default().shapes(&Scene { look, ..scene(&game, STRAIGHT_ON, 0.0) });
        let drawn = format!("{drawn:?}");
        let is_drawn = |colour| drawn.contains(&look.visible(colour).to_string());
        assert!(colours.into_iter().all(is_drawn), "{theme:?}");
    }
}
