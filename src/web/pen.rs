//! Draws the painter's shapes with a canvas's 2D context.

use js_sys::{Map, Object};
use wasm_bindgen::prelude::*;

use super::bindings::{Element, set_property};
use crate::app::render::{ART_BOX, Colour, Layout, Point, Shape};

#[wasm_bindgen]
extern "C" {
    type Path2D;
    #[wasm_bindgen(constructor)]
    fn new(svg: &str) -> Path2D;

    type Surface;
    #[wasm_bindgen(method, js_name = getContext)]
    fn context(this: &Surface, kind: &str, options: &Object) -> Context;

    type Context;
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill(this: &Context, colour: &JsValue);
    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke(this: &Context, colour: &JsValue);
    #[wasm_bindgen(method, js_name = setTransform)]
    fn set_transform(this: &Context, a: f32, b: f32, c: f32, d: f32, x: f64, y: f64);
    #[wasm_bindgen(method, js_name = fillRect)]
    fn fill_rect(this: &Context, x: f32, y: f32, width: f32, height: f32);
    #[wasm_bindgen(method, js_name = fillText)]
    fn fill_number(this: &Context, number: u8, x: f32, y: f32);
    #[wasm_bindgen(method, js_name = beginPath)]
    fn begin_path(this: &Context);
    #[wasm_bindgen(method, js_name = moveTo)]
    fn move_to(this: &Context, x: f32, y: f32);
    #[wasm_bindgen(method, js_name = quadraticCurveTo)]
    fn curve_to(this: &Context, control_x: f32, control_y: f32, x: f32, y: f32);
    #[wasm_bindgen(method)]
    fn fill(this: &Context);
    #[wasm_bindgen(method, js_name = fill)]
    fn fill_path(this: &Context, path: &JsValue);
    #[wasm_bindgen(method, js_name = stroke)]
    fn stroke_path(this: &Context, path: &JsValue);
}

pub struct Pen {
    context: Context,
    layout: Layout,
    shift: Point,
    /// CSS strings by colour, and `Path2D`s by the address of their text. Copying a string out of
    /// the wasm for each shape would cost more than the shape.
    colours: Map,
    paths: Map,
}

impl Pen {
    pub fn new(canvas: &Element) -> Self {
        // The browser need not blend an opaque canvas with the page.
        let options = Object::new();
        set_property(&options, "alpha", &JsValue::FALSE);
        Self {
            context: canvas.unchecked_ref::<Surface>().context("2d", &options),
            layout: Layout::default(),
            shift: Point::default(),
            colours: Map::new(),
            paths: Map::new(),
        }
    }

    /// Sizing a canvas clears its context's settings.
    pub fn reset(&mut self, layout: Layout) {
        self.layout = layout;
        for &(name, value) in &[
            ("lineWidth", "1.6"),
            ("lineJoin", "round"),
            ("font", "bold 10px system-ui,sans-serif"),
            ("textAlign", "center"),
        ] {
            set_property(&self.context, name, &value.into());
        }
    }

    pub fn draw(&mut self, shape: &Shape) {
        let context = &self.context;
        match *shape {
            Shape::Square { centre, reach, colour } => {
                self.measure_in_cells();
                context.set_fill(&self.css(colour));
                context.fill_rect(centre.x - reach, centre.y - reach, 2.0 * reach, 2.0 * reach);
            }
            Shape::Start(at) => {
                self.measure_in_cells();
                context.begin_path();
                context.move_to(at.x, at.y);
            }
            Shape::Curve { control, to } => context.curve_to(control.x, control.y, to.x, to.y),
            Shape::Fill(colour) => {
                context.set_fill(&self.css(colour));
                context.fill();
            }
            Shape::Art { path, stroked, centre, axis, colour } => {
                let corner = centre - (axis + Point { x: -axis.y, y: axis.x }) * 0.5;
                self.measure(corner, axis * (1.0 / ART_BOX));
                let path = cached(&self.paths, path.as_ptr() as u32, &|| Path2D::new(path).into());
                if stroked {
                    context.set_stroke(&self.css(colour));
                    context.stroke_path(&path);
                } else {
                    context.set_fill(&self.css(colour));
                    context.fill_path(&path);
                }
            }
            Shape::Number { value, centre, colour } => {
                self.measure(centre, Point { x: 1.0 / ART_BOX, y: 0.0 });
                context.set_fill(&self.css(colour));
                context.fill_number(value, 0.0, 3.6);
            }
            Shape::Shift(shift) => self.shift = shift,
        }
    }

    /// Makes the context measure from `origin`, with `unit` as one step to the right.
    fn measure(&self, origin: Point, unit: Point) {
        let (origin, unit) = (origin + self.shift, unit * self.layout.cell as f32);
        let pixels =
            |cells| f64::from(cells) * f64::from(self.layout.cell) + f64::from(self.layout.border);
        self.context.set_transform(
            unit.x,
            unit.y,
            -unit.y,
            unit.x,
            pixels(origin.x),
            pixels(origin.y),
        );
    }

    fn measure_in_cells(&self) {
        self.measure(Point::default(), Point { x: 1.0, y: 0.0 });
    }

    fn css(&self, colour: Colour) -> JsValue {
        cached(&self.colours, colour, &|| format!("#{:08x}", colour.rotate_left(8) ^ 0xff).into())
    }
}

fn cached(cache: &Map, key: u32, make: &dyn Fn() -> JsValue) -> JsValue {
    let key = JsValue::from(key);
    let mut value = cache.get(&key);
    if value.is_undefined() {
        value = make();
        cache.set(&key, &value);
    }
    value
}
