//! Everything between the rules and the browser, as one state machine.
//!
//! An [`Input`] and the time go into [`App::handle`]. Out come [`Effect`]s, a [`View`] for the
//! page and a [`render::Scene`] for the canvas. Nothing here needs a browser.

pub mod achievements;
mod controls;
mod dispatch;
mod game_loop;
pub mod render;
mod screen;
mod screens;
mod setup;
mod shell;
mod stack;
pub mod storage;
mod ui;

pub use controls::{Contact, Focus, Gamepad, KeyPress, Pointer};
pub use screens::{MAX_IMPORT_BYTES, splash};
pub use shell::{Cue, Device, Effect, Input, Note, Now};

use serde::Serialize;

use crate::engine::{Lang, State, text};
use controls::BoostHolds;
use dispatch::Dispatcher;
use render::{Photo, Scene};
use screen::{GameReport, InputMode, RunState};
use shell::{Context, Next, Route, address, received};
use stack::Stack;
use storage::{Setting, Store, THEMES};

/// The page as HTML. Each control has a `data-do` number, which comes back as an input.
#[derive(Clone, PartialEq)]
pub struct View {
    pub lang: Lang,
    /// The name of the theme, for the style sheet.
    pub theme: &'static str,
    /// The name of the world, likewise.
    pub world: &'static str,
    pub html: String,
    /// Stays the same for as long as the screen is open, under others too.
    pub screen_id: u32,
    /// How often Back can be pressed within the game: once for each screen, and once to pause.
    pub back_steps: usize,
    /// Whether a run or a replay is under way, other than as a small part of another page.
    pub is_moving: bool,
}

/// The state object as the page gives it: the engine's, with the phase, the best and the replay.
#[derive(Serialize)]
pub struct PageState {
    #[serde(flatten)]
    game: State,
    phase: &'static str,
    best: u64,
    replay: String,
}

pub struct App {
    cx: Context,
    stack: Stack,
    dispatcher: Dispatcher,
    view: View,
    /// Whether the view may no longer match the state.
    is_stale: bool,
    has_update: bool,
}

impl App {
    /// Opens on the start page. `entropy` seeds the games whose seed nobody asks for.
    pub fn new(store: Box<dyn Store>, device: Device, now: Now, entropy: u32) -> Self {
        let mut cx = Context::new(store, device, now, entropy);
        cx.suit_newcomer();
        Self {
            view: View {
                lang: cx.lang(),
                theme: "",
                world: "",
                html: String::new(),
                screen_id: 0,
                back_steps: 0,
                is_moving: false,
            },
            stack: Stack::new(&mut cx),
            cx,
            dispatcher: Dispatcher::default(),
            is_stale: true,
            has_update: false,
        }
    }

    pub fn handle(&mut self, input: Input, now: Now) -> Vec<Effect> {
        self.cx.now = self.cx.now.max(now.ms);
        self.cx.storage.now = now.epoch_ms;
        match input {
            Input::Frame => self.frame(),
            Input::Print(print) => {
                self.stack.top_mut().screen_mut().on_print(print, &mut self.cx);
                self.is_stale = true;
            }
            Input::KeyUp(press) => self.dispatcher.key_up(&press),
            Input::FingersGone => self.dispatcher.boosts.release_fingers(),
            Input::Gamepad(pad) => {
                if !self.stack.has_run() {
                    self.dispatcher.gamepads.close_gaps();
                }
                for intent in self.dispatcher.read_gamepad(pad, self.input_mode(), self.cx.now) {
                    let next = Dispatcher::gamepad(intent, self.stack.top_mut(), &mut self.cx);
                    self.after_input(next);
                }
            }
            input => {
                let may_retry = !matches!(input, Input::StoreChanged);
                let next = self.on_input(input);
                self.after_input(next);
                if may_retry && self.run_state() != Some(RunState::Moving) {
                    self.cx.storage.retry();
                }
            }
        }
        self.note_what_is_held();
        if std::mem::take(&mut self.is_stale) {
            self.update_view();
        }
        std::mem::take(&mut self.cx.effects)
    }

