//! 贪吃蛇 Snake: the rules, the autopilot and the game.
//!
//! A bot that heads for the food, by any step that does not kill it:
//!
//! ```
//! use tanchishe::engine::{Dir, Options, Playback, Replay, Run, Sight};
//!
//! fn choose(sight: &Sight) -> Option<Dir> {
//!     let food = sight.food().next()?;
//!     let moves = Dir::ALL.map(|dir| sight.try_move(0, [Some(dir)]));
//!     let safe = moves.into_iter().flatten().filter(|step| step.crash.is_none());
//!     Some(safe.min_by_key(|step| sight.grid().distance(step.landing, food))?.dir)
//! }
//!
//! let rules = Options::parse("size=12x12&twists=wrap")?.rules()?;
//! let mut run = Run::new(&rules, 1);
//! while run.game().outcome().is_none() {
//!     run.go(choose(&run.game().sight()));
//! }
//! assert!(run.game().score() >= 10);
//!
//! // The game's Import box and `snake replay` open this code, and end on the same score.
//! let code = run.replay().code();
//! let replay = Replay::find(&code)?;
//! let again = Run::resume(replay.clone(), Playback::new(&replay));
//! assert_eq!(again.game().score(), run.game().score());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Depending on it
//!
//! The default feature, `cli`, builds the `snake` command and the WebAssembly inside it. A bot
//! needs neither, nor the `wasm32` target, so turn it off. `path` is a checkout of the game:
//!
//! ```toml
//! [dependencies]
//! tanchishe = { path = "../tanchishe", default-features = false }
//! ```
//!
//! # Where to look
//!
//! | For | See |
//! |---|---|
//! | Rules, written as in the game's address | [`engine::Options`] |
//! | What a player may know | [`engine::Sight`] |
//! | Where a step from any cell leads | [`engine::Board::way`] |
//! | Many games, with no replay kept | [`engine::Game`] |
//! | A rival to play against | [`pilot::Pilot`] |
//! | The whole game, without a browser | [`app::App`] |

pub mod app;
pub mod engine;
pub mod pilot;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod web;
