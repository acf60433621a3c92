//! Gamepads, which report what is down rather than what was pressed.

use super::swipe::bearing;
use super::{Gamepad, Hands, Intent};
use crate::engine::Dir;

const MAX_PADS: usize = 4;

/// Buttons of the standard layout: A, B, Y, Select and Start, then the cross.
const BUTTONS: [(u32, Intent); 5] = [
    (0, Intent::Confirm),
    (1, Intent::Cancel),
    (3, Intent::Restart),
    (8, Intent::Mute),
    (9, Intent::Pause),
];
const CROSS: [u32; 4] = [12, 15, 13, 14];

/// A stick engages further out than it lets go, so that it cannot chatter.
const ENGAGES: f32 = 0.55;
const LETS_GO: f32 = 0.35;

/// For each pad, the buttons that were down and the way that its stick was pushed.
#[derive(Default)]
pub struct Gamepads([(u32, Option<Dir>); MAX_PADS]);

impl Gamepads {
    pub fn follow(&mut self, pad: Gamepad) -> Vec<Intent> {
        let mut intents = Vec::new();
        let Some((down, pushed)) = self.0.get_mut(pad.number) else { return intents };
        let pressed = pad.buttons & !std::mem::replace(down, pad.buttons);

        let (x, y) = (pad.stick.0.abs(), pad.stick.1.abs());
        let before = *pushed;
        if x.max(y) < LETS_GO {
            *pushed = None;
        } else if x.max(y) > ENGAGES && (x - y).abs() > ENGAGES - LETS_GO {
            *pushed = Some(bearing(pad.stick));
        }
        for dir in Dir::ALL {
            let button = CROSS[dir as usize];
            if pressed >> button & 1 == 1 || (*pushed == Some(dir) && before != *pushed) {
                intents.push(Intent::Steer(Hands::Person(pad.number), dir));
            }
        }
        for (button, intent) in BUTTONS {
            if pressed >> button & 1 == 1 {
                intents.push(intent);
            }
        }
        intents
    }
}
