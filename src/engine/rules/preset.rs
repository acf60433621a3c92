//! The six presets: ours, and five well-read Chinese tutorial games.

use crate::engine::game::start::StartPose;
use crate::engine::options::{Key, Options};
use crate::engine::twists::TwistSet;
use crate::engine::{Cell, Dir, Start, Tail};

/// Replays store a preset as its place in this list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Preset {
    #[default]
    Classic,
    Neon,
    Grid,
    Pixel,
    Gentle,
    Arcade,
}

impl Preset {
    pub const ALL: [Self; 6] =
        [Self::Classic, Self::Neon, Self::Grid, Self::Pixel, Self::Gentle, Self::Arcade];
    pub const NAMES: [&str; 6] = ["classic", "neon", "grid", "pixel", "gentle", "arcade"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// A value for every rule option.
    pub fn options(self) -> Options {
        let (width, height, tick, length, points) = match self {
            Self::Classic => (17, 15, 135, 3, 1),
            Self::Neon => (28, 17, 200, 3, 1),
            Self::Grid => (20, 20, 200, 5, 1),
            Self::Pixel => (40, 40, 100, 3, 100),
            Self::Gentle => (30, 30, 300, 3, 1),
            Self::Arcade => (40, 40, 200, 3, 10),
        };
        let start = if self == Self::Arcade { Start::Random } else { Start::Fixed };
        let tail = if self == Self::Pixel { Tail::Solid } else { Tail::Free };
        let crosses = matches!(self, Self::Grid | Self::Gentle);
        let twists = TwistSet::named("cross").filter(|_| crosses).unwrap_or_default();
        Options::from_values(&[
            (Key::Preset, self as u32),
            (Key::Size, Options::size_value(width, height)),
            (Key::Tick, tick),
            (Key::Length, length),
            (Key::Start, start as u32),
            (Key::Foods, 1),
            (Key::Points, points),
            (Key::Tail, tail as u32),
            (Key::Twists, twists.bits()),
            (Key::Players, 1),
        ])
    }

    /// The preset's own start, if it is not the usual one on the middle row.
    pub(crate) fn pose(self) -> Option<StartPose> {
        let cells: &[(u8, u8)] = match self {
            Self::Classic | Self::Arcade => return None,
            Self::Neon => &[(3, 1), (2, 1), (1, 1)],
            Self::Grid => &[(5, 1), (4, 1), (3, 1), (2, 1), (1, 1)],
            Self::Pixel => &[(20, 20), (20, 21), (20, 22)],
            Self::Gentle => &[(2, 1), (1, 1), (0, 1)],
        };
        Some((cells.iter().map(|&(x, y)| Cell::new(x, y)).collect(), Dir::Right))
    }
}
