//! `snake replay`: plays a replay to its end.

use super::source;
use anyhow::{Context, Result, bail};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tanchishe::engine::code::{self, CodeError};
use tanchishe::engine::pasted::{NOT_UTF8, find_garbled};
use tanchishe::engine::{Game, Lang, MILESTONES, Outcome, Playback, Replay, Snake};

/// Room for the longest code, wrapped over lines and with a message around it.
const LARGEST_TEXT: usize = 2 * code::MAX_BYTES;

/// Run a replay again, and print how it ended
///
/// The code may stand among other text, as in a chat message or a line from `snake bot`.
/// The limits are 10 million steps and 8 MB of code, in 16 MB of text. In the picture, `>` is a
/// head, `X` a crashed head, `o` a body, `*` food and `#` a wall.
#[derive(clap::Args)]
pub struct Args {
    /// A code, a link, a file that holds either, or - for standard input
    #[arg(value_name = "CODE|LINK|FILE|-")]
    replay: PathBuf,
    /// Print the last state as one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let replay = load(&args.replay)?;
    let mut playback = Playback::new(&replay);
    playback.run_to(&replay, replay.steps, usize::MAX);
    let game = playback.game();

    let mut out = io::stdout().lock();
    if args.json {
        super::write_json(&mut out, &game.state())?;
    } else {
        writeln!(out, "{}", game.board())?;
        super::write_table(&mut out, &summary(&replay, game))?;
    }
    Ok(())
}

fn load(source: &Path) -> Result<Replay> {
    let Some(text) = source::read(source, LARGEST_TEXT)? else {
        return match Replay::find(&source.to_string_lossy()) {
            Err(error @ CodeError::Missing) => {
                Err(error).context(format!("there is no file {}", source.display()))
            }
            found => Ok(found?),
        };
    };
    let name = source::name(source);
    if text.len() > LARGEST_TEXT {
        bail!("{name}: The text is too large: the limit is 8 MB of code, in 16 MB of text.")
    }
    // Only the code need be readable: the words around it may be in any encoding.
    match Replay::find(&text) {
        Err(CodeError::Missing) if find_garbled(&text).is_some() => {
            bail!("{name}: {}", NOT_UTF8.en)
        }
        found => found.context(name),
    }
}

fn summary(replay: &Replay, game: &Game) -> Vec<(&'static str, String)> {
    let rules = &replay.rules;
    let outcome = match game.outcome() {
        None => "unfinished".to_owned(),
        Some(Outcome::Won { seat }) if rules.players > 1 => format!("won by player {}", seat + 1),
        Some(Outcome::Died(cause)) => format!("crashed ({})", cause.name),
        Some(Outcome::Stuck) => "stuck (no room left to reach the goal)".to_owned(),
        Some(outcome) => outcome.name().to_owned(),
    };
    let seats = &game.board().snakes[..rules.players];
    let by_seat = |figure: &dyn Fn(&Snake) -> u64| {
        seats.iter().map(|snake| figure(snake).to_string()).collect::<Vec<_>>().join(", ")
    };
    let options = rules.typed().into_iter().map(|(name, value)| format!("{name}={value}"));

    let mut rows = vec![
        ("Outcome", outcome),
        ("Score", by_seat(&|snake| snake.score)),
        ("Length", by_seat(&|snake| snake.length_on_board() as u64)),
    ];
    if rules.has_scraps() && rules.players > 1 {
        rows.extend([
            ("Longest", by_seat(&|snake| snake.longest as u64)),
            ("Kills", by_seat(&|snake| snake.kills.into())),
            ("Rank", by_seat(&|snake| game.standing(snake.seat).rank as u64)),
        ]);
    }
    rows.extend([
        ("Steps", game.steps().to_string()),
        ("Time", clock(game.elapsed())),
        ("Rules", options.collect::<Vec<_>>().join("&")),
        ("Seed", replay.seed.to_string()),
    ]);
    let split = |(foods, time): (u32, Option<u64>)| Some(format!("{foods} at {}", clock(time?)));
    let splits: Vec<_> = MILESTONES.into_iter().zip(game.splits()).filter_map(split).collect();
    rows.extend((!splits.is_empty()).then(|| ("Splits", splits.join(", "))));
    rows.extend(rules.level.as_ref().map(|level| ("Level", level.title(Lang::En).to_owned())));
    rows.extend(replay.helped.then(|| ("Help", "the autopilot steered or gave a hint".to_owned())));
    rows
}

fn clock(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    format!("{}:{:02}.{:03}", seconds / 60, seconds % 60, milliseconds % 1000)
}
