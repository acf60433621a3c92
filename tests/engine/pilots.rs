//! Best effort and the rivals. `benches/rivals.rs` has the figures over many more games.

use tanchishe::engine::twists::{TWISTS, TwistSet};
use tanchishe::engine::{Dice, Dir, Game, Outcome, Rehearsal};
use tanchishe::pilot::{Pilot, Skill};

use crate::{fly, rules};

/// Each seat's wins over rounds with consecutive seeds.
fn wins(query: &str, skills: &[Skill], rounds: u32) -> [u32; 4] {
    let mut wins = [0; 4];
    for seed in 0..rounds {
        let outcome = fly(&rules(query), seed, skills, |_, _| true).game().outcome();
        if let Some(Outcome::Won { seat }) = outcome {
            wins[seat] += 1;
        }
    }
    wins
}

#[test]
fn each_skill_beats_the_one_below() {
    for skills in [[Skill::Fair, Skill::Easy], [Skill::Best, Skill::Fair]] {
        let [stronger, weaker, ..] = wins("size=21x17&players=2", &skills, 40);
        assert!(stronger >= 25 && stronger >= 3 * weaker, "{skills:?}: {stronger} to {weaker}");
    }
}

#[test]
fn no_seat_has_an_edge() {
    for players in 2..=4 {
        let query = format!("size=11x9&twists=poison,mines&players={players}");
        let wins = &wins(&query, &[Skill::Easy], 1200)[..players];
        let mean = wins.iter().sum::<u32>() / players as u32;
        assert!(mean > 200 && wins.iter().all(|wins| wins.abs_diff(mean) < mean / 6), "{wins:?}");
    }
}

/// The mean foods of a few games alone, each stopped at `most`.
fn mean_foods(query: &str, games: u32, most: u32) -> u32 {
    let eaten = |seed| {
        let run = fly(&rules(query), seed, &[Skill::Fair], |_, game| game.board().eaten < most);
        run.game().board().eaten
    };
    (0..games).map(eaten).sum::<u32>() / games
}

#[test]
fn best_effort_gets_far_under_every_twist_and_serving() {
    let twists = TWISTS.iter().map(|spec| format!("twists={}", spec.name));
    let servings = ["dice", "feast", "numbers"].map(|name| format!("serving={name}"));
    for query in twists.chain(servings) {
        let foods = mean_foods(&query, 3, 40);
        assert!(foods >= 35, "{query}: {foods}");
    }
}

#[test]
fn a_long_snake_allows_for_what_its_meals_will_do() {
    for (twist, most) in [("portals", 160), ("keys", 160), ("mines", 140), ("statues", 65)] {
        let foods = mean_foods(&format!("twists={twist}"), 3, most);
        assert!(foods >= most * 85 / 100, "{twist}: {foods}");
    }
}

#[test]
fn rivals_feed_under_every_twist() {
    for spec in TWISTS.iter().filter(|spec| spec.versus) {
        let rules = rules(&format!("size=13x11&players=2&twists={}", spec.name));
        for skill in [Skill::Easy, Skill::Fair, Skill::Best] {
            let eaten = |seed| {
                let is_hungry = |game: &Game| game.board().eaten == 0 && game.steps() < 100;
                let run = fly(&rules, seed, &[skill], |_, game| is_hungry(game));
                run.game().board().eaten
            };
            let foods: u32 = (0..6).map(eaten).sum();
            assert!(foods >= 2, "{skill:?} under {}: {foods}", spec.name);
        }
    }
}

#[test]
fn a_rehearsal_shows_nothing_that_the_dice_decide() {
    for spec in TWISTS {
        let mut game = Game::new(&rules(&format!("twists={}", spec.name)), 1);
        let mut rehearsal = Rehearsal::new(&game.sight(), []);
        let mut pilot = Pilot::new(Skill::Fair);
        while game.board().eaten == 0 {
            let dir = pilot.choose(&game.sight(), 0);
            game.go(Some(dir));
            rehearsal.go(dir);
        }
        let board = rehearsal.sight().board();
        assert_eq!(board.snakes[0].head(), game.board().snakes[0].head(), "{}", spec.name);
        assert!(board.eaten == 1 && board.food.is_empty(), "{}", spec.name);
    }
}

#[test]
fn under_any_mix_a_game_ends_or_the_pilot_says_that_it_has_stalled() {
    let (mut roll, mut stalled) = (Dice::new(1, 0).roll(0), 0);
    let cross = TwistSet::named("cross").unwrap().bits();
    for seed in 0..100 {
        let mut bits = || roll.below(TwistSet::ALL.bits() as usize + 1) as u32;
        let twists = TwistSet::from_bits(bits() & bits() | cross).without_clashes();
        let mut game = Game::new(&rules(&format!("size=8x8&twists={twists}")), seed);
        let mut pilot = Pilot::new(Skill::Best);
        while game.outcome().is_none() && !pilot.is_stalled() {
            game.go(Some(pilot.choose(&game.sight(), 0)));
            assert!(game.steps() < 10_000, "{twists} on seed {seed}");
        }
        stalled += u32::from(pilot.is_stalled());
    }
    assert!((1..25).contains(&stalled), "{stalled} stalled");
}

#[test]
fn the_route_leads_from_the_head_to_the_food() {
    for skill in [Skill::Fair, Skill::Best] {
        let (mut game, mut pilot) = (Game::new(&rules(""), 3), Pilot::new(skill));
        for _ in 0..100 {
            let dir = pilot.choose(&game.sight(), 0);
            assert_eq!(pilot.route().last(), Some(&game.board().food[0].cell));
            game.go(Some(dir));
            assert_eq!(pilot.route()[0], game.board().snakes[0].head());
        }
    }
}

#[test]
fn a_pilot_copes_with_a_person_who_takes_its_advice_only_sometimes() {
    for query in ["size=12x12", "twists=walls,dark"] {
        let (mut game, mut pilot) = (Game::new(&rules(query), 3), Pilot::new(Skill::Best));
        for step in 0..400 {
            let advice = (step % 7 != 3).then(|| pilot.choose(&game.sight(), 0));
            let is_safe =
                |&dir: &Dir| game.plan([Some(dir); 4])[0].is_some_and(|way| way.crash.is_none());
            assert!(advice.as_ref().is_none_or(is_safe), "{}", game.board());
            let own_way = || Pilot::new(Skill::Fair).choose(&game.sight(), 0);
            game.go(Some(advice.filter(|_| step % 5 != 0).unwrap_or_else(own_way)));
        }
        assert!(game.outcome().is_none() && game.score() >= 10, "{}", game.board());
    }
}

#[test]
fn the_work_for_one_answer_is_bounded() {
    for query in [
        "twists=walls&length=5000",
        "twists=statues,keys&length=380",
        "twists=mines,dark&players=4",
    ] {
        let mut game = Game::new(&rules(&format!("size=100x100&{query}")), 1);
        let mut pilot = Pilot::new(Skill::Best);
        while game.outcome().is_none() && game.steps() < 300 {
            game.go(Some(pilot.choose(&game.sight(), 0)));
            assert!((1..100_000).contains(&pilot.effort()), "{}", pilot.effort());
        }
    }
}
