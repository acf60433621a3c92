//! What a step costs: under plain rules at any length, under the heaviest twists, and in replays
//! that are legal but as hard on the engine as they can be made.

use std::hint::black_box;
use std::time::Instant;

use tanchishe::engine::{Cell, Dir, Game, MAX_STEPS, Options, Playback, Replay, Rules, Run};
use tanchishe::pilot::{Pilot, Skill};

/// Other work on the machine only ever adds time, so the quickest of these is reported.
const REPEATS: usize = 7;

fn rules(query: &str) -> Rules {
    Options::parse(query).and_then(|options| options.rules()).expect("valid options")
}

fn seconds(mut work: impl FnMut()) -> f64 {
    let once = |_| {
        let began = Instant::now();
        work();
        began.elapsed().as_secs_f64()
    };
    (0..REPEATS).map(once).fold(f64::MAX, f64::min)
}

/// The way round a closed tour of a 100x100 board, on which every fixed start lies.
fn round_the_board(Cell { x, y }: Cell) -> Dir {
    match (x, y) {
        (0, 0) => Dir::Right,
        (0, _) => Dir::Up,
        (1, 99) => Dir::Left,
        (99, _) if y % 2 == 0 => Dir::Down,
        (1, _) if y % 2 == 1 => Dir::Down,
        _ if y % 2 == 0 => Dir::Right,
        _ => Dir::Left,
    }
}

/// Returns the nanoseconds that a step takes.
fn plain_steps(length: usize) -> f64 {
    const STEPS: usize = 1_000_000;
    let start = Game::new(&rules(&format!("size=100x100&length={length}")), 1);
    let mut game = start.clone();
    let mut turns = Vec::new();
    for _ in 0..STEPS {
        turns.push(Some(round_the_board(game.board().snakes[0].head())));
        game.go(turns[turns.len() - 1]);
    }
    assert_eq!(game.outcome(), None, "a finished game would take no time");
    let nanos = 1e9 / STEPS as f64
        * seconds(|| {
            game = start.clone();
            turns.iter().for_each(|&turn| _ = black_box(game.go(turn)));
        });
    let end = game.board().snakes[0].length();
    println!("length {length} to {end}: {nanos:.1} ns a step, {:.0} million a second", 1e3 / nanos);
    nanos
}

/// A run that the pilot plays for as long as it can, up to `steps`.
fn piloted(query: &str, steps: u32) -> Replay {
    let rules = rules(&format!("size=100x100&{query}"));
    let mut run = Run::new(&rules, 1);
    let mut pilots: Vec<_> = (0..rules.players).map(|_| Pilot::new(Skill::Fair)).collect();
    while run.game().outcome().is_none() && run.game().steps() < steps {
        let sight = run.game().sight();
        let turns: Vec<_> = pilots
            .iter_mut()
            .enumerate()
            .map(|(seat, pilot)| Some(pilot.choose(&sight, seat)))
            .collect();
        run.step(turns);
    }
    run.replay().clone()
}

/// A run of a snake that cannot die, for as long as a replay may be.
fn steered(query: &str, turn: impl Fn(&Game) -> Option<Dir>) -> Replay {
    let mut run = Run::new(&rules(query), 1);
    while run.game().outcome().is_none() {
        run.go(turn(run.game()));
    }
    run.replay().clone()
}

/// Plays a replay in slices, as the page does, to see whether effort keeps each of them short.
fn time_replay(name: &str, replay: &Replay, plain_nanos: f64) {
    const SLICE: usize = 30_000;
    let code = replay.code();
    let opening = seconds(|| _ = black_box(Playback::new(&Replay::find(&code).expect("its code"))));
    let mut slices = Vec::new();
    for _ in 0..REPEATS {
        let mut playback = Playback::new(replay);
        for slice in 0.. {
            if playback.is_at_end(replay) {
                break;
            }
            let began = Instant::now();
            playback.run_to(replay, MAX_STEPS, SLICE);
            slices.resize(slices.len().max(slice + 1), f64::MAX);
            slices[slice] = slices[slice].min(began.elapsed().as_secs_f64());
        }
    }
    let total: f64 = slices.iter().sum();
    let longest = slices.iter().copied().fold(0.0, f64::max);
    println!(
        "{name}\n    {} steps, {} bytes: opens in {:.1} ms, plays in {:.1} ms; \
         the longest of {} slices takes {:.1} times what its effort says",
        replay.steps,
        code.len(),
        opening * 1e3,
        total * 1e3,
        slices.len(),
        longest * 1e9 / (SLICE as f64 * plain_nanos),
    );
}

fn main() {
    let [plain_nanos, ..] = [3, 500, 5000].map(plain_steps);

    let all_but = "rush,bonus,walls,portals,holes,keys,poison,mines,dark,cross,wrap";
    for query in [
        "foods=25&twists=cross,wrap",
        "foods=25&twists=cross,wrap,flip&length=5000",
        "foods=25&twists=cross,wrap,walls,mines",
        "foods=25&twists=cross,wrap,portals,keys,poison",
        "foods=25&twists=cross,wrap,statues,flip&length=300",
        &format!("foods=25&twists={all_but}"),
        &format!("foods=25&twists={all_but},flip,mirror,statues"),
        "foods=25&twists=cross,wrap,walls,portals,keys,poison,mines&players=4",
    ] {
        time_replay(query, &piloted(query, 50_000), plain_nanos);
    }

    let circling = |game: &Game| Some(game.board().snakes[0].heading.clockwise());
    let sweeping =
        |game: &Game| Some(if game.steps().is_multiple_of(90) { Dir::Down } else { Dir::Right });
    let peaceful = "size=100x100&foods=25&twists=cross,wrap";
    let everything = format!("size=100x100&foods=25&twists={all_but},flip,mirror,statues");
    time_replay("no turn at all", &steered(peaceful, |_| None), plain_nanos);
    time_replay("a turn on every step", &steered(peaceful, circling), plain_nanos);
    time_replay("circling under every twist", &steered(&everything, circling), plain_nanos);
    let flipping = format!("{peaceful},flip,holes,portals,bonus");
    time_replay("sweeping up food", &steered(&flipping, sweeping), plain_nanos);
}
