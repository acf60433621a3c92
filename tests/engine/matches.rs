//! Whole matches: their options, their replays, and the computer's snakes in them.

use proptest::prelude::*;
use tanchishe::engine::code::{CodeError, Writer};
use tanchishe::engine::status::SHIELDED;
use tanchishe::engine::{Dice, Dir, Game, Level, Options, Outcome, Playback, Replay, Run};
use tanchishe::pilot::{Pilot, Skill};

use crate::{fairness, fly, played_back, rules, seeded};

#[test]
fn what_cannot_work_in_a_match_is_refused_by_name() {
    for (query, named) in [
        ("boost=on&twists=flip", "flip"),
        ("match=timed&twists=mirror", "mirror"),
        ("preset=arena&twists=fences", "fences"),
        ("match=timed&goal=5", "goal"),
        ("boost=on&pace=turns", "pace=turns"),
        ("size=9x9&players=10", "too small"),
    ] {
        let message = Options::parse(query).unwrap().rules().unwrap_err().to_string();
        assert!(message.contains(named), "{message}");
    }
}

#[test]
fn options_that_change_nothing_leave_the_rules_as_they_were() {
    assert_eq!(rules("players=2&match=last&boost=off&rivals=best"), rules("players=2"));
    assert_ne!(rules("preset=arena&rivals=easy").identity(), rules("preset=arena").identity());
}

#[test]
fn the_arena_keeps_what_was_turned_off_in_its_code() {
    let run = Run::new(&rules("preset=arena&match=last&boost=off"), 1);
    assert_eq!(&Replay::find(&run.replay().code()).unwrap(), run.replay());
}

#[test]
fn a_crowd_starts_apart_with_time_to_turn() {
    for (size, players) in [("80x80", 20), ("17x15", 24), ("5x5", 5), ("100x4", 24), ("33x9", 7)] {
        let mut game = Game::new(&rules(&format!("size={size}&players={players}&length=9")), 3);
        (0..4).for_each(|_| _ = game.step([]));
        assert_eq!(game.board().living().count(), players, "{}", game.board());
    }
}

#[test]
fn a_newcomer_who_goes_straight_on_lives_through_the_arena_s_first_seconds() {
    for seed in 0..20 {
        let mut run = Run::new(&rules("preset=arena"), seed);
        while run.game().elapsed() < 3000 {
            let drive = |seat| Pilot::new(Skill::Best).drive(&mut run, seat);
            let turns: Vec<_> = [None].into_iter().chain((1..20).map(drive)).collect();
            run.step(turns);
            assert!(run.game().board().snakes[0].is_alive(), "seed {seed}");
        }
    }
}

#[test]
fn a_snake_comes_back_short_and_shielded_even_on_a_board_full_of_food() {
    for query in ["match=timed", "match=timed&size=6x6&foods=500", "match=timed&level=four-rooms"] {
        let mut game = Game::new(&rules(&format!("{query}&tick=100&length=3")), 1);
        while game.board().snakes[0].is_alive() {
            game.go(None);
        }
        let crashed_at = game.elapsed();
        (0..20).for_each(|_| _ = game.go(None));
        let snake = &game.board().snakes[0];
        assert_eq!(snake.born, crashed_at + 2000, "{query}");
        assert_eq!(snake.length() + snake.growth as usize, 3);
        assert_eq!(snake.statuses.steps_left(&SHIELDED, game.steps()), 30);
    }
}

#[test]
fn a_snake_that_wins_on_the_first_cell_of_a_boost_takes_no_second() {
    for row in [".>E#..", ".>*#.."] {
        let level = Level::parse(format!("{row}\n......\n......\n......").as_bytes()).unwrap();
        let mut run = Run::new(&rules(&format!("boost=on&level={}", level.code())), 1);
        run.hold_boost(0, true);
        run.go(None);
        assert!(run.game().met_goal() && played_back(run.replay()).met_goal(), "{row}");
    }
}

#[test]
fn alone_a_timed_match_runs_its_time_and_fills_no_board() {
    let game = fly(&rules("match=timed&size=6x6"), 1, &[Skill::Best], |_, _| true).game().clone();
    assert_eq!((game.outcome(), game.time_left()), (Some(Outcome::Won { seat: 0 }), Some(0)));
    assert!(!game.met_goal());
}

