//! How many moves the autopilot takes to fill a board, and how long it thinks.
//!
//! `cargo bench --bench pilot` plays 1,000 games on each board of the table in
//! `docs/autopilot.md`. Add `-- GAMES` for another number, and sizes after that for other boards.

use std::time::Instant;

use tanchishe::engine::{Game, Options, Outcome, Rules};
use tanchishe::pilot::tour::Tour;

const SIZES: [&str; 4] = ["10x10", "17x15", "20x20", "30x30"];
const GAMES: u32 = 1000;

fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let games = args.first().map_or(GAMES, |games| games.parse().expect("a number of games"));
    let asked: Vec<&str> = args.iter().skip(1).map(String::as_str).collect();

    println!("| Board | Games | Lost | Mean moves | Deviation | Fewest | Most | µs a move |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for size in if asked.is_empty() { &SIZES[..] } else { &asked } {
        let rules = common_test(size);
        let began = Instant::now();
        let (mut moves, mut lost) = (Vec::new(), 0);
        for seed in 1..=games {
            let game = play(&rules, seed);
            moves.push(f64::from(game.steps()));
            lost += u32::from(game.outcome() != Some(Outcome::Won { seat: 0 }));
        }
        let total: f64 = moves.iter().sum();
        let micros = began.elapsed().as_secs_f64() * 1e6 / total;
        let mean = total / f64::from(games);
        let squares: f64 = moves.iter().map(|moves| (moves - mean).powi(2)).sum();
        let deviation = (squares / f64::from(games.max(2) - 1)).sqrt();
        let fewest = moves.iter().copied().fold(f64::MAX, f64::min);
        let most = moves.iter().copied().fold(0.0, f64::max);
        println!(
            "| {size} | {games} | {lost} | {mean:.0} | {deviation:.0} | {fewest} | {most} | {micros:.2} |"
        );
    }
}

/// The rules under which Snake players are usually compared. With a solid tail nobody can be sure
/// to fill an odd number of cells, so there the tail is free.
fn common_test(size: &str) -> Rules {
    let options = Options::parse(&format!("size={size}&length=1&start=random"));
    let mut options = options.unwrap_or_else(|error| panic!("{error}"));
    if options.grid().is_some_and(|grid| grid.area().is_multiple_of(2)) {
        options.set("tail", "solid").expect("a kind of tail");
    }
    options.rules().expect("rules that fit together")
}

fn play(rules: &Rules, seed: u32) -> Game {
    let mut game = Game::new(rules, seed);
    let mut tour = Tour::adopt(&game.sight()).expect("a normal start");
    while game.outcome().is_none() {
        game.go(Some(tour.choose(&game.sight())));
    }
    game
}
