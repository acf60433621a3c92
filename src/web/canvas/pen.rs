//! Draws the painter's shapes with a canvas's 2D context.

use std::collections::HashMap;

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

use super::surface::Surface;
use crate::app::render::{ART_BOX, Colour, Layout, Point, Shape, Transform, css_colour};
use crate::web::failure::or_throw;

/// The board's own units.
const CELLS: Transform = Transform {
    origin: Point { x: 0.0, y: 0.0 },
    x: Point { x: 1.0, y: 0.0 },
    y: Point { x: 0.0, y: 1.0 },
};

pub struct Pen {
    context: CanvasRenderingContext2d,
    /// What a cell is wiped with.
    ground: HtmlCanvasElement,
    layout: Layout,
    shift: Point,
    /// CSS strings by colour, and paths by the address of their text. Copying a string out of
    /// the wasm for each shape would cost more than the shape.
    colours: HashMap<Colour, JsValue>,
    paths: HashMap<*const str, Path2d>,
}

#[expect(deprecated, reason = "the newer setters of styles copy a string on every call")]
impl Pen {
    pub fn new(surface: &Surface, ground: &Surface) -> Self {
        Self {
            context: surface.context.clone(),
            ground: ground.element.clone(),
            layout: Layout::default(),
            shift: Point::default(),
            colours: HashMap::new(),
            paths: HashMap::new(),
        }
    }

    /// Sizing a canvas clears its context's settings.
    pub fn reset(&mut self, layout: Layout) {
        self.layout = layout;
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
        self.context.set_font("bold 10px system-ui,sans-serif");
        self.context.set_text_align("center");
    }

    pub fn draw(&mut self, shape: &Shape) {
        match *shape {
            Shape::Ground { x, y, cells } => self.copy_ground(x, y, cells),
            Shape::Square { centre, reach, colour } => {
                self.measure(CELLS);
                self.fill_with(colour);
                let (x, y, side) = (centre.x - reach, centre.y - reach, f64::from(2.0 * reach));
                self.context.fill_rect(x.into(), y.into(), side, side);
            }
            Shape::Start(at) => {
                self.measure(CELLS);
                self.context.begin_path();
                self.context.move_to(at.x.into(), at.y.into());
            }
            Shape::Curve { control, to } => {
                let [control_x, control_y, x, y] =
                    [control.x, control.y, to.x, to.y].map(f64::from);
                self.context.quadratic_curve_to(control_x, control_y, x, y);
            }
            Shape::Fill(colour) => {
                self.fill_with(colour);
                self.context.fill();
            }
            Shape::Skip(at) => self.context.move_to(at.x.into(), at.y.into()),
            Shape::Stroke { width, colour } => {
                self.stroke_with(width, colour);
                self.context.stroke();
            }
            Shape::Art { path, place, line_width, colour } => {
                self.measure(place.shift(-0.5, -0.5).scale(1.0 / ART_BOX));
                match line_width {
                    Some(width) => self.stroke_with(width, colour),
                    None => self.fill_with(colour),
                }
                let parse = || or_throw(Path2d::new_with_path_string(path));
                let path = self.paths.entry(path).or_insert_with(parse);
                match line_width {
                    Some(_) => self.context.stroke_with_path(path),
                    None => self.context.fill_with_path_2d(path),
                }
            }
            Shape::Number { value, centre, colour } => {
                self.measure(CELLS.shift(centre.x, centre.y).scale(1.0 / ART_BOX));
                self.fill_with(colour);
                or_throw(self.context.fill_text(&value.to_string(), 0.0, 3.6));
            }
            Shape::Shift(shift) => self.shift = shift,
        }
    }

    fn copy_ground(&self, x: i32, y: i32, cells: i32) {
        let Layout { cell, border, .. } = self.layout;
        let [cell, border, overhang] = [cell, border, self.layout.overhang()].map(f64::from);
        let [x, y] = [x, y].map(|cells| f64::from(cells) * cell + border);
        let (from_x, from_y, width) = (x + overhang, y + overhang, f64::from(cells) * cell);
        or_throw(self.context.reset_transform());
        or_throw(
            self.context
                .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                    &self.ground,
                    from_x,
                    from_y,
                    width,
                    cell,
                    x,
                    y,
                    width,
                    cell,
                ),
        );
    }

    fn fill_with(&mut self, colour: Colour) {
        self.context.set_fill_style(css(&mut self.colours, colour));
    }

    fn stroke_with(&mut self, width: f32, colour: Colour) {
        self.context.set_line_width(width.into());
        self.context.set_stroke_style(css(&mut self.colours, colour));
    }

    /// Makes the context measure in the units of a place on the board.
    fn measure(&self, place: Transform) {
        let pixels =
            |cells: Point| [cells.x, cells.y].map(|n| f64::from(n) * f64::from(self.layout.cell));
        let ([a, b], [c, d]) = (pixels(place.x), pixels(place.y));
        let [x, y] = pixels(place.origin + self.shift).map(|n| n + f64::from(self.layout.border));
        or_throw(self.context.set_transform(a, b, c, d, x, y));
    }
}

fn css(cache: &mut HashMap<Colour, JsValue>, colour: Colour) -> &JsValue {
    cache.entry(colour).or_insert_with(|| css_colour(colour).into())
}
