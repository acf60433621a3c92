//! What screens build their views from. `maud` escapes all text, so a name cannot become markup.

pub mod arena;
pub mod board;
mod control;
mod example;
pub mod icons;
mod level_picture;
pub mod medals;
mod page;
pub mod rewards;
mod rule_picker;
pub mod splits;
pub mod verdict;
pub mod widgets;
pub mod words;

pub use control::{Control, FieldError};
pub use example::Example;
pub use level_picture::LevelPicture;
pub use rule_picker::{Pick, RulePicker, RuleRows};

use std::cell::{Cell, RefCell};
use std::fmt::Display;

use super::shell::{Context, Route};
use super::storage::Setting;
use crate::engine::{Lang, Text};

/// What a control, a key or a gamepad's button does. `A` is the screen's own action.
pub enum Command<A> {
    Act(A),
    Open(Route),
    Back,
    Set(Setting, Option<u32>),
    FullScreen,
    DismissWarning,
    DismissNotice,
    /// Whatever the screen's main button does.
    Main,
}

/// The commands behind a view's controls, by the number that each control carries.
pub struct Commands<A> {
    list: Vec<Command<A>>,
    main: Option<usize>,
}

impl<A> Commands<A> {
    pub fn none() -> Self {
        Self { list: Vec::new(), main: None }
    }

    /// Takes one out. The view is then made again, with all its commands.
    pub fn take(&mut self, number: usize) -> Option<Command<A>> {
        std::mem::take(&mut self.list).into_iter().nth(number)
    }

    pub fn take_main(&mut self) -> Option<Command<A>> {
        self.take(self.main?)
    }
}

/// Hands out controls while a view is made, and remembers what each does.
pub struct Ui<'a, A> {
    pub cx: &'a Context,
    pub lang: Lang,
    commands: RefCell<Vec<Command<A>>>,
    main: Cell<Option<usize>>,
}

impl<'a, A> Ui<'a, A> {
    pub fn new(cx: &'a Context) -> Self {
        Self { cx, lang: cx.lang(), commands: RefCell::default(), main: Cell::default() }
    }

    pub fn finish(self) -> Commands<A> {
        Commands { list: self.commands.into_inner(), main: self.main.get() }
    }

    pub fn command(&self, command: Command<A>) -> Control<'_> {
        let mut commands = self.commands.borrow_mut();
        commands.push(command);
        Control::new(commands.len() - 1, self.lang, &self.main)
    }

    pub fn on(&self, action: impl Into<A>) -> Control<'_> {
        self.command(Command::Act(action.into()))
    }

    pub fn open(&self, route: Route) -> Control<'_> {
        self.command(Command::Open(route))
    }

    pub fn set(&self, setting: Setting, value: Option<u32>) -> Control<'_> {
        self.command(Command::Set(setting, value))
    }

    pub fn toggle(&self, setting: Setting) -> Control<'_> {
        self.set(setting, Some((!self.cx.is_on(setting)).into()))
    }

    pub fn say(&self, text: Text) -> &'static str {
        text.get(self.lang)
    }

    pub fn fill(&self, text: Text, values: &[&dyn Display]) -> String {
        text.fill(self.lang, values)
    }
}
