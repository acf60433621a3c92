//! The scenery behind a board, drawn again only when its look or size changes.

use web_sys::Element;

use super::still::Still;
use super::surface::Surface;
use crate::app::render::{Backdrop, Look, Room};

/// Scenery is soft and large, so more pixels than this would only take memory.
const MAX_RATIO: f64 = 2.0;
const MAX_PIXELS: f64 = 6e6;

pub struct BackdropCanvas {
    still: Still,
    shown: Option<Backdrop>,
}

impl BackdropCanvas {
    pub fn new(holder: &Element) -> Self {
        let still = Still::new("backdrop");
        _ = still.element.set_attribute("aria-hidden", "true");
        _ = holder.prepend_with_node_1(&still.element);
        Self { still, shown: None }
    }

    pub fn set_hidden(&self, is_hidden: bool) {
        _ = self.still.element.toggle_attribute_with_force("hidden", is_hidden);
    }

    pub fn invalidate(&mut self) {
        self.shown = None;
    }

    pub fn draw(&mut self, look: Look, room: Room) {
        let (backdrop, area) = (Backdrop::new(look, room), room.width * room.height);
        if self.shown == Some(backdrop) || area == 0.0 {
            return;
        }
        self.shown = Some(backdrop);
        let ratio = room.ratio.min(MAX_RATIO).min((MAX_PIXELS / area).sqrt());
        let surface = Surface::new("", true);
        surface.resize((room.width * ratio) as u32, (room.height * ratio) as u32, ratio);
        surface.draw(&backdrop.marks(), backdrop.unit() * ratio, 0.0);
        self.still.show(&surface);
    }
}
