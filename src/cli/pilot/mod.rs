//! `snake pilot`: the autopilot plays many games at once.

mod tally;

use super::limit::StepLimit;
use super::rivals::Rivals;
use super::rules::RuleArgs;
use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::iter::{ParallelBridge, ParallelIterator};
use serde::Serialize;
use std::collections::HashMap;
use std::io;
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{iter, thread};
use tally::Tally;
use tanchishe::engine::{Outcome, Rules, Run};
use tanchishe::pilot::{Pilot, Skill};

/// Finished games that may wait for a slow reader before the players do.
const BACKLOG: usize = 256;

/// Let the autopilot play, on all cores
///
/// The games take consecutive seeds, from --seed on. The summary gives the wins and losses, the
/// steps (mean, standard deviation and range), the mean score and the time a move. A game in
/// which the pilot has stopped making progress is cut off, with the outcome `limit`.
#[derive(clap::Args)]
#[command(
    after_help = "Example: snake pilot --size 10x10 --length 1 --start random --tail solid --games 1000"
)]
pub struct Args {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..), allow_negative_numbers = true)]
    games: u32,
    /// Print a line of JSON a game, in order: seed, outcome, steps, score, replay
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limit: StepLimit,
    #[command(flatten)]
    rules: RuleArgs,
}

/// A finished game, and its line of JSON.
#[derive(Serialize)]
struct Played {
    seed: u32,
    outcome: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<usize>,
    #[serde(flatten)]
    standing: Option<MatchResult>,
    steps: u32,
    score: u64,
    replay: String,
    #[serde(skip)]
    time: Duration,
}

/// How the autopilot did among rivals that boost or come back.
#[derive(Serialize)]
struct MatchResult {
    rank: usize,
    kills: u32,
    longest: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let (rules, first_seed, rivals) = args.rules.resolve()?;
    let limit = args.limit;
    let games =
        play_in_order(first_seed, args.games, move |seed| play(&rules, rivals, limit, seed));
    let mut out = io::stdout().lock();
    if args.json {
        for game in games {
            super::write_json(&mut out, &game)?;
        }
        return Ok(());
    }

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let progress = ProgressBar::new(args.games.into()).with_style(style);
    progress.enable_steady_tick(Duration::from_millis(250));
    let mut tally = Tally::new(first_seed);
    progress.wrap_iter(games).for_each(|game| tally.add(&game));
    progress.finish_and_clear();
    Ok(super::write_table(&mut out, &tally.rows())?)
}

/// The games in the order of their seeds, each as soon as those before it have ended.
fn play_in_order(
    first_seed: u32,
    games: u32,
    play: impl Fn(u32) -> Played + Send + Sync + 'static,
) -> impl Iterator<Item = Played> {
    let (sender, receiver) = mpsc::sync_channel(BACKLOG);
    let seeds = (0..games).map(move |game| first_seed.wrapping_add(game));
    // Never joined, so that a closed pipe ends the command without waiting for a long game.
    thread::spawn(move || seeds.par_bridge().try_for_each(|seed| sender.send(play(seed)).ok()));

    let mut ahead = HashMap::new();
    let mut next_seed = first_seed;
    iter::from_fn(move || {
        while !ahead.contains_key(&next_seed) {
            let game = receiver.recv().ok()?;
            ahead.insert(game.seed, game);
        }
        let game = ahead.remove(&next_seed);
        next_seed = next_seed.wrapping_add(1);
        game
    })
}

fn play(rules: &Rules, rivals: Skill, limit: StepLimit, seed: u32) -> Played {
    let began = Instant::now();
    let mut run = Run::new(rules, seed);
    run.mark_helped();
    let (mut pilot, mut rivals) = (Pilot::new(Skill::Best), Rivals::new(rivals, rules.players));
    while run.game().outcome().is_none() && !pilot.is_stalled() {
        // In seat order, as on the page, since a pilot sees the boosts that are already set.
        let own = pilot.drive(&mut run, 0);
        let mut turns = rivals.drive(&mut run);
        turns[0] = own;
        run.step(turns);
        limit.apply(&mut run);
    }
    let game = run.game();
    let (own, longest) = (game.standing(0), game.board().snakes[0].longest);
    let is_match = rules.has_scraps() && rules.players > 1;
    Played {
        standing: is_match.then_some(MatchResult { rank: own.rank, kills: own.kills, longest }),
        seed,
        outcome: game.outcome().unwrap_or(Outcome::Limit).name(),
        winner: game.winner(),
        steps: game.steps(),
        score: game.score(),
        time: began.elapsed(),
        replay: run.replay().code(),
    }
}
