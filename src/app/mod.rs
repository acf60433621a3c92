//! Everything between the rules and the browser, as one state machine.
//!
//! An [`Input`] and the time go into [`App::handle`]. Out come [`Effect`]s, a [`View`] for the
//! page and a [`render::Scene`] for the canvas. Nothing here needs a browser.

mod actions;
mod address;
mod clock;
mod context;
mod controls;
mod daily;
mod date;
mod demo;
mod editor;
mod effect;
mod import;
mod input;
mod intents;
mod loading;
mod naming;
mod navigation;
mod notice;
mod plan;
mod play;
pub mod render;
mod rule_change;
mod screen;
mod share;
mod sound;
mod state;
pub mod storage;
mod verdict;
mod view;
mod viewer;

pub use effect::Effect;
pub use import::MAX_IMPORT_BYTES;
pub use input::{Contact, Device, Focus, Gamepad, Input, KeyPress, Now, Pointer};
pub use sound::{Cue, Note};
pub use view::{View, splash};

use crate::engine::text;
use context::Context;
use controls::{Gamepads, Swipes};
use demo::Demo;
use play::Phase;
use render::Scene;
use screen::{Action, Next, Screen};
use storage::{Store, Trouble};

pub struct App {
    cx: Context,
    screens: Vec<Screen>,
    view: View,
    /// Whether the view may no longer match the state.
    is_stale: bool,
    swipes: Swipes,
    gamepads: Gamepads,
    last_input: f64,
    /// Whether the screen is still the one that the address led to.
    is_addressed: bool,
    has_update: bool,
    /// The trouble with storage that is on show, and those that have been.
    warning: Option<Trouble>,
    warned: [bool; Trouble::COUNT],
}

impl App {
    /// Opens on the start page. `entropy` seeds the games whose seed nobody asks for.
    pub fn new(store: Box<dyn Store>, device: Device, now: Now, entropy: u32) -> Self {
        let mut cx = Context::new(store, device, now, entropy);
        let demo = Demo::new(&cx.solo().rules, &mut cx);
        Self {
            view: View::new(cx.lang()),
            cx,
            screens: vec![Screen::Home(demo)],
            is_stale: true,
            swipes: Swipes::default(),
            gamepads: Gamepads::default(),
            last_input: now.ms,
            is_addressed: false,
            has_update: false,
            warning: None,
            warned: [false; Trouble::COUNT],
        }
    }

    pub fn handle(&mut self, input: Input, now: Now) -> Vec<Effect> {
        self.cx.now = self.cx.now.max(now.ms);
        self.cx.storage.now = now.epoch_ms;
        if !matches!(input, Input::Frame | Input::Gamepad(_)) {
            self.notice_input();
        }
        match input {
            Input::Frame => self.frame(),
            Input::Key(press) => self.press(&press),
            Input::Pointer(pointer) => self.point(pointer),
            Input::Gamepad(pad) => self.poll(pad),
            Input::Control(number, value) => {
                if let Some(&action) = self.view.actions.get(number) {
                    self.act(action, value);
                }
            }
            Input::Import(bytes) => {
                self.cx.notice = None;
                let outcome = import::open(bytes, &mut self.cx);
                self.conclude(outcome);
            }
            Input::Address(address) => self.arrive(address),
            Input::Back => self.act(Action::Back, ""),
            // A replay may run on beside other work: nothing can be lost in it.
            Input::Away if matches!(self.screen(), Screen::Viewer(_)) => {}
            Input::Away => self.rest(),
            Input::Device(device) => self.cx.device = device,
            Input::StoreChanged => {
                self.cx.storage.refresh();
                self.catch_up();
            }
            Input::Copied(true) => self.cx.tell(text!("Copied.", "已复制。")),
            Input::Copied(false) => self.cx.tell(text!(
                "The browser refused. Select the text and copy it yourself.",
                "浏览器不允许此操作，请选中文字后手动复制。"
            )),
            Input::UpdateReady => self.has_update = true,
        }
        if std::mem::take(&mut self.is_stale) {
            if matches!(self.screen(), Screen::Play(play) if play.has_changed_hands) {
                self.forget_address();
            }
            self.warn();
            self.update_between_runs();
            self.view = self.render();
        }
        std::mem::take(&mut self.cx.effects)
    }

