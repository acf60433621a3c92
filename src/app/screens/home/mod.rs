//! The start page: one big button, under a board that plays itself.

mod art;
mod view;

pub use view::splash;

use std::convert::Infallible;

use maud::Markup;

use crate::app::achievements::Stats;
use crate::app::game_loop::Demo;
use crate::app::render::Scene;
use crate::app::screen::{ActionResult, GameReport, Screen};
use crate::app::shell::{Context, Next};
use crate::app::ui::Ui;
use crate::app::ui::rewards::Catwalk;

pub struct Home {
    demo: Demo,
    stats: Stats,
    /// Shows the next thing to earn. It stands still, so that Play draws the eye.
    catwalk: Catwalk,
}

impl Home {
    pub fn new(cx: &mut Context) -> Self {
        let demo = Demo::new(&cx.solo().rules, cx);
        Self { demo, stats: Stats::of(&cx.storage), catwalk: Catwalk::new(cx) }
    }
}

impl Screen for Home {
    type Action = Infallible;

    fn view(&self, ui: &Ui<Infallible>) -> Markup {
        view::page(ui, &self.stats)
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
        vec![self.catwalk.scene(self.stats.next().and_then(|next| next.reward), cx)]
    }

    fn status(&self, cx: &Context) -> Option<GameReport<'_>> {
        let (run, best) = (self.demo.run(), cx.storage.best(self.demo.rules(), None).unwrap_or(0));
        Some(GameReport { game: run.game(), replay: run.replay(), phase: "menu", best })
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.stats = Stats::of(&cx.storage);
        let rules = cx.solo().rules;
        if *self.demo.rules() != rules {
            self.demo = Demo::new(&rules, cx);
        }
    }
}
