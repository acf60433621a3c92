//! 贪吃蛇 Snake.

pub mod app;
pub mod engine;
pub mod pilot;
#[cfg(target_arch = "wasm32")]
mod web;
