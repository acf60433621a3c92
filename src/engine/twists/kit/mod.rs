//! What twists are made with.

pub mod hooks;
pub mod mixes;
pub mod moving_food;
pub mod partners;
pub mod placing;
pub mod set;
pub mod spec;
