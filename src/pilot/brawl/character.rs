//! What sets one of the computer's snakes apart from another.

use crate::engine::{Rules, Skill, Text, text};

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

    pub fn title(self) -> Text {
        match self {
            Self::Grazer => text!("Grazer", "吃货"),
            Self::Hunter => text!("Hunter", "猎手"),
            Self::Scavenger => text!("Scavenger", "捡漏王"),
            Self::Giant => text!("Giant", "巨无霸"),
        }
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
    pub fn new(rules: &Rules, seat: usize, skill: Skill) -> Self {
        let by_skill = |values: [u32; 3]| values[skill as usize];
        let plain = Self {
            hunts: 0,
            scavenges: by_skill([10, 25, 40]),
            ambles: by_skill([65, 35, 5]),
            lags: by_skill([80, 50, 25]),
            dreams: by_skill([25, 6, 0]),
            shyness: 0,
            foresight: by_skill([3, 20, 60]) as usize,
        };
        if !rules.is_crowd() {
            // One of a few rivals does a little of everything, and has less room for mistakes.
            return Self {
                hunts: by_skill([0, 15, 25]),
                ambles: by_skill([40, 10, 0]),
                lags: by_skill([80, 30, 0]),
                dreams: by_skill([10, 0, 0]),
                foresight: by_skill([3, 40, 200]) as usize,
                ..plain
            };
        }
        match Character::of(seat) {
            Character::Grazer => plain,
            Character::Hunter => Self { hunts: by_skill([45, 70, 80]), ..plain },
            Character::Scavenger => Self { scavenges: 100, ..plain },
            Character::Giant => Self {
                scavenges: 0,
                lags: plain.lags / 3,
                dreams: plain.dreams / 4,
                shyness: 5,
                foresight: 2 * plain.foresight,
                ..plain
            },
        }
    }
}
