//! The game's sounds, as notes for an oscillator.

use crate::engine::sound::{Sound, Tone};
use crate::engine::{Game, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Turn,
    /// With the number of meals in quick succession, this one among them.
    Eat(u32),
    Prize,
    Trap,
    /// A twist's own.
    Twist(&'static Sound),
    Crash,
    Win,
    /// For a triumph. It waits for the result to count up.
    Fanfare,
}

/// A tone that glides from one pitch to another as it fades.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub from_hz: f32,
    pub to_hz: f32,
    pub delay_s: f32,
    pub length_s: f32,
    pub gain: f32,
}

/// C major pentatonic: no two of its notes clash.
const SCALE_HZ: [f32; 6] = [523.0, 587.0, 659.0, 784.0, 880.0, 1047.0];
/// A note fades all the way through, so it needs this much longer to be heard for its length.
const RING_S: f32 = 0.08;
/// A chain of meals climbs this many notes, and stays there.
const HIGHEST_MEAL: usize = 10;

impl Cue {
    pub fn notes(self) -> Vec<Note> {
        let glide = |from_hz, to_hz, length_s, gain| {
            vec![Note { from_hz, to_hz, delay_s: 0.0, length_s, gain }]
        };
        match self {
            Self::Turn => glide(240.0, 190.0, 0.04, 0.05),
            Self::Eat(chain) => {
                let degree = (chain as usize).clamp(1, HIGHEST_MEAL) - 1;
                let hz = SCALE_HZ[degree % 5] * (1 << (degree / 5)) as f32 * 0.75;
                glide(hz * 0.75, hz * 1.25, 0.14, 0.25)
            }
            Self::Trap => glide(440.0, 180.0, 0.35, 0.2),
            Self::Twist(Sound(tones)) => in_turn(tones),
            Self::Crash => glide(170.0, 45.0, 0.4, 0.5),
            Self::Prize => tune(&[3, 5], 0.0),
            Self::Win => tune(&[0, 2, 3, 5, 3, 5], 0.0),
            Self::Fanfare => tune(&[0, 0, 2, 3, 5, 5, 4, 5], 1.1),
        }
    }
}

/// Each tone starts as the one before it ends, and rings on a little.
fn in_turn(tones: &[Tone]) -> Vec<Note> {
    let mut end_s = 0.0;
    let note = |tone: &Tone| {
        let (delay_s, length_s) = (end_s, f32::from(tone.ms) / 1000.0);
        end_s += length_s;
        let (from_hz, to_hz) = (tone.from_hz.into(), tone.to_hz.into());
        Note { from_hz, to_hz, delay_s, length_s: length_s + RING_S, gain: 0.18 }
    };
    tones.iter().map(note).collect()
}

fn tune(degrees: &[usize], wait_s: f32) -> Vec<Note> {
    let note = |(beat, &degree): (usize, &usize)| {
        let (hz, delay_s) = (SCALE_HZ[degree], wait_s + beat as f32 * 0.09);
        Note { from_hz: hz, to_hz: hz, delay_s, length_s: 0.3, gain: 0.2 }
    };
    degrees.iter().enumerate().map(note).collect()
}

/// Counts meals that follow each other quickly, so that each can sound higher than the last.
#[derive(Default)]
pub struct MealChain {
    length: u32,
    /// The step of the last meal.
    step: u32,
}

impl MealChain {
    pub fn eat(&mut self, game: &Game) -> Cue {
        // About the way from one food to the next, with a turn or two to spare.
        let Grid { width, height, .. } = game.board().grid;
        let quick = (u32::from(width) + u32::from(height)) / 2;
        let is_quick =
            game.board().eaten > 1 && (self.step..=self.step + quick).contains(&game.steps());
        (self.length, self.step) = (if is_quick { self.length + 1 } else { 1 }, game.steps());
        Cue::Eat(self.length)
    }
}
