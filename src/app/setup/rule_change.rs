//! One change to rule options, from the solo menu, the versus menu or the editor.

use super::daily;
use crate::engine::options::{Key, OptionError};
use crate::engine::twists::{Spec, TwistSet};
use crate::engine::{Grid, Options, Roll, Text, text};

#[derive(Clone, Copy)]
pub enum RuleChange {
    To(Key, u32),
    Clear(Key),
    Toggle(&'static Spec),
    /// To what was typed.
    Typed(Field),
    Surprise,
}

/// A number that can be typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Width,
    Height,
    Tick,
    Foods,
    Length,
    Points,
}

impl Field {
    pub fn key(self) -> Key {
        match self {
            Self::Width | Self::Height => Key::Size,
            Self::Tick => Key::Tick,
            Self::Foods => Key::Foods,
            Self::Length => Key::Length,
            Self::Points => Key::Points,
        }
    }

    pub fn label(self) -> Text {
        match self {
            Self::Width => text!("Width", "棋盘宽度"),
            Self::Height => text!("Height", "棋盘高度"),
            Self::Tick => text!("Step time (ms)", "移动间隔（毫秒）"),
            Self::Foods => text!("Foods at once", "食物个数"),
            Self::Length => text!("Start length", "初始长度"),
            Self::Points => text!("Points a food", "每口得分"),
        }
    }

    /// `options` must be resolved.
    pub fn value(self, options: &Options) -> u32 {
        match (self, options.grid()) {
            (Self::Width, Some(grid)) => grid.width.into(),
            (Self::Height, Some(grid)) => grid.height.into(),
            _ => options.get(self.key()).unwrap_or_default(),
        }
    }
}

/// The twists that suit the number of players and the kind of match. `options` must be resolved.
pub fn offered_twists(options: &Options) -> TwistSet {
    let is_solo = options.get(Key::Players) == Some(1);
    let twists = if is_solo { TwistSet::ALL } else { TwistSet::ALL.for_versus() };
    let has_scraps = options.rules().is_ok_and(|rules| rules.has_scraps());
    if has_scraps { twists.for_scraps() } else { twists }
}

impl RuleChange {
    pub fn apply(
        self,
        options: &Options,
        typed: &str,
        mut roll: Roll,
    ) -> Result<Options, OptionError> {
        let (mut changed, all) = (options.clone(), options.resolved());
        match self {
            Self::Typed(field) => {
                let grid = all.grid().unwrap_or(Grid::new(0, 0));
                let value = match field {
                    Field::Width => format!("{typed}x{}", grid.height),
                    Field::Height => format!("{}x{typed}", grid.width),
                    _ => typed.to_owned(),
                };
                changed.set(field.key().name(), &value)?;
            }
            // A preset plays as it is meant to, whatever was chosen before.
            Self::To(Key::Preset, preset) => {
                changed = Options::from_values(&[(Key::Preset, preset)]);
            }
            Self::To(key, value) => changed.put(key, Some(value)),
            Self::Clear(key) => changed.put(key, None),
            Self::Toggle(twist) => {
                let bit = TwistSet::named(twist.name).unwrap_or_default().bits();
                changed.put(Key::Twists, Some(all.get(Key::Twists).unwrap_or(0) ^ bit));
            }
            Self::Surprise => {
                let list = offered_twists(&all);
                changed.put(Key::Twists, Some(daily::mix(list, &mut roll).bits()));
            }
        }
        // A number of foods means nothing under another serving.
        if matches!(self, Self::To(Key::Foods, _) | Self::Typed(Field::Foods)) {
            changed.put(Key::Serving, None);
        }
        // Whoever chooses a speed wants the clock back.
        if matches!(self, Self::To(Key::Tick, _) | Self::Typed(Field::Tick)) {
            changed.put(Key::Pace, None);
        }
        changed.rules().map(|_| changed)
    }
}
