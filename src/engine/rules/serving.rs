//! The ways in which food can come. `game/food.rs` serves it.

use crate::engine::{Text, text};

/// Codes store a serving as its index in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Serving {
    Steady,
    Dice,
    Feast,
    Numbers,
}

impl Serving {
    pub const ALL: [Self; 4] = [Self::Steady, Self::Dice, Self::Feast, Self::Numbers];

    pub fn title(self) -> Text {
        match self {
            Self::Steady => text!("Steady", "随吃随补"),
            Self::Dice => text!("Dice", "骰子"),
            Self::Feast => text!("Feast", "盛宴"),
            Self::Numbers => text!("Numbers", "数字"),
        }
    }

    pub fn blurb(self) -> Text {
        match self {
            Self::Steady => text!("Each food is replaced as you eat it.", "吃掉一个，马上补一个。"),
            Self::Dice => text!(
                "Eat the last food, and one to six appear.",
                "吃光之后，随机出现一到六个食物。"
            ),
            Self::Feast => {
                text!("The first food releases two dozen more.", "吃下第一个，立刻冒出二十四个。")
            }
            Self::Numbers => {
                text!("Food comes in fives. Eat it in order.", "食物五个一组，要按数字顺序吃。")
            }
        }
    }

    /// An SVG path, stroked, in a 24 by 24 box.
    pub fn icon(self) -> &'static str {
        match self {
            Self::Steady => "M12 8a6 6 0 1 0 .01 0M12 8q0-3 3-4",
            Self::Dice => "M4 4h16v16H4zM8.5 8.5h.01M12 12h.01m3.5 3.5h.01",
            Self::Feast => "M7 14a3 3 0 1 0 .01 0M17 14a3 3 0 1 0 .01 0M12 5a3 3 0 1 0 .01 0",
            Self::Numbers => "m4 8 3-2v12m6-9a3.5 3.5 0 1 1 6 2.5L13 18h7",
        }
    }
}
