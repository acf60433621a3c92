//! Gamepads, which report what is down rather than what was pressed.

use super::swipe::bearing;
use super::{Hands, Intent};
use crate::engine::Dir;

/// Buttons of the standard layout.
const A: usize = 0;
const B: usize = 1;
const X: usize = 2;
const Y: usize = 3;
const LEFT_SHOULDER: usize = 4;
const RIGHT_SHOULDER: usize = 5;
const SELECT: usize = 8;
const START: usize = 9;
/// In the order of [`Dir::ALL`].
const CROSS: [usize; 4] = [12, 15, 13, 14];
/// The two triggers are 6 and 7.
const BOOSTS: [usize; 3] = [RIGHT_SHOULDER, 6, 7];
const BUTTONS: [(usize, Intent); 7] = [
    (A, Intent::Confirm),
    (B, Intent::Cancel),
    (X, Intent::Undo),
    (Y, Intent::Restart),
    (LEFT_SHOULDER, Intent::Undo),
    (SELECT, Intent::Mute),
    (START, Intent::Pause),
];

/// A stick engages further out than it lets go, so that it cannot chatter.
const ENGAGES: f32 = 0.55;
const LETS_GO: f32 = 0.35;
/// A direction that is held repeats as a key does.
const REPEAT_DELAY_MS: f64 = 400.0;
const REPEAT_MS: f64 = 90.0;

/// What is down on a pad.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gamepad {
    /// The browser's index for it, which it keeps when another pad leaves.
    pub number: usize,
    /// A bit for each button that is down, in the standard layout.
    pub buttons: u32,
    pub stick: (f32, f32),
}

impl Gamepad {
    pub fn standard(number: usize, buttons: &[bool], axes: &[f32]) -> Self {
        let bits = buttons.iter().zip(0..u32::BITS).map(|(&down, bit)| u32::from(down) << bit);
        let axis = |index| axes.get(index).copied().unwrap_or(0.0);
        Self { number, buttons: bits.sum(), stick: (axis(0), axis(1)) }
    }

    /// A pad whose layout the browser does not know. No button of it restarts or mutes, since any
    /// of them could be the one that the player takes for A.
    pub fn unmapped(number: usize, buttons: &[bool], axes: &[f32]) -> Self {
        let mut pad = Self::standard(number, buttons, axes);
        let has_cross_buttons = buttons.len() > 15;
        let cross = match *axes {
            [_, _, _, _, _, _, _, _, _, hat, ..] => hat_directions(hat),
            [_, _, _, .., x, y] if !has_cross_buttons => [y < -0.9, x > 0.9, y > 0.9, x < -0.9],
            _ => CROSS.map(|button| has_cross_buttons && pad.is_down(button)),
        };
        let kept = [A, B, LEFT_SHOULDER, RIGHT_SHOULDER, START].map(|button| (button, button));
        let kept = kept.into_iter().chain([(7, START)]);
        let kept = kept.map(|(button, meaning)| (meaning, pad.is_down(button)));
        let down = kept.chain(CROSS.into_iter().zip(cross));
        pad.buttons = down.fold(0, |bits, (button, is_down)| bits | u32::from(is_down) << button);
        pad
    }

    fn is_down(self, button: usize) -> bool {
        self.buttons >> button & 1 == 1
    }
}

/// A hat is a cross on one axis: eight even values from -1 for up, clockwise. Any other is rest.
fn hat_directions(value: f32) -> [bool; 4] {
    let eighths = (value + 1.0) * 3.5;
    let is_pushed = (-0.1..7.1).contains(&eighths) && (eighths - eighths.round()).abs() < 0.1;
    let is_near = |straight: i32| (eighths.round() as i32 - straight + 1).rem_euclid(8) <= 2;
    [0, 2, 4, 6].map(|straight| is_pushed && is_near(straight))
}

struct Connected {
    last: Gamepad,
    /// Which of the people at the board holds it.
    person: usize,
    pushed: Option<Dir>,
    /// The direction that is being held, and when it next repeats.
    held: Option<(Dir, f64)>,
    is_in_use: bool,
}

#[derive(Default)]
pub struct Gamepads(Vec<Connected>);

impl Gamepads {
    /// What has been pressed since the pad was last read. In a menu, a held direction repeats.
    pub fn follow(&mut self, pad: Gamepad, now: f64, repeats: bool) -> Vec<Intent> {
        let known = self.0.iter().position(|it| it.last.number == pad.number);
        let index = known.unwrap_or_else(|| self.connect(pad));
        let it = &mut self.0[index];
        let before = std::mem::replace(&mut it.last, pad);
        let is_pressed = |button| pad.is_down(button) && !before.is_down(button);

        let was_pushed = it.pushed;
        let (x, y) = (pad.stick.0.abs(), pad.stick.1.abs());
        if x.max(y) < LETS_GO {
            it.pushed = None;
        } else if x.max(y) > ENGAGES && (x - y).abs() > ENGAGES - LETS_GO {
            it.pushed = Some(bearing(pad.stick));
        }
        let swung = it.pushed.filter(|_| it.pushed != was_pushed);
        let is_new = |&dir: &Dir| is_pressed(CROSS[dir as usize]) || swung == Some(dir);
        let mut dirs: Vec<Dir> = Dir::ALL.into_iter().filter(is_new).collect();

        let is_held = |dir: Dir| pad.is_down(CROSS[dir as usize]) || it.pushed == Some(dir);
        it.held = match (dirs.last(), it.held) {
            // An axis that is off centre from the start may be a pedal, which stays so.
            _ if !repeats || known.is_none() => None,
            (Some(&dir), _) => Some((dir, now + REPEAT_DELAY_MS)),
            (None, Some((dir, _))) if !is_held(dir) => None,
            (None, Some((dir, due))) if now >= due => {
                dirs.push(dir);
                Some((dir, now + REPEAT_MS))
            }
            (None, held) => held,
        };

        let steering = dirs.into_iter().map(|dir| Intent::Steer(Hands::Person(it.person), dir));
        let commands = BUTTONS.into_iter().filter(|&(button, _)| is_pressed(button));
        let intents: Vec<Intent> = steering.chain(commands.map(|(_, intent)| intent)).collect();
        it.is_in_use |= !intents.is_empty();
        intents
    }

    /// Whose pads have boost held.
    pub fn boosting(&self) -> impl Iterator<Item = Hands> {
        let boosts = |it: &&Connected| BOOSTS.iter().any(|&button| it.last.is_down(button));
        self.0.iter().filter(boosts).map(|it| Hands::Person(it.person))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Says whether anyone had been playing with it.
    pub fn disconnect(&mut self, number: usize) -> bool {
        self.0.extract_if(.., |it| it.last.number == number).last().is_some_and(|it| it.is_in_use)
    }

    /// Moves the pads up to fill the places of those that have gone.
    pub fn close_gaps(&mut self) {
        for (person, it) in self.0.iter_mut().enumerate() {
            it.person = person;
        }
    }

    /// A new pad takes the first free place, so one that comes back gets its own snake again.
    fn connect(&mut self, pad: Gamepad) -> usize {
        let person =
            self.0.iter().enumerate().take_while(|(index, it)| it.person == *index).count();
        // A browser shows a pad once any button is pressed, which must not cost the player a run.
        let last = Gamepad { buttons: 1 << Y | 1 << B | 1 << SELECT, ..pad };
        self.0
            .insert(person, Connected { last, person, pushed: None, held: None, is_in_use: false });
        person
    }
}
