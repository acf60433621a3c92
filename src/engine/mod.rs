//! The rules of the game. No clock, no I/O and no floats, so a run is the same everywhere.
//!
//! [`Options`] become [`Rules`]; rules and a seed make a [`Game`]; a [`Run`] is a game that
//! writes down its [`Replay`].

mod board;
pub mod code;
mod dice;
mod game;
pub mod level;
mod replay;
mod rules;
pub mod solver;
#[cfg(test)]
mod tests;
mod text;
pub mod twists;

pub use board::grid::{Cell, Dir, DirSet, Grid};
pub use board::placement::SAFE_STEPS;
pub use board::snake::{Crash, Meal, Segment, Snake};
pub use board::way::Way;
pub use board::{Board, Food, Scrap, Slide, item, sound, status};
pub use dice::{Dice, Roll};
pub use game::aim::{Aim, Progress};
pub use game::exit::{SHUT_EXIT, THRESHOLD};
pub use game::food::WAITING_FOOD;
pub use game::hindrance::Hindrance;
pub use game::moves::{MAX_SNAKES, Move, Moves, Turns};
pub use game::outcome::{MAX_STEPS, Outcome};
pub use game::ranking::{Kill, Standing};
pub use game::rehearsal::Rehearsal;
pub use game::sight::{Light, Sight};
pub use game::state::State;
pub use game::step::Stepped;
pub use game::{Game, MILESTONES};
pub use level::Level;
pub use replay::Replay;
pub use replay::playback::Playback;
pub use replay::run::Run;
pub use rules::options::{self, Options};
pub use rules::preset::Preset;
pub use rules::serving::Serving;
pub use rules::{Match, Pace, Rules, Skill, Start, Tail};
pub use text::pasted;
pub(crate) use text::text;
pub use text::typed::{plain, query_pairs};
pub use text::{Lang, Text};
