//! Keeps a canvas the size of the board, and has what changed drawn on it.

use super::bindings::Element;
use super::pen::Pen;
use crate::app::render::{Layout, Painter, Room, Scene};

pub struct Canvas {
    pub element: Element,
    /// The layout and pixel ratio that the element is sized for.
    sized_for: Option<(Layout, f64)>,
    painter: Painter,
    pen: Pen,
}

impl Canvas {
    pub fn new(element: Element) -> Self {
        Self { pen: Pen::new(&element), element, sized_for: None, painter: Painter::default() }
    }

    /// Makes the next draw repaint everything.
    pub fn invalidate(&mut self) {
        self.sized_for = None;
    }

    pub fn draw(&mut self, scene: &Scene, room: Room) {
        let layout = Layout::new(room, scene.moment.game.board().grid, scene.look);
        if self.sized_for != Some((layout, room.ratio)) {
            self.resize(layout, room.ratio);
        }
        for layer in self.painter.paint(scene, layout) {
            layer.iter().for_each(|shape| self.pen.draw(shape));
        }
    }

    fn resize(&mut self, layout: Layout, ratio: f64) {
        self.sized_for = Some((layout, ratio));
        let Layout { width, height, .. } = layout;
        self.element.set_attribute("width", &format!("{width}"));
        self.element.set_attribute("height", &format!("{height}"));
        // The browser divides, which keeps Rust's float formatting out of the download.
        let per_mille = (ratio * 1000.0 + 0.5) as u32;
        let style =
            format!("width:calc({width}000px/{per_mille});height:calc({height}000px/{per_mille})");
        self.element.set_attribute("style", &style);
        self.pen.reset(layout);
        self.painter.invalidate();
    }
}
