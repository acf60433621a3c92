//! The rules of the game. No clock, no I/O and no floats, so a run is the same everywhere.
//!
//! [`Options`] become [`Rules`]; rules and a seed make a [`Game`]; a [`Run`] is a game that
//! writes down its [`Replay`].

mod board;
mod closing;
pub mod code;
mod diagram;
mod dice;
mod floor;
mod game;
mod grid;
pub mod item;
pub mod level;
mod moves;
pub mod options;
mod placement;
mod playback;
mod preset;
mod replay;
mod rules;
mod run;
mod sight;
mod snake;
mod start;
mod state;
#[cfg(test)]
mod tests;
mod text;
pub mod twists;
mod typed;

pub use board::Board;
pub use dice::{Dice, Roll};
pub use game::{Game, MAX_STEPS, MILESTONES, Outcome, Stepped};
pub use grid::{Cell, Dir, Grid};
pub use level::Level;
pub use moves::{MAX_SNAKES, Move, Moves, Turns};
pub use options::Options;
pub use playback::Playback;
pub use preset::Preset;
pub use replay::Replay;
pub use rules::{Rules, Start, Tail};
pub use run::Run;
pub use sight::{Light, Sight};
pub use snake::{Crash, Segment, Snake};
pub use state::State;
pub(crate) use text::text;
pub use text::{Lang, Text};
pub use typed::{plain, query_pairs};