    fn notice_input(&mut self) {
        (self.last_input, self.is_stale) = (self.cx.now, true);
    }

    fn frame(&mut self) {
        let (is_moving, cx) = (self.needs_frames(), &mut self.cx);
        match self.screens.last_mut() {
            Some(Screen::Home(demo)) if is_moving => demo.frame(cx),
            Some(Screen::Play(play)) => self.is_stale |= play.frame(cx),
            Some(Screen::Viewer(viewer)) => self.is_stale |= viewer.frame(cx),
            Some(Screen::Loading(_)) => {
                if let Some(Screen::Loading(loading)) = self.screens.pop() {
                    self.screens.push(loading.advance(cx));
                }
                self.is_stale = true;
            }
            _ => {}
        }
    }

    /// An address that leads nowhere brings back the run that was open when the page last closed.
    fn arrive(&mut self, address: &str) {
        self.is_addressed = false;
        let mut outcome = address::open(address, &mut self.cx);
        let leads_somewhere = !matches!(outcome, Ok(Next::Stay));
        if !leads_somewhere
            && self.screens.len() == 1
            && let Some((id, _)) =
                self.cx.storage.unfinished().next().filter(|(_, run)| !run.is_parked)
        {
            outcome = Ok(Next::Resume(id));
        }
        self.conclude(outcome);
        self.is_addressed = leads_somewhere;
    }

    /// A new warning waits until the snake has stopped, since it takes room from the board.
    fn warn(&mut self) {
        if !matches!(self.screen(), Screen::Play(play) if play.phase == Phase::Playing)
            && let Some(trouble) = self.cx.storage.trouble.take()
            && !std::mem::replace(&mut self.warned[trouble as usize], true)
        {
            self.warning = Some(trouble);
        }
    }

    /// Switching versions reloads the page, so it waits for a screen that a reload brings back.
    fn update_between_runs(&mut self) {
        let survives_reload = match self.screen() {
            Screen::Home(_) => self.cx.notice.is_none(),
            Screen::Play(play) => self.is_addressed && play.phase == Phase::Ready,
            _ => false,
        };
        if self.has_update && survives_reload && !self.cx.storage.holds_unsaved() {
            self.has_update = false;
            self.cx.effects.push(Effect::Update);
        }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn is_muted(&self) -> bool {
        self.cx.is_on(storage::Setting::Mute)
    }

    /// What the canvas shows, if the screen has one.
    pub fn scene(&self) -> Option<Scene<'_>> {
        match self.screen() {
            Screen::Home(demo) => Some(demo.scene(&self.cx)),
            Screen::Play(play) => Some(play.scene(&self.cx)),
            Screen::Viewer(viewer) => Some(viewer.scene(&self.cx)),
            _ => None,
        }
    }

    /// Whether a gamepad that has not been used yet may be picked up now: not in the middle of a
    /// run for one, since watching for pads costs a browser a tenth as much as the game does.
    pub fn welcomes_gamepads(&self) -> bool {
        !matches!(self.screen(), Screen::Play(play)
            if play.phase == Phase::Playing && play.plan.people() < 2)
    }

    /// Whether anything moves. While nothing does, the page needs no [`Input::Frame`].
    pub fn needs_frames(&self) -> bool {
        match self.screen() {
            Screen::Home(_) => Demo::needs_frames(&self.cx, self.last_input),
            Screen::Play(play) => play.needs_frames(self.cx.now),
            Screen::Viewer(viewer) => viewer.needs_frames(self.cx.now),
            Screen::Loading(_) => true,
            _ => false,
        }
    }
}
