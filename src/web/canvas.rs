//! Puts the painter's shapes on a canvas.

use js_sys::{Map, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

use crate::app::picture::{ART_BOX, Colour, Layout, Painter, Point, Room, Scene, Shape};

#[wasm_bindgen]
extern "C" {
    /// A context whose colours can be set from strings that are already JavaScript's. Copying one
    /// out of the wasm for each shape would cost more than the shape.
    #[wasm_bindgen(extends = CanvasRenderingContext2d)]
    type Context;

    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill(this: &Context, colour: &JsValue);

    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke(this: &Context, colour: &JsValue);
}

pub struct Canvas {
    element: HtmlCanvasElement,
    room: Room,
    /// The layout and pixel ratio that the element is sized for.
    sized_for: Option<(Layout, f64)>,
    painter: Painter,
    pen: Pen,
}

impl Canvas {
    pub fn new(element: HtmlCanvasElement) -> Option<Self> {
        // The browser need not blend an opaque canvas with the page.
        let options = Object::new();
        Reflect::set(&options, &"alpha".into(), &JsValue::FALSE).ok()?;
        let context = element.get_context_with_context_options("2d", &options).ok()??;
        // Its pixels are the screen's, and without a GPU smoothing them is a third of all the work.
        element.style().set_property("image-rendering", "pixelated").ok()?;
        let pen = Pen {
            context: context.unchecked_into(),
            layout: Layout::default(),
            shift: Point::default(),

            colours: Map::new(),
            paths: Map::new(),
        };
        Some(Self {
            element,
            room: Room::default(),
            sized_for: None,
            painter: Painter::default(),
            pen,
        })
    }

    /// Sets the room that the board may take, in CSS pixels, and the device's pixel ratio.
    pub fn fit(&mut self, width: f64, height: f64, ratio: f64) {
        self.room = Room { width, height, ratio };
    }

    /// Makes the next draw repaint everything.
    pub fn invalidate(&mut self) {
        self.sized_for = None;
    }

    /// Draws what changed, and sizes the element to suit the board.
    pub fn draw(&mut self, scene: &Scene) {
        let layout = Layout::new(self.room, scene.moment.game.board().grid, scene.look);
        if self.sized_for != Some((layout, self.room.ratio)) {
            self.resize(layout);
        }
        for layer in self.painter.paint(scene, layout) {
            layer.iter().for_each(|shape| self.pen.draw(shape));
        }
    }

    fn resize(&mut self, layout: Layout) {
        let ratio = self.room.ratio;
        self.sized_for = Some((layout, ratio));
        self.element.set_width(layout.width);
        self.element.set_height(layout.height);
        // The browser divides, which keeps Rust's float formatting out of the download.
        let per_mille = (ratio * 1000.0 + 0.5) as u32;
        for (side, pixels) in [("width", layout.width), ("height", layout.height)] {
            let length = format!("calc({pixels}000px / {per_mille})");
            self.element.style().set_property(side, &length).ok();
        }
        self.pen.reset(layout);
        self.painter.invalidate();
    }
}

/// Dragging through a colour picker would otherwise fill the cache without end.
const MOST_COLOURS: u32 = 200;

struct Pen {
    context: Context,
    layout: Layout,
    shift: Point,
    /// CSS strings by colour, and `Path2D`s by the address of their text.
    colours: Map,
    paths: Map,
}

impl Pen {
    /// Sizing a canvas clears its context's settings.
    fn reset(&mut self, layout: Layout) {
        self.layout = layout;
        self.context.set_line_width(1.6);
        self.context.set_line_join("round");
        self.context.set_font("bold 10px system-ui,sans-serif");
        self.context.set_text_align("center");
    }

    fn draw(&mut self, shape: &Shape) {
        let context = &self.context;
        match *shape {
            Shape::Square { centre, reach, colour } => {
                self.measure_in_cells();
                context.set_fill(&self.css(colour));
                let (x, y, side) = (centre.x - reach, centre.y - reach, f64::from(2.0 * reach));
                context.fill_rect(x.into(), y.into(), side, side);
            }
            Shape::Start(at) => {
                self.measure_in_cells();
                context.begin_path();
                context.move_to(at.x.into(), at.y.into());
            }
            Shape::Curve { control, to } => {
                let (x, y) = (to.x.into(), to.y.into());
                context.quadratic_curve_to(control.x.into(), control.y.into(), x, y);
            }
            Shape::Fill(colour) => {
                context.set_fill(&self.css(colour));
                context.fill();
            }
            Shape::Art { path, stroked, centre, axis, colour } => {
                let corner = centre - (axis + Point { x: -axis.y, y: axis.x }) * 0.5;
                self.measure(corner, axis * (1.0 / ART_BOX));
                let (path, colour) = (self.path(path), self.css(colour));
                if stroked {
                    context.set_stroke(&colour);
                    context.stroke_with_path(&path);
                } else {
                    context.set_fill(&colour);
                    context.fill_with_path_2d(&path);
                }
            }
            Shape::Number { value, centre, colour } => {
                self.measure(centre, Point { x: 1.0 / ART_BOX, y: 0.0 });
                context.set_fill(&self.css(colour));
                context.fill_text(&format!("{}", u32::from(value)), 0.0, 3.6).ok();
            }
            Shape::Shift(shift) => self.shift = shift,
        }
    }

    /// Makes the context measure from `origin`, with `unit` as one step to the right.
    fn measure(&self, origin: Point, unit: Point) {
        let (cell, border) = (f64::from(self.layout.cell), f64::from(self.layout.border));
        let pixels = |point: Point| (f64::from(point.x) * cell, f64::from(point.y) * cell);
        let ((x, y), (across, down)) = (pixels(origin + self.shift), pixels(unit));
        self.context.set_transform(across, down, -down, across, border + x, border + y).ok();
    }

    fn measure_in_cells(&self) {
        self.measure(Point::default(), Point { x: 1.0, y: 0.0 });
    }

    fn css(&self, colour: Colour) -> JsValue {
        if self.colours.size() > MOST_COLOURS {
            self.colours.clear();
        }
        cached(&self.colours, colour, &|| format!("#{:08x}", colour.rotate_left(8) ^ 0xff).into())
    }

    fn path(&self, svg: &'static str) -> Path2d {
        let parse = || Path2d::new_with_path_string(svg).map_or(JsValue::NULL, JsValue::from);
        cached(&self.paths, svg.as_ptr() as u32, &parse).unchecked_into()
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
