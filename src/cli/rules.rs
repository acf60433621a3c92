//! The rule options of `bot` and `pilot`. The engine parses their values, as it does for the page.

use super::level;
use anyhow::Result;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, value_parser};
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use tanchishe::engine::options::Key;
use tanchishe::engine::{Lang, Options, Rules, Skill};

pub struct RuleArgs {
    values: Vec<(Key, String)>,
    level: Option<PathBuf>,
}

impl RuleArgs {
    /// The rules, the seed that was asked for or else a fresh one, and the rivals' skill.
    pub fn resolve(&self) -> Result<(Rules, u32, Skill)> {
        let mut options = match &self.level {
            Some(source) => level::load(source)?,
            None => Options::default(),
        };
        for (key, value) in &self.values {
            options.set(key.name(), value)?;
        }
        let fresh = || RandomState::new().hash_one(()) as u32;
        Ok((options.rules()?, options.seed().unwrap_or_else(fresh), options.rivals()))
    }
}

/// The name of an option's value, and what the option is for.
fn describe(key: Key) -> (&'static str, &'static str) {
    match key {
        Key::Preset => ("NAME", "The rules that the other options change"),
        Key::Size => ("WxH", "The board"),
        Key::Tick => ("MS", "The length of a step"),
        Key::Length => ("N", "The snake's length at the start"),
        Key::Start => ("KIND", "Where the snake starts"),
        Key::Foods => ("N", "Foods on the board at once"),
        Key::Points => ("N", "Points for a food"),
        Key::Tail => ("KIND", "The cell that the tail is leaving"),
        Key::Twists => ("NAMES", "Changes to the rules"),
        Key::Players => ("N", "Snakes on the board"),
        Key::Goal => ("N", "The foods that win (a full board unless given)"),
        Key::Serving => ("KIND", "How food comes"),
        Key::Pace => ("KIND", "Whether the page steps by the clock or at each key"),
        Key::Match => ("KIND", "What ends the game, and whether snakes come back"),
        Key::Boost => ("KIND", "Whether a snake may take two cells a step"),
        Key::Rivals => ("SKILL", "How well the other snakes play (fair unless given)"),
        Key::Seed => ("N", "Decides the food (fresh unless given)"),
    }
}

impl Args for RuleArgs {
    fn augment_args(command: Command) -> Command {
        let option = |name| Arg::new(name).long(name).help_heading("Rule options");
        let numbered = Key::ALL.map(|key| {
            let (value_name, purpose) = describe(key);
            let help = format!("{purpose}: {}", key.takes(Lang::En));
            // So that `--seed -1` is told what a seed is, and not that `-1` is no option.
            option(key.name()).value_name(value_name).help(help).allow_negative_numbers(true)
        });
        let level = option("level")
            .value_name("LEVEL")
            .value_parser(value_parser!(PathBuf))
            .help("A level's file, built-in name, code or link");
        // The last of a repeated option counts, as in an address.
        command.args(numbered).arg(level).args_override_self(true)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for RuleArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |key: Key| Some((key, matches.get_one::<String>(key.name())?.clone()));
        Ok(Self {
            values: Key::ALL.into_iter().filter_map(given).collect(),
            level: matches.get_one("level").cloned(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|args| *self = args)
    }
}
