//! Drawing what a game is played on.

pub mod palette;
pub mod tile;

/// The scenery of the light and dark themes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum World {
    #[default]
    Meadow,
}
