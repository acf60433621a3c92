//! What surrounds every screen: inputs, effects, addresses, messages and the shared context.

pub mod address;
mod challenge;
mod context;
mod effect;
mod input;
pub mod links;
mod looks;
mod notice;
pub mod received;
mod route;
mod setups;
mod sound;
mod warnings;

pub use challenge::{Challenge, Target};
pub use context::Context;
pub use effect::Effect;
pub use input::{Device, Input, Now};
pub use notice::Notice;
pub use route::{Deletion, EditorStart, Next, PlayStart, Route, Shareable, Shelf};
pub use sound::{Cue, Note};
pub use warnings::Warnings;
