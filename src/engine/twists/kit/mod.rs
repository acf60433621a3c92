//! What twists are made with.

pub mod hooks;
pub mod partners;
pub mod set;
pub mod spec;
