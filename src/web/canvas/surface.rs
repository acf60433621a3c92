//! One canvas element, and the drawing of scenery on it.

use std::collections::HashMap;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ContextAttributes2d, Event, HtmlCanvasElement, Path2d};

use crate::app::render::{Mark, Outline, Paint, Transform, css_colour};
use crate::web::browser::{callback, create};
use crate::web::events;
use crate::web::failure::or_throw;

pub struct Surface {
    pub element: HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
}

impl Surface {
    /// The browser need not blend an opaque canvas with the page.
    pub fn new(class: &str, is_opaque: bool) -> Self {
        let options = ContextAttributes2d::new();
        options.set_alpha(!is_opaque);
        Self::with(class, &options)
    }

    /// One whose pixels are read back, which is slow if they are kept on the GPU.
    pub fn for_reading() -> Self {
        let options = ContextAttributes2d::new();
        options.set_alpha(false);
        options.set_will_read_frequently(true);
        Self::with("", &options)
    }

    fn with(class: &str, options: &ContextAttributes2d) -> Self {
        let element: HtmlCanvasElement = create("canvas");
        element.set_class_name(class);
        thread_local! {
            static ON_RESTORED: Function = callback(|_: Event| events::look_again());
        }
        _ = ON_RESTORED
            .with(|redraw| element.add_event_listener_with_callback("contextrestored", redraw));
        let context = or_throw(element.get_context_with_context_options("2d", options));
        let context = context.expect_throw("the browser gives no 2D context").unchecked_into();
        Self { element, context }
    }

    /// Takes a size in its own pixels, `ratio` of which make a CSS pixel. This clears it.
    pub fn resize(&self, width: u32, height: u32, ratio: f64) {
        self.element.set_width(width);
        self.element.set_height(height);
        let [width, height] = [width, height].map(|side| f64::from(side) / ratio);
        self.element.style().set_css_text(&format!("width:{width}px;height:{height}px"));
    }

    pub fn paste(&self, other: &Self, x: f64, y: f64) {
        or_throw(self.context.reset_transform());
        or_throw(self.context.draw_image_with_html_canvas_element(&other.element, x, y));
    }

    /// Draws with `unit` pixels to a unit, and the origin `inset` pixels from the top and left.
    pub fn draw(&self, marks: &[Mark], unit: f64, inset: f64) {
        let context = &self.context;
        context.set_line_cap("round");
        context.set_line_join("round");
        let mut paths = HashMap::new();
        for mark in marks {
            let Transform { origin, x, y } = mark.transform;
            let [a, b, c, d, e, f] =
                [x.x, x.y, y.x, y.y, origin.x, origin.y].map(|length| f64::from(length) * unit);
            or_throw(context.set_transform(a, b, c, d, e + inset, f + inset));
            let path = match mark.outline {
                Outline::Path(text) => {
                    paths.entry(text).or_insert_with(|| path(&mark.outline)).clone()
                }
                _ => path(&mark.outline),
            };
            self.set_paint(mark.paint, mark.line_width.is_some());
            if let Some(width) = mark.line_width {
                context.set_line_width(width.into());
                context.stroke_with_path(&path);
            } else {
                context.fill_with_path_2d(&path);
            }
        }
    }

    /// Only fills have gradients.
    fn set_paint(&self, paint: Paint, is_line: bool) {
        let context = &self.context;
        let (gradient, colours) = match paint {
            Paint::Flat(colour) if is_line => {
                return context.set_stroke_style_str(&css_colour(colour));
            }
            Paint::Flat(colour) => return context.set_fill_style_str(&css_colour(colour)),
            Paint::Fade { top, bottom, colours } => {
                (context.create_linear_gradient(0.0, top.into(), 0.0, bottom.into()), colours)
            }
            Paint::Glow { centre, radius, colours } => {
                let [x, y, radius] = [centre.x, centre.y, radius].map(f64::from);
                (or_throw(context.create_radial_gradient(x, y, 0.0, x, y, radius)), colours)
            }
        };
        for (offset, colour) in [0.0, 1.0].into_iter().zip(colours) {
            or_throw(gradient.add_color_stop(offset, &css_colour(colour)));
        }
        context.set_fill_style_canvas_gradient(&gradient);
    }
}

impl Drop for Surface {
    fn drop(&mut self) {
        self.element.remove();
        // Safari caps the memory of all canvases, and is slow to collect those that are unused.
        self.element.set_width(0);
    }
}

fn path(outline: &Outline) -> Path2d {
    let empty = || or_throw(Path2d::new());
    match outline {
        Outline::Path(text) => or_throw(Path2d::new_with_path_string(text)),
        Outline::Points(points) => {
            let path = empty();
            points.iter().for_each(|point| path.line_to(point.x.into(), point.y.into()));
            path
        }
        Outline::Rectangle(corner) => {
            let path = empty();
            path.rect(0.0, 0.0, corner.x.into(), corner.y.into());
            path
        }
    }
}
