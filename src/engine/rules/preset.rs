//! The presets: our own, and the rules of five well-known Chinese tutorial games.

use crate::engine::game::start::StartPose;
use crate::engine::options::{Key, Options};
use crate::engine::twists::TwistSet;
use crate::engine::{Cell, Dir, Match, Start, Tail};

/// Replays store a preset as its index in this list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Preset {
    #[default]
    Classic,
    Neon,
    Grid,
    Pixel,
    Gentle,
    Arcade,
    /// For a phone held upright.
    Tall,
    /// Twenty snakes on a large board, for three minutes.
    Arena,
}

impl Preset {
    pub const ALL: [Self; 8] = [
        Self::Classic,
        Self::Neon,
        Self::Grid,
        Self::Pixel,
        Self::Gentle,
        Self::Arcade,
        Self::Tall,
        Self::Arena,
    ];
    pub const NAMES: [&str; 8] =
        ["classic", "neon", "grid", "pixel", "gentle", "arcade", "tall", "arena"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// A value for each option that every run has.
    pub fn options(self) -> Options {
        let (width, height, tick, length, points) = match self {
            Self::Classic => (17, 15, 135, 3, 1),
            Self::Neon => (28, 17, 200, 3, 1),
            Self::Grid => (20, 20, 200, 5, 1),
            Self::Pixel => (40, 40, 100, 3, 100),
            Self::Gentle => (30, 30, 300, 3, 1),
            Self::Arcade => (40, 40, 200, 3, 10),
            Self::Tall => (13, 22, 175, 3, 1),
            Self::Arena => (80, 80, 150, 3, 1),
        };
        let start = if self == Self::Arcade { Start::Random } else { Start::Fixed };
        let tail = if self == Self::Pixel { Tail::Solid } else { Tail::Free };
        let crosses = matches!(self, Self::Grid | Self::Gentle | Self::Arena);
        let twists = TwistSet::named("cross").filter(|_| crosses).unwrap_or_default();
        let mut options = Options::from_values(&[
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
        ]);
        if self == Self::Arena {
            options.put(Key::Foods, Some(150));
            options.put(Key::Players, Some(20));
            options.put(Key::Match, Some(Match::Timed as u32));
            options.put(Key::Boost, Some(1));
        }
        options
    }

    /// The start on the preset's own board, if it has a special one.
    pub(crate) fn pose(self) -> Option<StartPose> {
        let cells: &[(u8, u8)] = match self {
            Self::Classic | Self::Arcade | Self::Tall | Self::Arena => return None,
            Self::Neon => &[(3, 1), (2, 1), (1, 1)],
            Self::Grid => &[(5, 1), (4, 1), (3, 1), (2, 1), (1, 1)],
            Self::Pixel => &[(20, 20), (20, 21), (20, 22)],
            Self::Gentle => &[(2, 1), (1, 1), (0, 1)],
        };
        Some((cells.iter().map(|&(x, y)| Cell::new(x, y)).collect(), Dir::Right))
    }
}