    fn note_what_is_held(&mut self) {
        let boosting = self.dispatcher.boosting(self.input_mode());
        let gamepads = self.dispatcher.gamepads.count();
        self.is_stale |= boosting != self.cx.boosting || gamepads != self.cx.gamepads;
        (self.cx.boosting, self.cx.gamepads) = (boosting, gamepads);
    }

    fn frame(&mut self) {
        if let Some(next) = self.stack.top_mut().screen_mut().frame(&mut self.cx) {
            self.stack.navigate(next, &mut self.cx);
            self.is_stale = true;
        }
    }

    fn on_input(&mut self, input: Input) -> Next {
        let (cx, top) = (&mut self.cx, self.stack.top_mut());
        match input {
            Input::Key(press) => return self.dispatcher.key(&press, top, cx),
            Input::BoostButton(pointer) => self.dispatcher.boosts.press_button(pointer),
            Input::Pointer(pointer) => return self.dispatcher.pointer(pointer, top, cx),
            Input::Control(number, value) => return top.on_control(number, value, cx),
            Input::Import(bytes) => {
                cx.notice = None;
                let outcome = screens::import(bytes, cx);
                return cx.or_tell(outcome);
            }
            Input::UnreadableFile => {
                cx.tell(text!("The file could not be read.", "无法读取这个文件。"))
            }
            Input::GamepadGone(number) => self.dispatcher.lose_gamepad(number, top, cx),
            // A thumb can make the system's back gesture by accident, in the middle of a run.
            Input::Back if top.screen().input_mode(cx).is_moving() => top.screen_mut().pause(cx),
            Input::Back => {
                cx.notice = None;
                return Next::Back;
            }
            Input::Address(address) => self.arrive(address),
            Input::Away => {
                self.dispatcher.boosts = BoostHolds::default();
                top.screen_mut().on_away(cx);
            }
            Input::Device(device) => {
                cx.device = device;
                cx.suit_newcomer();
                self.stack.refresh(cx);
            }
            Input::Room(room) => {
                let is_turned = |cx: &Context| Some(top.screen().scene(cx)?.is_turned);
                let was_turned = is_turned(cx);
                cx.room = room;
                if is_turned(cx) != was_turned {
                    top.screen_mut().on_board_turned(cx);
                }
            }
            Input::StoreChanged => {
                cx.storage.refresh();
                cx.storage.retry_in_free_room();
                self.stack.refresh(cx);
            }
            Input::Copied(true) => cx.tell(text!("Copied.", "已复制。")),
            Input::Copied(false) => cx.tell(text!(
                "The browser refused. Select the text and copy it yourself.",
                "浏览器不允许此操作，请选中文字后手动复制。"
            )),
            Input::UpdateReady => self.has_update = true,
            Input::Frame
            | Input::Print(_)
            | Input::Gamepad(_)
            | Input::KeyUp(_)
            | Input::FingersGone => {}
        }
        Next::Stay
    }

    fn after_input(&mut self, next: Next) {
        (self.cx.last_input, self.is_stale) = (self.cx.now, true);
        match next {
            // A menu may have changed the rules that the start page plays.
            Next::Stay if self.input_mode() == InputMode::Menu => self.stack.refresh(&mut self.cx),
            next => self.stack.navigate(next, &mut self.cx),
        }
    }

