//! How each skill fares against the one below, how far best effort gets alone, and what it costs.

use std::time::Instant;

use tanchishe::engine::twists::{Spec, TWISTS};
use tanchishe::engine::{Game, Options, Outcome};
use tanchishe::pilot::{Pilot, Skill};

const VERSUS: &str = "size=21x17&players=2";
/// The seeds below this were used for tuning.
const FIRST_SEED: u32 = 2_000_000;
/// The twists whose games are played to the end.
const PLAYED_OUT: [&str; 4] = ["portals", "keys", "mines", "statues"];
const DECIDED_ROUNDS: u32 = 1000;
/// On this board the walls begin to close here.
const CLOSING_STEP: u32 = 380;

fn new_game(query: &str, seed: u32) -> Game {
    let rules = Options::parse(query).and_then(|options| options.rules()).expect("valid options");
    Game::new(&rules, seed)
}

/// A seat with no skill only circles where it starts, which anyone can do.
fn play(query: &str, skills: &[Option<Skill>], seed: u32, most_steps: u32) -> (Game, Vec<u128>) {
    let mut game = new_game(query, seed);
    let mut pilots: Vec<_> = skills.iter().map(|skill| skill.map(Pilot::new)).collect();
    let mut micros = Vec::new();
    while game.outcome().is_none() && game.steps() < most_steps {
        let mut turns = [None; 4];
        for (seat, pilot) in pilots.iter_mut().enumerate() {
            let began = Instant::now();
            turns[seat] = Some(match pilot {
                Some(pilot) => pilot.choose(&game.sight(), seat),
                None => game.board().snakes[seat].heading.clockwise(),
            });
            micros.push(began.elapsed().as_micros());
        }
        game.step(turns);
    }
    (game, micros)
}

fn duel(skills: [Option<Skill>; 2]) {
    let (mut wins, mut early_wins, mut draws, mut steps) = ([0; 2], [0; 2], 0, Vec::new());
    for seed in FIRST_SEED.. {
        let (game, _) = play(VERSUS, &skills, seed, u32::MAX);
        if let Some(Outcome::Won { seat }) = game.outcome() {
            wins[seat] += 1;
            early_wins[seat] += u32::from(game.steps() < CLOSING_STEP);
        } else {
            draws += 1;
        }
        steps.push(game.steps());
        if wins[0] + wins[1] == DECIDED_ROUNDS {
            break;
        }
    }
    steps.sort_unstable();
    let names = skills.map(|skill| skill.map_or("Circling".into(), |skill| format!("{skill:?}")));
    let median = steps[steps.len() / 2];
    println!(
        "{names:?}: wins {wins:?}, before closing {early_wins:?}, {draws} draws, median {median} steps"
    );
}

/// The mean foods a game, where each goes on until it ends, stalls or reaches `most_foods`.
fn alone(query: &str, most_foods: u32) {
    const GAMES: u32 = 20;
    let (mut foods, mut steps) = (0, 0);
    for seed in FIRST_SEED..FIRST_SEED + GAMES {
        let (mut game, mut pilot) = (new_game(query, seed), Pilot::new(Skill::Fair));
        while game.outcome().is_none() && !pilot.is_stalled() && game.board().eaten < most_foods {
            game.go(Some(pilot.choose(&game.sight(), 0)));
        }
        foods += game.board().eaten;
        steps += game.steps();
    }
    println!(
        "{query}: {} foods of at most {most_foods}, in {} steps",
        foods / GAMES,
        steps / GAMES
    );
}

fn cost(query: &str, seats: usize) {
    let query = format!("size=100x100&players={seats}&{query}");
    let (_, mut micros) = play(&query, &vec![Some(Skill::Best); seats], FIRST_SEED, 30_000);
    micros.sort_unstable();
    let mean = micros.iter().sum::<u128>() / micros.len() as u128;
    println!("{query}: {mean} µs a move, 99.9% within {}", micros[micros.len() * 999 / 1000]);
}

fn main() {
    let [easy, fair, best] = [Skill::Easy, Skill::Fair, Skill::Best].map(Some);
    for skills in [[None, easy], [fair, easy], [best, fair], [best, easy]] {
        duel(skills);
    }
    for Spec { name, .. } in TWISTS {
        alone(&format!("twists={name}"), if PLAYED_OUT.contains(name) { 1000 } else { 100 });
    }
    for serving in ["dice", "feast", "numbers"] {
        alone(&format!("serving={serving}"), 100);
    }
    cost("twists=walls&length=5000", 1);
    cost("twists=mirror,mines,keys,poison,statues,dark&length=500", 1);
    cost("twists=mines,poison,dark", 4);
}
