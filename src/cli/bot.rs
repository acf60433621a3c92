//! `snake bot`: a game played over standard input and output.

use super::limit::StepLimit;
use super::rivals::Rivals;
use super::rules::RuleArgs;
use super::write_json;
use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use tanchishe::engine::{Dir, Rules, Run, State, plain};

/// Far more than any move needs, so that an endless line is refused and not stored.
const LONGEST_LINE: usize = 1024;

/// Let a program in any language play
///
/// Prints the state as one line of JSON, reads a move, takes one step, and so on. A move is
/// `up`, `down`, `left`, `right`, or an empty line to go straight on. With --boost on, `boost`,
/// alone or after a direction, takes two cells on that step.
///
/// The line on which the run ends also has `replay`. If the input ends first, or has a line that
/// is no move, the state is printed once more, with `replay`.
#[derive(clap::Args)]
#[command(after_help = "Example: printf 'up\\nleft\\n' | snake bot --size 8x8 --seed 1")]
pub struct Args {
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
    let (rules, seed, skill) = args.rules.resolve()?;
    let mut run = Run::new(&rules, seed);
    let mut out = BufWriter::new(io::stdout().lock());
    // Whatever stops the game, the run so far is not lost.
    let played = play(&mut run, Rivals::new(skill, rules.players), args.limit, &mut out);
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
        let number = run.game().steps() + 1;
        let (turn, boosts) =
            parse_move(&line, run.game().rules()).with_context(|| format!("line {number}"))?;
        let mut turns = rivals.drive(run);
        turns[0] = turn;
        run.hold_boost(0, boosts);
        run.step(turns);
        limit.apply(run);
    }
    Ok(())
}

/// The turn that a line asks for, and whether it asks for boost.
fn parse_move(line: &[u8], rules: &Rules) -> Result<(Option<Dir>, bool)> {
    ensure!(line.len() <= LONGEST_LINE, "it is over {LONGEST_LINE} bytes long");
    let words = plain(str::from_utf8(line).ok().context("it is not UTF-8 text")?);
    let (word, boosts) = words.strip_suffix("boost").map_or((&*words, false), |word| (word, true));
    let turn = Dir::ALL.into_iter().find(|dir| dir.name() == word);
    if turn.is_none() && !word.is_empty() {
        let shown: String = words.chars().take(40).collect();
        let boost = if rules.boost { ", each with or without boost after it" } else { "" };
        bail!("{shown:?} is no move. Send up, down, left, right or an empty line{boost}.")
    }
    ensure!(rules.boost || !boosts, "boost needs --boost on");
    Ok((turn, boosts))
}
