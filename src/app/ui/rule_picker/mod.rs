//! Choosing rules, as the options, the versus menu and the editor all do.

mod rows;
mod twists;

pub use rows::RuleRows;

use super::{Example, FieldError, Ui};
use crate::app::render::Scene;
use crate::app::setup::{Field, RuleChange, names};
use crate::app::shell::{Context, Notice};
use crate::engine::options::{Key, OptionError};
use crate::engine::twists::TwistSet;
use crate::engine::{Options, text};

pub struct RulePicker {
    /// Of the twist that was last pressed.
    example: Example,
    shows_advanced: bool,
    refused: Vec<(Field, FieldError)>,
}

pub enum Pick {
    Change(RuleChange),
    ToggleAdvanced,
    /// Says why the game cannot start yet.
    ShowRefusal,
}

impl RulePicker {
    pub fn new(options: &Options, cx: &mut Context) -> Self {
        Self { example: first_example(options, cx), shows_advanced: false, refused: Vec::new() }
    }

    pub fn rows<'a, A>(&'a self, ui: &'a Ui<A>, options: &Options) -> RuleRows<'a, A> {
        RuleRows { picker: self, ui, options: options.resolved() }
    }

    /// Gives the new options, if there are any. A refused field is marked until it is put right.
    pub fn update(
        &mut self,
        pick: Pick,
        typed: &str,
        options: &Options,
        cx: &mut Context,
    ) -> Result<Option<Options>, Notice> {
        let change = match pick {
            Pick::Change(change) => change,
            Pick::ToggleAdvanced => {
                self.shows_advanced = !self.shows_advanced;
                return Ok(None);
            }
            Pick::ShowRefusal => {
                self.shows_advanced = true;
                return self.refused.first().map_or(Ok(None), |(_, it)| Err(it.reason.clone()));
            }
        };
        let changed =
            change.apply(options, typed, cx.roll()).map_err(|error| explain(change, error));
        match change {
            RuleChange::Typed(field) => {
                self.refused.retain(|(other, _)| *other != field);
                let refuse = |reason| self.refused.push((field, FieldError::new(typed, reason)));
                return Ok(changed.map_err(refuse).ok());
            }
            RuleChange::Toggle(twist) => self.example = Example::new(Some(twist), cx),
            RuleChange::To(Key::Preset | Key::Twists, _) | RuleChange::Surprise => {
                self.example = first_example(changed.as_ref().unwrap_or(options), cx);
            }
            RuleChange::To(..) | RuleChange::Clear(_) => {}
        }
        self.refused.clear();
        changed.map(Some)
    }

    pub fn frame(&mut self, cx: &mut Context) {
        self.example.demo.frame(cx);
    }

    /// The first of its screen's previews.
    pub fn preview(&self, cx: &Context) -> Scene<'_> {
        self.example.demo.scene(cx)
    }
}

fn first_example(options: &Options, cx: &mut Context) -> Example {
    let twists = TwistSet::from_bits(options.resolved().get(Key::Twists).unwrap_or(0));
    Example::new(twists.specs().next().map(|(_, spec)| spec), cx)
}

/// A refusal in the words of the screen, which are not those of an address.
fn explain(change: RuleChange, error: OptionError) -> Notice {
    match (change, error.range()) {
        (RuleChange::Typed(field), Some(range)) if error.key() == Some(field.key()) => {
            let text = text!("{0} must be from {1} to {2}.", "{0}要在 {1} 到 {2} 之间。");
            Notice::new(|lang| {
                text.fill(lang, &[&field.label().get(lang), range.start(), range.end()])
            })
        }
        (_, Some(range)) if error.key() == Some(Key::Length) => {
            let text = text!(
                "That board is too small: it takes a start length of at most {0}.",
                "棋盘太小了：初始长度最多只能是 {0}。"
            );
            Notice::new(|lang| text.fill(lang, &[range.end()]))
        }
        _ if let OptionError::Clash(pair) = error => {
            let pair = TwistSet::named(&pair.join(",")).unwrap_or_default();
            let text = text!("These two cannot be mixed: {0}", "这两种玩法不能一起玩：{0}");
            Notice::new(|lang| text.fill(lang, &[&names::twists(pair, lang)]))
        }
        _ => error.into(),
    }
}
