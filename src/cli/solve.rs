//! `snake level --solve`: finds the fewest steps of a puzzle.

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use std::io;
use std::time::{Duration, Instant};
use tanchishe::engine::solver::{Limits, Solver, Verdict};
use tanchishe::engine::{Lang, Pace, Playback, Replay, Rules};

/// The effort between two looks at the clock.
const SLICE: usize = 200_000;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Find the fewest steps that win a level with `pace: turns`, and print them with a replay.
    /// The status is 1 if no run wins, or if the search gives up at a limit
    #[arg(long)]
    pub solve: bool,
    /// Give up the search after this many seconds
    #[arg(long, value_name = "N", default_value_t = 60, requires = "solve")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..), allow_negative_numbers = true)]
    max_seconds: u32,
    /// Give up the search when it needs this much memory
    #[arg(long, value_name = "MB", default_value_t = 1000, requires = "solve")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000), allow_negative_numbers = true)]
    max_memory: u32,
}

#[derive(Serialize)]
struct Solution {
    steps: u32,
    replay: String,
}

pub fn run(args: &Args, rules: &Rules, seed: Option<u32>, json: bool) -> Result<()> {
    if rules.pace != Pace::Turns {
        bail!("--solve takes a puzzle. Add the line `pace: turns` above the level's board.");
    }
    if let Some(hindrance) = rules.hindrance() {
        bail!("no solution exists. {}", hindrance.message(Lang::En));
    }
    if seed.is_none() && rules.level.as_ref().is_some_and(|level| level.serves_food()) {
        super::tell("note: the level gives no seed, so this is for the food of seed 0.");
    }
    let replay = search(args, rules, seed.unwrap_or(0))?;
    let mut out = io::stdout().lock();
    if json {
        super::write_json(&mut out, &Solution { steps: replay.steps, replay: replay.code() })?;
    } else {
        let steps = format!("{}, the fewest possible", replay.steps);
        let rows = [("Steps", steps), ("Moves", moves(&replay)), ("Replay", replay.code())];
        super::write_table(&mut out, &rows)?;
    }
    Ok(())
}

fn search(args: &Args, rules: &Rules, seed: u32) -> Result<Replay> {
    let bytes = (args.max_memory as usize).saturating_mul(1_000_000);
    let mut solver = Solver::new(rules, seed, Limits { bytes, effort: u64::MAX });
    let (began, time) = (Instant::now(), Duration::from_secs(args.max_seconds.into()));
    let style = ProgressStyle::with_template("{wide_bar} {percent}% of the limits, {msg}")?;
    let progress = ProgressBar::new(1000).with_style(style);
    let verdict = loop {
        let verdict = solver.work(SLICE);
        if verdict.is_some() || began.elapsed() >= time {
            break verdict;
        }
        let time_share = (began.elapsed().as_millis() * 1000 / time.as_millis()) as u64;
        progress.set_position(time_share.max(solver.share_done().into()));
        progress.set_message(format!("{} steps or more", solver.bound()));
    };
    progress.finish_and_clear();
    let limit = match verdict {
        Some(Verdict::Solved(replay)) => return Ok(replay),
        Some(Verdict::Impossible) => {
            bail!("no solution exists. Every way of playing was ruled out.")
        }
        Some(Verdict::GaveUp) => format!("--max-memory {}", args.max_memory),
        None => format!("--max-seconds {}", args.max_seconds),
    };
    bail!(
        "gave up at {limit}, after {} positions. Any solution takes {} steps or more.",
        solver.positions(),
        solver.bound()
    )
}

/// The way that the snake goes on each step, such as `up 2, left 1`.
fn moves(replay: &Replay) -> String {
    let mut playback = Playback::new(replay);
    let mut dirs = Vec::new();
    while !playback.is_at_end(replay) {
        dirs.extend(playback.game().plan(playback.next_turns(replay))[0].map(|next| next.dir));
        playback.step(replay);
    }
    let legs = dirs.chunk_by(PartialEq::eq).map(|leg| format!("{} {}", leg[0].name(), leg.len()));
    legs.collect::<Vec<_>>().join(", ")
}
