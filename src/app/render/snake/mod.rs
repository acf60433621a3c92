//! Drawing a snake.

pub mod body;
pub mod easing;
pub mod ending;
pub mod face;
pub mod skin;
pub mod snake_pose;

/// What the player's snake looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SnakeStyle {
    #[default]
    Classic,
}
