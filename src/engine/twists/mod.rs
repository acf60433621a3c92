//! Twists: rules that can be mixed. Each is one module, and nothing outside this folder knows one by
//! name. `kit` holds what they are made with.
//!
//! `docs/adding-a-twist.md` walks through a new one.

mod kit;

mod arrows;
mod bonus;
mod bridges;
mod crates;
mod cross;
mod dark;
mod drift;
mod fences;
mod flip;
mod gates;
mod holes;
mod keys;
mod layers;
mod magnet;
mod mines;
mod mirror;
mod poison;
mod portals;
mod rush;
mod shields;
mod statues;
mod walls;
mod wrap;

use super::board::notes::Notes;
pub(super) use kit::hooks::{Pickup, Twist};
pub use kit::mixes::{MIXES, Mix};
pub(super) use kit::placing::Placed;
pub use kit::placing::{Pairing, Placing, Thing};
pub use kit::set::TwistSet;
pub use kit::spec::{Group, PilotHints, Spec};

/// Every twist, in the order in which their hooks run. A new one may go anywhere, but those that
/// are here must keep their order, or old replays would play differently.
pub static TWISTS: &[&Spec] = &[
    &wrap::SPEC,
    &cross::SPEC,
    &rush::SPEC,
    &bonus::SPEC,
    &walls::SPEC,
    &portals::SPEC,
    &holes::SPEC,
    &flip::SPEC,
    &layers::SPEC,
    &arrows::SPEC,
    &gates::SPEC,
    &bridges::SPEC,
    &shields::SPEC,
    &crates::SPEC,
    &keys::SPEC,
    &poison::SPEC,
    &mirror::SPEC,
    &drift::SPEC,
    &magnet::SPEC,
    &fences::SPEC,
    &mines::SPEC,
    &statues::SPEC,
    &dark::SPEC,
];
