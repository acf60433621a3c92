//! What each snake wears, as data. To add one, write its [`Costume`] in one of these files and
//! name it in [`SnakeStyle`](super::SnakeStyle).

pub mod animals;
pub mod legends;
pub mod plain;
pub mod things;
pub mod toys;

use crate::app::render::Colour;
use crate::app::render::art::{BLACK, Drawing, Dye, Patch, WHITE};

pub struct Costume {
    /// None for a snake that takes the colours of its seat.
    pub colours: Option<Colours>,
    /// The outline on a dark floor, for a snake that would be lost there with its usual one.
    pub night_edge: Option<Colour>,
    /// Half the width of the band that runs through the body, in cells. A body of separate
    /// pieces has a thin one, which strings them together.
    pub girth: f32,
    /// The width at the tip of the tail, as a share of the full width.
    pub tip: f32,
    pub has_tongue: bool,
    pub eyes: Eyes,
    /// All but the eyes and the open mouth.
    pub head: Drawing,
    /// What each segment carries, in turn. A marking bends and swells with the body, so its paths
    /// are of a simpler kind: see [`marking`](super::marking).
    pub markings: &'static [&'static [Patch]],
    /// What is threaded on each segment, in turn, where there are no markings. A bead is rigid,
    /// and its box is a cell.
    pub beads: &'static [&'static [Patch]],
    /// Whether beads face along the body, rather than stay upright.
    pub turns_beads: bool,
    /// Its middle goes on the tip of the tail.
    pub tail: Drawing,
}

#[derive(Clone, Copy)]
pub struct Colours {
    pub body: Colour,
    pub head: Colour,
    pub edge: Colour,
}

pub struct Eyes {
    /// From the middle of the head, in cells.
    pub ahead: f32,
    /// At 1, the pair is a cell wide.
    pub size: f32,
    /// None for beady eyes.
    pub white: Option<Dye>,
    pub pupil: Dye,
}

/// What a costume has unless it says otherwise.
pub const PLAIN: Costume = Costume {
    colours: None,
    night_edge: None,
    girth: 0.36,
    tip: 0.4,
    has_tongue: true,
    eyes: Eyes { ahead: -0.06, size: 1.06, white: Some(WHITE), pupil: BLACK },
    head: Drawing::NONE,
    markings: &[],
    beads: &[],
    turns_beads: false,
    tail: Drawing::NONE,
};
