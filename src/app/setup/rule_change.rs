//! One change to rule options, from the solo menu, the versus menu or the editor.

use super::daily;
use crate::engine::options::{Key, OptionError};
use crate::engine::twists::TwistSet;
use crate::engine::{Grid, Options, Roll};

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
        options: &Options,
        typed: &str,
        mut roll: Roll,
    ) -> Result<Options, OptionError> {
        let (mut changed, all) = (options.clone(), options.resolved());
        let grid = all.grid().unwrap_or(Grid::new(0, 0));
        let mut set = |key: Key, typed: &str| changed.set(key.name(), typed);
        match self {
            Self::Typed(key) => _ = set(key, typed)?,
            Self::TypedWidth => _ = set(Key::Size, &format!("{typed}x{}", grid.height))?,
            Self::TypedHeight => _ = set(Key::Size, &format!("{}x{typed}", grid.width))?,
            // A preset plays as it is meant to, whatever was chosen before.
            Self::To(Key::Preset, preset) => {
                changed = Options::from_values(&[(Key::Preset, preset)])
            }
            Self::To(key, value) => changed.put(key, Some(value)),
            Self::Surprise => {
                let is_solo = all.get(Key::Players) == Some(1);
                let list = if is_solo { TwistSet::ALL } else { TwistSet::ALL.for_versus() };
                changed.put(Key::Twists, Some(daily::mix(list, &mut roll).bits()));
            }
        }
        changed.rules().map(|_| changed)
    }
}
