//! The start page: one big button, under a board that plays itself.

mod art;
mod view;

pub use view::splash;

use std::convert::Infallible;

use maud::Markup;

use crate::app::achievements::{Reward, Stats};
use crate::app::game_loop::Demo;
use crate::app::render::Scene;
use crate::app::screen::{ActionResult, GameReport, Screen};
use crate::app::shell::{Context, Next};
use crate::app::ui::Ui;
use crate::app::ui::rewards::Catwalk;

pub struct Home {
    demo: Demo,
    /// The next thing to earn, which stands still so that Play draws the eye.
    prize: Option<Reward>,
    catwalk: Catwalk,
}

impl Home {
    pub fn new(cx: &mut Context) -> Self {
        let demo = Demo::new(&cx.solo().rules, cx);
        Self { demo, prize: next_prize(cx), catwalk: Catwalk::new(cx) }
    }
}

fn next_prize(cx: &Context) -> Option<Reward> {
    Stats::of(&cx.storage).next()?.reward
}

impl Screen for Home {
    type Action = Infallible;

    fn view(&self, ui: &Ui<Infallible>) -> Markup {
        view::page(ui, &Stats::of(&ui.cx.storage))
    }

    fn update(&mut self, action: Infallible, _: &str, _: &mut Context) -> ActionResult {
        match action {}
    }

    fn needs_frames(&self, cx: &Context) -> bool {
        cx.animates()
    }

    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        self.demo.frame(cx);
        None
    }

    fn scene(&self, cx: &Context) -> Option<Scene<'_>> {
        Some(self.demo.scene(cx))
    }

    fn previews(&self, cx: &Context) -> Vec<Scene<'_>> {
        vec![self.catwalk.scene(self.prize, cx)]
    }

    fn status(&self, cx: &Context) -> Option<GameReport<'_>> {
        let (run, best) = (self.demo.run(), cx.storage.best(self.demo.rules(), None).unwrap_or(0));
        Some(GameReport { game: run.game(), replay: run.replay(), phase: "menu", best })
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.prize = next_prize(cx);
        let rules = cx.solo().rules;
        if *self.demo.rules() != rules {
            self.demo = Demo::new(&rules, cx);
        }
    }
}
