//! Draws photos out of sight, and reads them back.

use super::game::GameCanvas;
use super::surface::Surface;
use crate::app::render::{Fit, Photo, css_colour};
use crate::web::failure::or_throw;

pub struct Studio {
    surface: Surface,
    game: GameCanvas,
    /// The scene whose backdrop and ground are drawn already.
    scene_id: Option<u32>,
}

impl Studio {
    pub fn new() -> Self {
        Self { surface: Surface::for_reading(), game: GameCanvas::default(), scene_id: None }
    }

    pub fn draw(&mut self, photo: &Photo) {
        let (surface, [width, height]) = (&self.surface, photo.size);
        let is_first = self.scene_id.replace(photo.scene.scene_id) != Some(photo.scene.scene_id);
        if is_first {
            surface.resize(width, height, 1.0);
            surface.draw(&photo.backdrop.marks(), photo.backdrop.unit(), 0.0);
        }
        let [x, y] = photo.corner.map(f64::from);
        match photo.fit {
            Fit::Whole(layout) => {
                let board = self.game.draw_whole(&photo.scene, layout, 1.0);
                if is_first {
                    let overhang = f64::from(layout.overhang());
                    surface.paste(&board.ground, x - overhang, y - overhang);
                }
                surface.paste(&board.live, x, y);
            }
            Fit::Followed(viewport) => {
                surface.paste(&self.game.draw_followed(&photo.scene, viewport, None).live, x, y);
            }
        }
        surface.draw(&photo.marks, 1.0, 0.0);

        let context = &surface.context;
        or_throw(context.reset_transform());
        for label in &photo.labels {
            context.set_font(&format!(
                "bold {}px ui-rounded,system-ui,sans-serif",
                label.height as u32
            ));
            context.set_fill_style_str(&css_colour(label.colour));
            let [x, y, width] = [label.start.x, label.start.y, label.max_width].map(f64::from);
            or_throw(context.fill_text_with_max_width(&label.text, x, y, width));
        }
    }

    /// As a `data:` address.
    pub fn png(&self) -> String {
        or_throw(self.surface.element.to_data_url())
    }

    pub fn pixels(&self) -> Vec<u8> {
        let Surface { element, context } = &self.surface;
        let [width, height] = [element.width(), element.height()].map(f64::from);
        or_throw(context.get_image_data(0.0, 0.0, width, height)).data().0
    }
}
