//! One change to rule options, from the solo menu, the versus menu or the editor.

use super::context::Context;
use super::daily;
use super::notice::Notice;
use super::plan::Plan;
use crate::engine::options::Key;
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
        options: &Options,
        typed: &str,
        cx: &mut Context,
    ) -> Result<Options, Notice> {
        let (mut changed, all) = (options.clone(), options.resolved());
        let grid = all.grid().unwrap_or(Grid::new(0, 0));
        let mut set = |key: Key, typed: &str| changed.set(key.name(), typed).map_err(Notice::from);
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
                changed.put(Key::Twists, Some(daily::mix(list, &mut cx.roll()).bits()));
            }
        }
        Plan::new(&changed).map(|_| changed)
    }
}
