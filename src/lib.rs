//! 贪吃蛇 Snake.

pub mod app;
pub mod engine;
pub mod pilot;
