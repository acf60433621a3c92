//! What every screen is: some state, its actions, and a view of that state.

mod mounted;

pub use mounted::{AnyScreen, mount};

use maud::Markup;

use super::controls::{Intent, KeyPress, Pointer};
use super::render::{Look, Photo, Print, Scene};
use super::shell::{Context, Next, Notice};
use super::ui::{Command, Ui};
use crate::engine::{Game, Replay};

/// Only the action, `view` and `update` are needed. What involves the action is marked
/// `Self: Sized`, so that the rest can be called without knowing which screen it is.
pub trait Screen {
    type Action
    where
        Self: Sized;

    /// Made afresh from the state after each change.
    fn view(&self, ui: &Ui<Self::Action>) -> Markup
    where
        Self: Sized;

    /// Does what a control, key or gamepad asked for. A field's contents come as `value`.
    fn update(&mut self, action: Self::Action, value: &str, cx: &mut Context) -> ActionResult
    where
        Self: Sized;

    /// What a key, a swipe or a gamepad's button means here.
    fn on_intent(&self, intent: Intent) -> Option<Command<Self::Action>>
    where
        Self: Sized,
    {
        match intent {
            Intent::Confirm => Some(Command::Main),
            Intent::Cancel => Some(Command::Back),
            _ => None,
        }
    }

    /// The action for a key that the screen wants as it is, before it becomes an intent.
    fn on_key(&self, _press: &KeyPress, _cx: &Context) -> Option<Self::Action>
    where
        Self: Sized,
    {
        None
    }

    /// The action for a gamepad's intent that the screen wants, before that moves the focus.
    fn on_gamepad(&self, _intent: Intent) -> Option<Self::Action>
    where
        Self: Sized,
    {
        None
    }

    fn on_pointer(&mut self, _pointer: Pointer, _cx: &mut Context) {}

    fn input_mode(&self, _cx: &Context) -> InputMode {
        InputMode::Menu
    }

    /// Whether anything moves.
    fn needs_frames(&self, _cx: &Context) -> bool {
        false
    }

    /// Lets time pass. Gives nothing if only the picture has changed, and not the view.
    fn frame(&mut self, _cx: &mut Context) -> Option<Next> {
        None
    }

    /// What the canvas shows, if the screen has one.
    fn scene(&self, _cx: &Context) -> Option<Scene<'_>> {
        None
    }

    /// The look that the page takes its colours from, if that is not the usual game's.
    fn look(&self, cx: &Context) -> Option<Look> {
        self.scene(cx).map(|scene| scene.look)
    }

    /// What the view's small boards show, by their `data-preview` numbers.
    fn previews(&self, _cx: &Context) -> Vec<Scene<'_>> {
        Vec::new()
    }

    /// What the page should draw out of sight, and hand back as a print.
    fn photo(&self, _cx: &Context) -> Option<Photo<'_>> {
        None
    }

    fn on_print(&mut self, _print: Print, _cx: &mut Context) {}

    fn status(&self, _cx: &Context) -> Option<GameReport<'_>> {
        None
    }

    /// Stops whatever moves, because another screen is opening or this one is closing.
    fn pause(&mut self, _cx: &mut Context) {}

    /// The page has been hidden, or has lost the focus.
    fn on_away(&mut self, cx: &mut Context) {
        self.pause(cx);
    }

    /// The board is now shown the other way round, as when a phone is turned.
    fn on_board_turned(&mut self, _cx: &mut Context) {}

    fn close(&mut self, _cx: &mut Context) {}

    /// Catches up with what is stored.
    fn refresh(&mut self, _cx: &mut Context) {}

    /// Whether what it showed has been deleted, so that it should close.
    fn is_gone(&self, _cx: &Context) -> bool {
        false
    }

    /// Whether it has become something other than what the address asked for.
    fn has_left_address(&self) -> bool {
        false
    }
}

/// Where an action leads, or why it was refused.
pub type ActionResult = Result<Next, Notice>;

/// How a screen uses keys, swipes and gamepads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputMode {
    /// They work its buttons and fields.
    Menu,
    /// Arrows move something of the screen's own, and repeat while they are held.
    Cursor,
    /// They steer snakes. `people` do so at once.
    Run { state: RunState, people: usize },
}

impl InputMode {
    /// Whether several people use the controls at once.
    pub fn is_shared(self) -> bool {
        matches!(self, Self::Run { people: 2.., .. })
    }

    /// Whether a snake is moving, or waits for its first turn.
    pub fn is_steering(self) -> bool {
        self.is_moving() || matches!(self, Self::Run { state: RunState::Ready, .. })
    }

    /// Whether a snake is moving, or about to.
    pub fn is_moving(self) -> bool {
        matches!(self, Self::Run { state: RunState::Moving | RunState::Resuming, .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunState {
    Ready,
    /// About to move after a pause.
    Resuming,
    Moving,
    /// Over so recently that what is pressed now was meant for the run.
    JustEnded,
    Stopped,
}

/// What `window.snake.state()` says of a screen's game.
pub struct GameReport<'a> {
    pub game: &'a Game,
    pub replay: &'a Replay,
    pub phase: &'static str,
    pub best: u64,
}
