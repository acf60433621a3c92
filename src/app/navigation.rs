//! The stack of screens. The start page lies at the bottom, so there is always a way out.

use super::demo::Demo;
use super::loading::Loading;
use super::plan::Plan;
use super::play::Play;
use super::screen::{Next, Screen};
use super::storage::Id;
use super::{App, Effect};

impl App {
    pub(super) fn screen(&self) -> &Screen {
        &self.screens[self.screens.len() - 1]
    }

    pub(super) fn go(&mut self, next: Next) {
        if matches!(next, Next::Stay) {
            return;
        }
        self.rest();
        self.forget_address();
        self.cx.hush();
        match next {
            Next::Stay => {}
            Next::Back => self.close_from(self.screens.len() - 1),
            Next::Open(screen) => {
                self.close_first(&|other| screen.replaces(other));
                self.screens.push(screen);
            }
            Next::Start(plan) => self.start(plan),
            Next::Resume(id) => self.resume(id),
        }
        self.catch_up();
    }

    /// Stops whatever moves on the top screen.
    pub(super) fn rest(&mut self) {
        match self.screens.last_mut() {
            Some(Screen::Play(play)) => play.pause(&mut self.cx),
            Some(Screen::Viewer(viewer)) => viewer.is_playing = false,
            _ => {}
        }
    }

    /// Brings the screens up to date with what is stored.
    pub(super) fn catch_up(&mut self) {
        let chosen = &self.cx.solo().rules;
        for screen in &mut self.screens {
            match screen {
                Screen::Play(play) => play.read_record(&self.cx),
                Screen::Home(demo) if demo.run.game().rules() != chosen => {
                    *demo = Demo::new(chosen, &mut self.cx);
                }
                _ => {}
            }
        }
    }

    pub(super) fn close_from(&mut self, depth: usize) {
        while self.screens.len() > depth.max(1) {
            if let Some(Screen::Play(mut play)) = self.screens.pop() {
                play.leave(&mut self.cx);
            }
        }
    }

    fn close_first(&mut self, is_meant: &dyn Fn(&Screen) -> bool) {
        if let Some(depth) = self.screens.iter().position(is_meant) {
            self.close_from(depth);
        }
    }

    fn start(&mut self, plan: Box<Plan>) {
        self.close_first(&Screen::shows_a_run);
        let is_resumable = plan.ghost.is_none() && !plan.is_trial;
        if let Some(id) = self.cx.storage.unfinished_under(&plan).filter(|_| is_resumable) {
            self.resume(id);
        }
        if !self.screen().shows_a_run() {
            self.screens.push(Screen::Play(Play::new(plan, &mut self.cx)));
        }
    }

    fn resume(&mut self, id: Id) {
        self.close_first(&Screen::shows_a_run);
        if let Some(saved) = self.cx.storage.load(id) {
            self.screens.push(Loading::new(saved).advance(&mut self.cx));
        }
    }

    /// Once the player has moved on, a reload should not go back to where the address led.
    pub(super) fn forget_address(&mut self) {
        if !std::mem::take(&mut self.is_addressed) {
            return;
        }
        let mut query = String::new();
        if let Some((lang, _)) = self.cx.asked_lang {
            query = query + "?lang=" + lang;
        }
        if let Some((theme, _)) = self.cx.asked_theme {
            query += if query.is_empty() { "?theme=" } else { "&theme=" };
            query += theme;
        }
        self.cx.effects.push(Effect::SetAddress(query));
    }
}
