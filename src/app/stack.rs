//! The open screens. The start page lies at the bottom, so there is always a way out.

use std::mem::{Discriminant, discriminant};

use super::screen::{AnyScreen, Screen};
use super::screens;
use super::shell::{Context, Effect, Next, Route, address};

struct Layer {
    id: u32,
    screen: Box<dyn AnyScreen>,
    kind: Discriminant<Route>,
    is_play: bool,
}

pub struct Stack {
    layers: Vec<Layer>,
    /// How many screens have been opened.
    opened: u32,
    /// The depth of the screen that the address led to, for as long as that stays open.
    addressed: Option<usize>,
}

impl Stack {
    pub fn new(cx: &mut Context) -> Self {
        let mut stack = Self { layers: Vec::new(), opened: 0, addressed: None };
        stack.open(Route::Home, cx);
        stack
    }

    pub fn is_at_home(&self) -> bool {
        self.layers.len() == 1
    }

    /// How many screens lie above the start page.
    pub fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    pub fn top_id(&self) -> u32 {
        self.layers[self.depth()].id
    }

    pub fn has_run(&self) -> bool {
        self.layers.iter().any(|layer| layer.is_play)
    }

    pub fn home(&self) -> &dyn Screen {
        self.layers[0].screen.screen()
    }

    pub fn top(&self) -> &dyn Screen {
        self.layers[self.layers.len() - 1].screen.screen()
    }

    pub fn top_mut(&mut self) -> &mut dyn AnyScreen {
        let top = self.layers.len() - 1;
        self.layers[top].screen.as_mut()
    }

    pub fn navigate(&mut self, next: Next, cx: &mut Context) {
        let top = self.layers.len() - 1;
        match next {
            Next::Stay => return,
            Next::Back => {
                self.leave_top(cx);
                self.close_from(top, cx);
            }
            Next::Open(route) => {
                self.leave_top(cx);
                self.open(route, cx);
            }
            Next::Replace(route) => {
                let addressed = self.addressed.take();
                self.close_from(top, cx);
                self.open(route, cx);
                self.addressed = addressed;
            }
        }
        self.refresh(cx);
    }

    /// Brings the top screen up to date with what is stored. The others catch up as they come back.
    pub fn refresh(&mut self, cx: &mut Context) {
        self.top_mut().screen_mut().refresh(cx);
        if self.top().is_gone(cx) {
            self.navigate(Next::Back, cx);
        }
    }

    /// Goes where an address leads. A reload leads there again while that screen is open.
    pub fn follow_address(&mut self, next: Next, cx: &mut Context) {
        self.addressed = None;
        self.navigate(next, cx);
        self.addressed = Some(self.layers.len() - 1);
    }

    pub fn is_top_addressed(&self) -> bool {
        self.addressed == Some(self.layers.len() - 1)
    }

    pub fn forget_address(&mut self, cx: &mut Context) {
        if self.addressed.take().is_some() {
            cx.effects.push(Effect::SetAddress(address::plain_query(cx)));
        }
    }

    fn leave_top(&mut self, cx: &mut Context) {
        self.top_mut().screen_mut().pause(cx);
        // An address that was refused has led only to the start page, which never closes.
        if self.addressed == Some(0) {
            self.forget_address(cx);
        }
        cx.hush();
    }

    /// A screen closes an earlier one of its kind, with all that was opened from that. So the way
    /// back stays short, and only one run is ever open.
    fn open(&mut self, route: Route, cx: &mut Context) {
        let kind = discriminant(&route);
        let is_play = matches!(route, Route::Play(_));
        let play = self.layers.iter().position(|layer| layer.is_play);
        let twin = self.layers.iter().rposition(|layer| layer.kind == kind);
        let replaced = match route {
            // Trying the level would close a run beneath the editor, and so the editor too.
            Route::Editor(_) => play.into_iter().chain(twin).min(),
            // The run that is being raced stays beneath the race, to go back to.
            Route::Replay(_) => twin.filter(|_| twin > play),
            _ => twin,
        };
        if let Some(depth) = replaced {
            self.close_from(depth, cx);
        }
        if let Some(screen) = screens::open(route, cx) {
            self.opened += 1;
            self.layers.push(Layer { id: self.opened, screen, kind, is_play });
        }
    }

    fn close_from(&mut self, depth: usize, cx: &mut Context) {
        if self.addressed >= Some(depth.max(1)) {
            self.forget_address(cx);
        }
        for mut layer in self.layers.drain(depth.max(1)..).rev() {
            layer.screen.screen_mut().close(cx);
        }
    }
}
