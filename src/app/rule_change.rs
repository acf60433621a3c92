//! One change to rule options, from the solo menu, the versus menu or the editor.

use super::context::Context;
use super::daily;
use crate::engine::options::{Key, OptionError};
use crate::engine::twists::TwistSet;
use crate::engine::{Grid, Options};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleChange {
    To(Key, u32),
    /// To what was typed.
    Typed(Key),
    TypedWidth,
    TypedHeight,
    Surprise,
}

impl RuleChange {
    pub fn apply(
        self,
        mut options: Options,
        typed: &str,
        cx: &mut Context,
    ) -> Result<Options, OptionError> {
        let rules = options.rules();
        let grid = options.resolved().grid().unwrap_or(Grid::new(0, 0));
        match self {
            // A preset plays as it is meant to, whatever was chosen before.
            Self::To(Key::Preset, preset) => {
                options = Options::from_values(&[(Key::Preset, preset)])
            }
            Self::To(key, value) => options.put(key, Some(value)),
            Self::Typed(key) => _ = options.set(key.name(), typed)?,
            Self::TypedWidth => _ = options.set("size", &format!("{typed}x{}", grid.height))?,
            Self::TypedHeight => _ = options.set("size", &format!("{}x{typed}", grid.width))?,
            Self::Surprise => {
                let is_versus = rules.is_ok_and(|rules| rules.players > 1);
                let list = if is_versus { TwistSet::ALL.for_versus() } else { TwistSet::ALL };
                options.put(Key::Twists, Some(daily::mix(list, &mut cx.roll()).bits()));
            }
        }
        options.rules().map(|_| options)
    }
}
