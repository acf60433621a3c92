//! Drawing a snake.

pub mod body;
pub mod easing;
pub mod ending;
pub mod face;
pub mod skin;
pub mod snake_pose;
mod style;

pub use style::SnakeStyle;
