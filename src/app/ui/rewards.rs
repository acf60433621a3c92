//! Snakes, foods and worlds on show, drawn by the real game.

use maud::{Markup, html};

use super::icons;
use super::widgets::{close_preview, icon, preview_in_scenery};
use crate::app::achievements::Reward;
use crate::app::game_loop::Laps;
use crate::app::render::Scene;
use crate::app::shell::Context;
use crate::engine::{Grid, Text, text};

/// One small game, which every reward on a screen shares and dresses in its own way.
pub struct Catwalk(Laps);

impl Catwalk {
    pub fn new(cx: &mut Context) -> Self {
        Self(Laps::new(Grid::new(4, 4), 8, 260, cx))
    }

    pub fn frame(&mut self, cx: &Context) {
        self.0.frame(cx);
    }

    pub fn scene(&self, reward: Option<Reward>, cx: &Context) -> Scene<'_> {
        self.0.scene(cx.look_with(reward), cx)
    }
}

/// `index` is that of its [`Catwalk::scene`] among the screen's previews.
pub fn picture(reward: Option<Reward>, index: usize) -> Markup {
    match reward {
        Some(Reward::Snake(_)) => close_preview(index),
        Some(Reward::World(_)) => preview_in_scenery(index),
        Some(Reward::Food(food)) => html! { div.plate { (food.picture()) } },
        None => html! { div.plate { (icon(icons::CUP)) } },
    }
}

/// What the button that wears a reward says.
pub fn use_label(reward: Reward, cx: &Context) -> Text {
    if cx.wears(reward) { text!("In use", "使用中") } else { text!("Use", "换上") }
}
