//! The game's sounds, as notes for an oscillator.

use crate::engine::item::Role;
use crate::engine::sound::{Sound, Tone};
use crate::engine::{Game, Grid, Match, Outcome, Stepped};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Turn,
    /// With the number of meals in quick succession, this one among them.
    Eat(u32),
    Prize,
    Trap,
    /// A twist's own.
    Twist(&'static Sound),
    /// Boost has been pressed.
    Boost,
    /// A cell that is taken at full speed.
    Rush,
    Kill,
    /// Of a countdown.
    Beat,
    /// A countdown's end, or a match's.
    Go,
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

/// Where food lies everywhere, meals are in one chain only this many steps apart.
const QUICK_AMONG_SCRAPS: u32 = 4;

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
            Self::Boost => glide(160.0, 900.0, 0.25, 0.16),
            Self::Rush => glide(130.0, 340.0, 0.1, 0.08),
            Self::Kill => [glide(260.0, 70.0, 0.18, 0.4), tune(&[2, 3, 5], 0.06)].concat(),
            Self::Beat => glide(523.0, 523.0, 0.2, 0.25),
            Self::Go => glide(1047.0, 1047.0, 0.5, 0.25),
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

/// The sounds of the step that a game has just taken. In a crowd, only one `seat` is heard.
pub fn step_cues(
    game: &Game,
    stepped: Stepped,
    seat: Option<usize>,
    meals: &mut MealChain,
) -> Vec<Cue> {
    let is_heard = |other: usize| seat.is_none_or(|seat| seat == other);
    match game.outcome() {
        Some(Outcome::Won { seat }) if is_heard(seat) => return vec![Cue::Win],
        Some(_) if game.rules().match_kind == Match::Timed => return vec![Cue::Go],
        Some(_) => return vec![Cue::Crash],
        None => {}
    }
    let now = game.elapsed();
    let heard = || game.board().snakes.iter().filter(|snake| is_heard(snake.seat));
    let has_fed = heard().any(|snake| snake.meals().last().is_some_and(|meal| meal.time == now));
    let news = if heard().any(|snake| snake.crash.is_some_and(|crash| crash.time == now)) {
        Some(Cue::Crash)
    } else if game.kills().iter().any(|kill| kill.time == now && is_heard(kill.by)) {
        Some(Cue::Kill)
    } else {
        match stepped.picked_up {
            _ if !has_fed => None,
            _ if stepped.ate => Some(meals.eat(game)),
            Some(Role::Trap) => Some(Cue::Trap),
            Some(_) => Some(Cue::Prize),
            None => None,
        }
    };
    let rush = heard().any(|snake| snake.is_boosting()).then_some(Cue::Rush);
    stepped.sound.map(Cue::Twist).into_iter().chain(news).chain(rush).collect()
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
        let across = (u32::from(width) + u32::from(height)) / 2;
        let quick = if game.rules().has_scraps() { QUICK_AMONG_SCRAPS } else { across };
        let is_quick =
            game.board().eaten > 1 && (self.step..=self.step + quick).contains(&game.steps());
        (self.length, self.step) = (if is_quick { self.length + 1 } else { 1 }, game.steps());
        Cue::Eat(self.length)
    }
}
