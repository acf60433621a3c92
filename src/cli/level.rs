//! `snake level`: checks a level, and gives the link that shares it or a solution.

use super::{play, solve, source};
use anyhow::{Context, Result, anyhow};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tanchishe::engine::options::OptionError;
use tanchishe::engine::{Game, Lang, Level, Options, code, level};

/// Check a level, and print it with its share link
///
/// A level is a text of at most 64 kB: optional `name: value` lines, then a board of up to
/// 100x100, in which `.` or a space is floor, `#` is wall, one of `> < ^ v` is the start, `*` is a
/// food, `E` is an exit, and two equal digits are the ends of a warp. Other letters are the twists'
/// things: B crate, T target, K key, L lock, M mine, P toadstool, R and Q statues, G gate, W A S D
/// arrows, and U C N J H Z food in shields. `=` is a bridge tile, and `@` a portal.
#[derive(clap::Args)]
pub struct Args {
    /// The level's file, or - for standard input. A built-in name, a code or a link works too
    file: PathBuf,
    /// Print the first state as one line of JSON, on the level's own seed or else seed 0. With
    /// --solve: steps and replay
    #[arg(long)]
    json: bool,
    /// The address of the game that the link opens
    #[arg(long, value_name = "URL", default_value_t = play::default_address())]
    address: String,
    #[command(flatten)]
    search: solve::Args,
}

pub fn run(args: &Args) -> Result<()> {
    // Here the level is the data, so a bad one is no matter of usage.
    let options = load(&args.file).map_err(|error| anyhow!("{error:#}"))?;
    let rules = options.rules().map_err(|error| anyhow!("{error}"))?;
    if args.search.solve {
        return solve::run(&args.search, &rules, options.seed(), args.json);
    }
    // The level can still be played and shared, so this is no error.
    if let Some(hindrance) = rules.hindrance() {
        super::tell(&format!("warning: the goal cannot be met. {}", hindrance.message(Lang::En)));
    }
    let mut out = io::stdout().lock();
    if args.json {
        let game = Game::new(&rules, options.seed().unwrap_or(0));
        super::write_json(&mut out, &game.state())?;
    } else if let Some(level) = &rules.level {
        let page = args.address.split(['?', '#']).next().unwrap_or_default();
        writeln!(out, "{level}\n{}", code::link(page, "level", &level.code()))?;
    }
    Ok(())
}

/// The options that play the level in a file, or else the level with this name, code or link.
pub fn load(source: &Path) -> Result<Options> {
    if let Some(text) = source::read(source, level::MAX_BYTES)? {
        return Ok(Level::parse(text.as_bytes())
            .with_context(|| source::name(source))?
            .into_options());
    }
    let mut options = Options::default();
    match options.set("level", &source.to_string_lossy()) {
        Ok(_) => Ok(options),
        Err(error @ OptionError::NoSuchLevel(_)) => {
            Err(error).context(format!("there is no file {}", source.display()))
        }
        Err(error) => Err(error.into()),
    }
}
