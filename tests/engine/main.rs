//! The engine and the pilot, through their public interface. The rules as diagrams are in
//! `src/engine/tests`.

mod built_in;
mod codes;
mod fairness;
mod golden;
mod level_files;
mod manual;
mod matches;
mod mixes;
mod options;
mod pilots;
mod placed;
mod presets;
mod puzzles;
mod servings;
mod twists;
mod undo;

use proptest::test_runner::{Config, RngSeed};
use tanchishe::engine::{Game, MAX_SNAKES, Options, Playback, Replay, Rules, Run};
use tanchishe::pilot::{Pilot, Skill};

#[track_caller]
fn rules(query: &str) -> Rules {
    Options::parse(query).unwrap().rules().unwrap()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Lets pilots play until the game ends or stalls, or `watch`, which sees it before and after each step,
/// says to stop.
fn fly(
    rules: &Rules,
    seed: u32,
    skills: &[Skill],
    mut watch: impl FnMut(&Game, &Game) -> bool,
) -> Run {
    let mut run = Run::new(rules, seed);
    let mut pilots: Vec<_> =
        skills.iter().cycle().take(rules.players).map(|&skill| Pilot::new(skill)).collect();
    while run.game().outcome().is_none() && !pilots[0].is_stalled() {
        let before = run.game().clone();
        let mut turns = [None; MAX_SNAKES];
        for (seat, pilot) in pilots.iter_mut().enumerate() {
            turns[seat] = pilot.drive(&mut run, seat);
        }
        run.step(turns);
        if !watch(&before, run.game()) {
            break;
        }
    }
    run
}

fn played_back(replay: &Replay) -> Game {
    let mut playback = Playback::new(replay);
    playback.run_to(replay, replay.steps, usize::MAX);
    playback.into_game()
}
