//! Keeps a canvas the size of the board, and has what changed drawn on it.
//!
//! The page calls the methods of [`Canvas`] and knows no more. If drawing throws, it drops the
//! canvas and tries a new one, so everything here must be possible to make again.

mod pen;

use web_sys::{Event, HtmlCanvasElement};

use super::browser::{create, find, on, window};
use super::events;
use crate::app::render::{Layout, Painter, Room, Scene};
use pen::Pen;

pub struct Canvas {
    element: HtmlCanvasElement,
    /// The room for the board, in CSS pixels.
    room: (f64, f64),
    /// The layout and pixel ratio that the element is sized for.
    sized_for: Option<(Layout, f64)>,
    painter: Painter,
    pen: Pen,
}

impl Canvas {
    pub fn new() -> Self {
        let element: HtmlCanvasElement = create("canvas");
        on(&element, "contextrestored", |_: Event| events::look_again());
        Self {
            pen: Pen::new(&element),
            element,
            room: (0.0, 0.0),
            sized_for: None,
            painter: Painter::default(),
        }
    }

    /// Takes its place in the document, which has just changed or been resized.
    pub fn attach(&mut self) {
        if let Some(holder) = find("#canvas:empty") {
            _ = holder.append_child(&self.element);
        }
        if let Some(stage) = find(".stage") {
            let rect = stage.get_bounding_client_rect();
            self.room = (rect.width(), rect.height());
        }
    }

    /// Makes the next draw repaint everything.
    pub fn invalidate(&mut self) {
        self.sized_for = None;
    }

    pub fn draw(&mut self, scene: &Scene) {
        // A move to another monitor changes the ratio, and fires no event.
        let ratio = window().device_pixel_ratio();
        let room = Room { width: self.room.0, height: self.room.1, ratio };
        let layout = Layout::new(room, scene.moment.game.board().grid, scene.look);
        if self.sized_for != Some((layout, ratio)) {
            self.resize(layout, ratio);
        }
        for layer in self.painter.paint(scene, layout) {
            layer.iter().for_each(|shape| self.pen.draw(shape));
        }
    }

    fn resize(&mut self, layout: Layout, ratio: f64) {
        self.sized_for = Some((layout, ratio));
        self.element.set_width(layout.width);
        self.element.set_height(layout.height);
        let (width, height) = (f64::from(layout.width) / ratio, f64::from(layout.height) / ratio);
        self.element.style().set_css_text(&format!("width:{width}px;height:{height}px"));
        self.pen.reset(layout);
        self.painter.invalidate();
    }
}

impl Drop for Canvas {
    fn drop(&mut self) {
        self.element.remove();
    }
}
