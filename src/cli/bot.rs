//! `snake bot`: a game played over standard input and output.

use super::limit::StepLimit;
use super::rivals::{RivalArgs, Rivals};
use super::rules::RuleArgs;
use super::write_json;
use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use tanchishe::engine::{Dir, Run, State, plain};

/// Far more than any move needs, so that an endless line is refused and not stored.
const LONGEST_LINE: usize = 1024;

/// Let a program in any language play
///
/// Prints the state as one line of JSON, reads a move, takes one step, and so on. A move is
/// `up`, `down`, `left`, `right`, or an empty line to go straight on.
///
/// The line on which the run ends also has `replay`. If the input ends first, or has a line that
/// is no move, the state is printed once more, with `replay`.
#[derive(clap::Args)]
#[command(after_help = "Example: printf 'up\\nleft\\n' | snake bot --size 8x8 --seed 1")]
pub struct Args {
    #[command(flatten)]
    rivals: RivalArgs,
    #[command(flatten)]
    limit: StepLimit,
    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(Serialize)]
struct LastState {
    #[serde(flatten)]
    state: State,
    replay: String,
}

pub fn run(args: &Args) -> Result<()> {
    let (rules, seed) = args.rules.resolve()?;
    let mut run = Run::new(&rules, seed);
    let mut out = BufWriter::new(io::stdout().lock());
    // Whatever stops the game, the run so far is not lost.
    let played = play(&mut run, Rivals::new(args.rivals, rules.players), args.limit, &mut out);
    let last = LastState { state: run.game().state(), replay: run.replay().code() };
    let written = write_json(&mut out, &last).and_then(|()| out.flush());
    played.and(written.map_err(Into::into))
}

fn play(run: &mut Run, mut rivals: Rivals, limit: StepLimit, out: &mut impl Write) -> Result<()> {
    let mut input = BufReader::new(io::stdin().lock());
    let mut line = Vec::new();
    while run.game().outcome().is_none() {
        write_json(out, &run.game().state())?;
        // A program that has sent its next move already is not waiting for this state.
        if !input.buffer().contains(&b'\n') {
            out.flush()?;
        }
        line.clear();
        let read = input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line);
        if read.context("cannot read standard input")? == 0 {
            break;
        }
        let mut turns = rivals.turns(run.game());
        turns[0] = parse_move(&line).with_context(|| format!("line {}", run.game().steps() + 1))?;
        run.step(turns);
        limit.apply(run);
    }
    Ok(())
}

fn parse_move(line: &[u8]) -> Result<Option<Dir>> {
    ensure!(line.len() <= LONGEST_LINE, "it is over {LONGEST_LINE} bytes long");
    let word = plain(str::from_utf8(line).ok().context("it is not UTF-8 text")?);
    match Dir::ALL.into_iter().find(|dir| dir.name() == word) {
        None if !word.is_empty() => {
            let shown: String = word.chars().take(40).collect();
            bail!("{shown:?} is no move. Send up, down, left, right or an empty line.")
        }
        turn => Ok(turn),
    }
}
