//! A picture in the document that does not move.
//!
//! Chromium hands every 2D canvas on show to its compositor on every frame, changed or not. A
//! canvas that holds a bitmap is handed over once.

use js_sys::futures::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, ImageBitmapRenderingContext};

use super::surface::Surface;
use crate::web::browser::{create, window};
use crate::web::failure::or_throw;

pub struct Still {
    pub element: HtmlCanvasElement,
    context: ImageBitmapRenderingContext,
}

impl Still {
    pub fn new(class: &str) -> Self {
        let element: HtmlCanvasElement = create("canvas");
        element.set_class_name(class);
        let context = or_throw(element.get_context("bitmaprenderer"));
        let context = context.expect_throw("the browser gives no bitmap context").unchecked_into();
        Self { element, context }
    }

    /// Takes a surface's size at once, and a moment later what is drawn on it now.
    pub fn show(&self, surface: &Surface) {
        self.element.style().set_css_text(&surface.element.style().css_text());
        let copying = window().create_image_bitmap_with_html_canvas_element(&surface.element);
        let (copying, context) = (or_throw(copying), self.context.clone());
        spawn_local(async move {
            if let Ok(bitmap) = copying.await {
                context.transfer_from_image_bitmap(bitmap.unchecked_ref());
            }
        });
    }
}

impl Drop for Still {
    fn drop(&mut self) {
        self.element.remove();
    }
}
