//! The game's sounds, as notes for an oscillator.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Turn,
    /// With the number of foods so far.
    Eat(u32),
    Prize,
    Trap,
    Crash,
    Win,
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

impl Cue {
    pub fn notes(self) -> Vec<Note> {
        let glide = |from_hz, to_hz, length_s, gain| {
            vec![Note { from_hz, to_hz, delay_s: 0.0, length_s, gain }]
        };
        match self {
            Self::Turn => glide(240.0, 190.0, 0.04, 0.05),
            Self::Eat(foods) => {
                let hz = SCALE_HZ[(foods as usize + 4) % 5];
                glide(hz * 0.75, hz * 1.25, 0.14, 0.25)
            }
            Self::Trap => glide(440.0, 180.0, 0.35, 0.2),
            Self::Crash => glide(170.0, 45.0, 0.4, 0.5),
            Self::Prize => tune(&[3, 5]),
            Self::Win => tune(&[0, 2, 3, 5, 3, 5]),
        }
    }
}

fn tune(degrees: &[usize]) -> Vec<Note> {
    let mut notes = Vec::new();
    for (beat, &degree) in degrees.iter().enumerate() {
        let (hz, delay_s) = (SCALE_HZ[degree], beat as f32 * 0.09);
        notes.push(Note { from_hz: hz, to_hz: hz, delay_s, length_s: 0.3, gain: 0.2 });
    }
    notes
}
