//! How food comes, and how much of it wins.

use std::collections::BTreeSet;

use serde_json::json;
use tanchishe::engine::{Game, Options, Outcome, Replay, WAITING_FOOD};
use tanchishe::pilot::Skill;

use crate::{fly, played_back, rules};

/// Shows `watch` the game before and after each of its first meals.
fn meals(query: &str, count: u32, mut watch: impl FnMut(&Game, &Game)) {
    let run = fly(&rules(query), 1, &[Skill::Best], |before, game| {
        if game.board().eaten > before.board().eaten {
            watch(before, game);
        }
        game.board().eaten < count
    });
    assert_eq!(run.game().board().eaten, count);
    assert_eq!(
        played_back(&Replay::find(&run.replay().code()).unwrap()).state(),
        run.game().state()
    );
}

#[test]
fn dice_serve_one_to_six_once_the_last_is_eaten() {
    let mut throws = BTreeSet::new();
    meals("serving=dice", 150, |before, game| {
        match (before.board().food.len(), game.board().food.len()) {
            (1, thrown) => _ = throws.insert(thrown),
            (had, left) => assert_eq!(left, had - 1),
        }
    });
    assert!(throws.into_iter().eq(1..=6));
}

#[test]
fn a_feast_follows_the_first_food_as_far_as_there_is_room() {
    assert_eq!(Game::new(&rules("serving=feast"), 1).board().food.len(), 1);
    meals("serving=feast", 40, |_, game| assert_eq!(game.board().food.len(), 24));
    meals("serving=feast&size=4x4", 1, |_, game| assert_eq!(game.board().food.len(), 12));
}

#[test]
fn numbers_are_eaten_in_order_in_waves_of_five() {
    meals("serving=numbers", 23, |before, game| {
        let (board, next) = (game.board(), game.board().food[0].cell);
        let number = board.eaten % 5 + 1;
        assert_eq!((board.food.len(), u32::from(board.piece(next).unwrap().tag)), (1, number));
        let state = serde_json::to_value(game.state()).unwrap();
        assert_eq!(state["numbers"].as_array().unwrap().len() as u32, 5 - number);
        assert!(number == 1 || before.board().item(next) == Some(&WAITING_FOOD));
    });
}

#[test]
fn a_goal_wins_and_overrides_a_levels_but_earns_no_stars_there() {
    for (query, stars) in
        [("goal=3", 0), ("level=first-bite&goal=3", 0), ("level=first-bite&goal=5", 3)]
    {
        let run = fly(
            &rules(query),
            Options::parse(query).unwrap().seed().unwrap_or(1),
            &[Skill::Fair],
            |_, _| true,
        );
        let game = played_back(&Replay::find(&run.replay().code()).unwrap());
        assert_eq!(game.outcome(), Some(Outcome::Won { seat: 0 }));
        assert_eq!((Some(game.board().eaten), game.stars()), (game.rules().goal(), stars));
    }
    assert!(Options::parse("goal=3&players=2").unwrap().rules().is_err());
}

#[test]
fn options_that_change_nothing_leave_the_rules_as_they_were() {
    assert_eq!(rules("serving=steady"), rules(""));
    assert_eq!(rules("level=first-bite&goal=5"), rules("level=first-bite"));
    assert_eq!(rules("serving=dice&foods=3"), rules("serving=dice"));
    assert_ne!(rules("goal=25").identity(), rules("").identity());
}

#[test]
fn the_state_gives_the_rules_as_they_would_be_typed() {
    let typed = |query: &str| {
        serde_json::to_value(Game::new(&rules(query), 1).state()).unwrap()["rules"].clone()
    };
    assert_eq!(
        typed("twists=dark,wrap&goal=25"),
        json!({"preset": "classic", "size": "17x15", "tick": "135", "length": "3", "start": "fixed", "foods": "1",
            "points": "1", "tail": "free", "twists": "wrap,dark", "players": "1", "pace": "live", "match": "last", "boost": "off", "goal": "25", "serving": "steady"})
    );
    for query in ["preset=pixel&serving=dice", "level=knot", "players=3"] {
        let object = typed(query);
        let pairs = object
            .as_object()
            .unwrap()
            .iter()
            .map(|(name, value)| format!("{name}={}&", value.as_str().unwrap()));
        assert_eq!(rules(&pairs.collect::<String>()), rules(query));
    }
}
