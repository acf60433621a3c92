//! The open screens. The start page lies at the bottom, so there is always a way out.

use std::mem::{Discriminant, discriminant};

use super::screen::{AnyScreen, Screen};
use super::screens;
use super::shell::{Context, Effect, Next, Route, address};

struct Layer {
    screen: Box<dyn AnyScreen>,
    kind: Discriminant<Route>,
    shows_a_run: bool,
}

pub struct Stack {
    layers: Vec<Layer>,
    /// Whether the top screen is still the one that the address led to.
    pub is_addressed: bool,
}

impl Stack {
    pub fn new(cx: &mut Context) -> Self {
        let mut stack = Self { layers: Vec::new(), is_addressed: false };
        stack.open(Route::Home, cx);
        stack
    }

    pub fn is_at_home(&self) -> bool {
        self.layers.len() == 1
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
                self.close_from(top, cx);
                self.open(route, cx);
            }
        }
        self.refresh(cx);
    }

    /// Brings the screens up to date with what is stored.
    pub fn refresh(&mut self, cx: &mut Context) {
        for layer in &mut self.layers {
            layer.screen.screen_mut().refresh(cx);
        }
        if self.top().is_gone(cx) {
            self.navigate(Next::Back, cx);
        }
    }

    /// Once the player has moved on, a reload should not go back to where the address led.
    pub fn forget_address(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.is_addressed) {
            cx.effects.push(Effect::SetAddress(address::plain_query(cx)));
        }
    }

    fn leave_top(&mut self, cx: &mut Context) {
        self.top_mut().screen_mut().pause(cx);
        self.forget_address(cx);
        cx.hush();
    }

    /// A screen closes an earlier one of its kind, with all that was opened from that. So the way
    /// back stays short, and only one run is ever open.
    fn open(&mut self, route: Route, cx: &mut Context) {
        let kind = discriminant(&route);
        let shows_a_run = matches!(route, Route::Play(_) | Route::Replay(_));
        // The editor too, since trying its level would close a run beneath it, and so itself.
        let closes_runs = matches!(route, Route::Play(_) | Route::Editor(_));
        let is_replaced = |layer: &Layer| layer.kind == kind || (closes_runs && layer.shows_a_run);
        if let Some(depth) = self.layers.iter().position(is_replaced) {
            self.close_from(depth, cx);
        }
        if let Some(screen) = screens::open(route, cx) {
            self.layers.push(Layer { screen, kind, shows_a_run });
        }
    }

    fn close_from(&mut self, depth: usize, cx: &mut Context) {
        for mut layer in self.layers.drain(depth.max(1)..).rev() {
            layer.screen.screen_mut().close(cx);
        }
    }
}
