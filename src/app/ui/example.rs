//! A twist, explained by a line of text and a small game that plays under it.

use maud::{Markup, html};

use super::widgets::preview;
use crate::app::game_loop::Demo;
use crate::app::setup::Setup;
use crate::app::shell::Context;
use crate::engine::options::Key;
use crate::engine::twists::{Spec, TwistSet};
use crate::engine::{Lang, Options};

pub struct Example {
    /// Nothing for the plain game.
    pub twist: Option<&'static Spec>,
    pub demo: Demo,
}

impl Example {
    pub fn new(twist: Option<&'static Spec>, cx: &mut Context) -> Self {
        let twists = twist.and_then(|spec| TwistSet::named(spec.name)).unwrap_or_default();
        let options = Options::from_values(&[
            (Key::Size, Options::size_value(9, 7)),
            (Key::Tick, 190),
            (Key::Length, 5),
            (Key::Twists, twists.bits()),
        ]);
        Self { twist, demo: Demo::miniature(&Setup::known(&options).rules, cx) }
    }

    pub fn of_each(twists: TwistSet, cx: &mut Context) -> Vec<Self> {
        twists.specs().map(|(_, spec)| Self::new(Some(spec), cx)).collect()
    }

    /// `index` is that of its scene among the screen's previews.
    pub fn view(&self, index: usize, lang: Lang) -> Markup {
        let (title, line) = match self.twist {
            Some(spec) => (spec.title, spec.blurb),
            None => (super::words::TWISTS, super::words::TRY_TWISTS),
        };
        html! { div.example { (preview(index)) p { b { (title.get(lang)) } " " (line.get(lang)) } } }
    }
}