    /// The run that was open when the page last closed comes back, unless the address leads to
    /// something else. A race comes back over the replay that it began from, if it had one.
    fn arrive(&mut self, address: &str) {
        let cx = &mut self.cx;
        let asked = address::read(address, cx).transpose();
        if let Some(Ok(route)) = &asked {
            received::keep(route, address, cx);
        }
        let resumed = cx.storage.run_to_reopen().filter(|run| match &asked {
            None => true,
            Some(Ok(route)) => received::run_of(route)
                .is_some_and(|raced| cx.storage.ghost_of(run).as_ref() == Some(raced)),
            Some(Err(_)) => false,
        });
        let mut resumed =
            resumed.filter(|_| self.stack.is_at_home()).map(|run| Route::resume(run.key()));
        if let Some(asked) = asked {
            let asked = asked.map(|route| match route {
                Route::Play(_) => resumed.take().unwrap_or(route),
                _ => route,
            });
            let next = cx.or_tell(asked.map(Next::Open));
            self.stack.follow_address(next, cx);
        }
        self.stack.navigate(resumed.map_or(Next::Stay, Next::Open), cx);
    }

    fn input_mode(&self) -> InputMode {
        self.stack.top().input_mode(&self.cx)
    }

    fn run_state(&self) -> Option<RunState> {
        match self.input_mode() {
            InputMode::Run { state, .. } => Some(state),
            InputMode::Menu | InputMode::Cursor => None,
        }
    }

    fn update_view(&mut self) {
        if self.stack.is_top_addressed() && self.stack.top().has_left_address() {
            self.stack.forget_address(&mut self.cx);
        }
        // A new warning waits until the snake has stopped, since it takes room from the board.
        if self.run_state() != Some(RunState::Moving) {
            self.cx.warnings.update(&self.cx.storage);
        }
        self.switch_version_between_runs();

        let cx = &self.cx;
        let look = self.stack.top().look(cx).unwrap_or_else(|| cx.look(cx.solo().rules.preset));
        self.view = View {
            lang: cx.lang(),
            theme: THEMES.iter().find(|(_, theme)| *theme == look.theme).map_or("", |it| it.0),
            world: look.world.name(),
            html: self.stack.top_mut().render(cx).into_string(),
            screen_id: self.stack.top_id(),
            back_steps: self.stack.depth() + usize::from(self.input_mode().is_moving()),
            is_moving: cx.embedded.is_none()
                && self.run_state() != Some(RunState::Ready)
                && self.stack.top().status(cx).is_some_and(|status| status.phase == "playing"),
        };
    }

    /// Switching versions reloads the page, so it waits for a screen that a reload brings back.
    fn switch_version_between_runs(&mut self) {
        let survives_reload = match self.run_state() {
            Some(state) => self.stack.is_top_addressed() && state == RunState::Ready,
            None => self.stack.is_at_home() && self.cx.notice.is_none(),
        };
        if self.has_update && survives_reload && !self.cx.storage.holds_unsaved() {
            self.has_update = false;
            self.cx.effects.push(Effect::Update);
        }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// What the canvas shows, if the screen has one.
    pub fn scene(&self) -> Option<Scene<'_>> {
        self.stack.top().scene(&self.cx)
    }

    /// What the page should draw out of sight, and hand back as [`Input::Print`].
    pub fn photo(&self) -> Option<Photo<'_>> {
        self.stack.top().photo(&self.cx)
    }

    /// What the view's small boards show, by their `data-preview` numbers.
    pub fn previews(&self) -> Vec<Scene<'_>> {
        self.stack.top().previews(&self.cx)
    }

    /// A menu gives the board behind the start page.
    pub fn state(&self) -> PageState {
        let status = self.stack.top().status(&self.cx).or(self.stack.home().status(&self.cx));
        let GameReport { game, replay, phase, best } = status.expect("the start page has a board");
        PageState { game: game.state(), phase, best, replay: replay.code() }
    }

    pub fn is_muted(&self) -> bool {
        self.cx.is_on(Setting::Mute)
    }

    /// Whether anything moves. While nothing does, the page needs no [`Input::Frame`].
    pub fn needs_frames(&self) -> bool {
        self.stack.top().needs_frames(&self.cx)
    }
}
