//! The command line: a file a command. Results go to stdout, and messages to stderr.

mod bot;
mod export;
mod level;
mod limit;
mod network;
mod pilot;
mod play;
mod replay;
mod rivals;
mod rules;
mod site;
mod solve;
mod source;
mod stamp;

use clap::{Parser, Subcommand};
use serde::Serialize;
use std::io::{self, Write};
use std::process::ExitCode;
use tanchishe::engine::options::OptionError;

/// The status with which clap, too, ends.
const BAD_USAGE: u8 = 2;

/// 贪吃蛇 Snake: the classic browser game. With no command, `snake` is `snake play`.
#[derive(Parser)]
#[command(
    name = "snake",
    version,
    args_conflicts_with_subcommands = true,
    after_help = "Exit status: 0 done, 1 bad data or a failed job, 2 bad usage."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    Export(export::Args),
    Bot(bot::Args),
    Replay(replay::Args),
    Level(level::Args),
    Pilot(pilot::Args),
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(args) => play::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Bot(args) => bot::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Level(args) => level::run(&args),
        Command::Pilot(args) => pilot::run(&args),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            tell(&format!("error: {error:#}"));
            if error.is::<OptionError>() { ExitCode::from(BAD_USAGE) } else { ExitCode::FAILURE }
        }
        _ => ExitCode::SUCCESS,
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes a message. `eprintln!` would panic on a closed pipe.
fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Writes one line of JSON.
fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

fn write_table(out: &mut impl Write, rows: &[(&str, String)]) -> io::Result<()> {
    rows.iter().try_for_each(|(label, value)| writeln!(out, "{label:<9}{value}"))
}