#[test]
fn the_arena_is_fair_and_lively_and_replays_from_a_short_code() {
    let run = fly(&rules("preset=arena"), 1, &[Skill::Fair], |before, game| {
        // The whole check goes over the board many times, so it is kept for the steps that matter.
        if game.board().living().any(|snake| snake.born == game.elapsed()) {
            fairness::check(before, game);
        }
        true
    });
    let (game, code) = (run.game(), run.replay().code());
    assert_eq!((game.steps(), game.winner()), (1200, Some(game.ranking()[0].seat)));
    assert!(game.ranking().iter().map(|standing| standing.kills).sum::<u32>() > 30);
    assert!(code.len() < 8000, "{}", code.len());
    assert_eq!(played_back(&Replay::find(&code).unwrap()).state(), game.state());
}

#[test]
fn rivals_carry_on_after_a_reload_just_as_they_would_have() {
    let arena = rules("preset=arena&size=40x40&players=8");
    let until = |steps| fly(&arena, 2, &[Skill::Fair], |_, game| game.steps() < steps);
    let saved = Replay::find(&until(100).replay().code()).unwrap();
    let mut run = Run::resume(saved.clone(), Playback::new(&saved));
    while run.game().steps() < 200 {
        let drive = |seat| Pilot::new(Skill::Fair).drive(&mut run, seat);
        let turns: Vec<_> = (0..8).map(drive).collect();
        run.step(turns);
    }
    assert_eq!(run.replay(), until(200).replay());
}

#[test]
fn the_better_rival_usually_wins_a_timed_match_and_boosts_in_it() {
    let versus = rules("size=21x17&players=2&foods=3&match=timed&boost=on");
    let mut boosts = 0;
    let is_won = |&seed: &u32| {
        let run = fly(&versus, seed, &[Skill::Best, Skill::Easy], |_, game| {
            boosts += u32::from(game.board().snakes[0].is_boosting());
            true
        });
        run.game().winner() == Some(0)
    };
    assert!((0..10).filter(is_won).count() >= 8);
    assert!(boosts > 0);
}

#[test]
fn a_slot_holds_a_change_of_boost_and_then_at_most_two_turns() {
    let read = |query, turns| {
        let mut run = Run::new(&rules(query), 1);
        run.go(None);
        let mut out = Writer::default();
        run.replay().write_head(&mut out);
        out.numbers(turns);
        Replay::find(&out.seal(Replay::KIND))
    };
    let game = played_back(&read("boost=on", "ead").unwrap());
    assert_eq!(
        game.board().snakes[0].cells().map(|cell| (cell.x, cell.y)).collect::<Vec<_>>(),
        [(3, 6), (4, 6), (4, 7)]
    );
    for (query, turns) in [
        ("boost=on", "ae"),
        ("boost=on", "ee"),
        ("boost=on", "eada"),
        ("boost=on", "f"),
        ("match=timed", "e"),
        ("match=timed", "ad"),
    ] {
        assert_eq!(read(query, turns), Err(CodeError::Damaged), "{turns}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// People turn and press boost at any moment, and the page takes one pulse at a time.
    #[test]
    fn a_replay_shows_every_pulse_as_it_was_played(
        query in "players=[1235]&length=[13]&match=(timed|endless|last)&twists=wrap,cross(,arrows|,portals|,poison|,layers)?",
        seed: u32,
    ) {
        let rules = rules(&format!("boost=on&foods=20&{query}"));
        let (mut run, mut roll) = (Run::new(&rules, seed), Dice::new(seed, 0).roll(0));
        let mut shown = Vec::new();
        while run.game().outcome().is_none() && run.game().steps() < 80 {
            run.hold_boost(roll.below(rules.players), roll.below(2) == 0);
            let turns: Vec<_> = (0..rules.players).map(|_| Dir::ALL.get(roll.below(9)).copied()).collect();
            shown.push(run.game().state());
            run.pulse(turns);
            if !run.game().is_mid_step() && run.game().steps() == 40 {
                let saved = Replay::find(&run.replay().code()).unwrap();
                run = Run::resume(saved.clone(), Playback::new(&saved));
            }
        }
        let replay = Replay::find(&run.replay().code()).unwrap();
        let mut playback = Playback::new(&replay);
        for state in shown {
            assert_eq!(playback.game().state(), state);
            playback.pulse(&replay);
        }
        assert_eq!(playback.game().state(), run.game().state());
    }
}
