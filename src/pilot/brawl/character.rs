//! What sets one of the computer's snakes apart from another.

use crate::engine::{Sight, Skill};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Character {
    /// Eats what is near, and minds its own business.
    Grazer,
    /// Cuts in front of other heads.
    Hunter,
    /// Rushes to a crash.
    Scavenger,
    /// Keeps away from other heads, and so grows big.
    Giant,
}

impl Character {
    /// The character of a seat in a crowd.
    pub fn of(seat: usize) -> Self {
        use Character::{Giant, Grazer, Hunter, Scavenger};
        [Giant, Hunter, Grazer, Scavenger, Hunter, Grazer, Scavenger][seat % 7]
    }
}

/// A character at a skill. Each `u32` is a share of the time, in percent.
#[derive(Clone, Copy)]
pub(super) struct Traits {
    /// How long it is out to cut others off.
    pub hunts: u32,
    /// How long it is ready to rush to a crash.
    pub scavenges: u32,
    /// How long it ambles, and turns for no food but what is beside it.
    pub ambles: u32,
    /// How long it sees the other snakes late.
    pub lags: u32,
    /// How long it does not look where it is going.
    pub dreams: u32,
    /// The distance that it likes to keep from other heads.
    pub shyness: i32,
    /// The most cells that it looks through for a way out.
    pub foresight: usize,
}

impl Traits {
    pub fn new(sight: Sight, seat: usize, skill: Skill) -> Self {
        let by_skill = |values: [u32; 3]| values[skill as usize];
        let plain = Self {
            hunts: 0,
            scavenges: by_skill([10, 25, 40]),
            ambles: by_skill([85, 55, 35]),
            lags: by_skill([70, 45, 30]),
            dreams: by_skill([22, 5, 1]),
            shyness: 0,
            foresight: by_skill([3, 20, 60]) as usize,
        };
        if !sight.rules().is_crowd() {
            // One of a few rivals does a little of everything, and hunts only from behind.
            let length = sight.snakes()[seat].length();
            let is_behind = sight.board().living().any(|snake| snake.length() > length + 2);
            return Self {
                hunts: if is_behind { by_skill([0, 30, 70]) } else { 0 },
                scavenges: by_skill([20, 50, 100]),
                ambles: by_skill([60, 40, 0]),
                lags: by_skill([80, 45, 0]),
                dreams: by_skill([12, 3, 0]),
                shyness: if is_behind { 0 } else { by_skill([0, 0, 3]) as i32 },
                foresight: by_skill([3, 20, 200]) as usize,
            };
        }
        match Character::of(seat) {
            Character::Grazer => plain,
            Character::Hunter => Self {
                hunts: by_skill([20, 65, 75]),
                scavenges: by_skill([50, 70, 90]),
                lags: plain.lags / 2,
                ..plain
            },
            Character::Scavenger => Self { scavenges: 100, ..plain },
            Character::Giant => Self {
                scavenges: 0,
                ambles: plain.ambles + 15,
                lags: plain.lags / 2,
                dreams: plain.dreams / 2,
                shyness: 5,
                foresight: 2 * plain.foresight,
                ..plain
            },
        }
    }
}
