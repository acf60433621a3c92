//! Puts the painter's shapes on a canvas.

use js_sys::{JsString, Object, Reflect};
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
    fn set_fill(this: &Context, colour: &JsString);

    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke(this: &Context, colour: &JsString);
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
            is_on_grid: false,
            fill: None,
            colours: Vec::new(),
            paths: Vec::new(),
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
        for shape in self.painter.paint(scene, layout) {
            self.pen.draw(shape);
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

/// A context, and what it is known to be set to.
struct Pen {
    context: Context,
    layout: Layout,
    shift: Point,
    /// Whether the context measures in cells, as all shapes but art do.
    is_on_grid: bool,
    fill: Option<Colour>,
    colours: Vec<(Colour, JsString)>,
    paths: Vec<(&'static str, Path2d)>,
}

impl Pen {
    /// Sizing a canvas clears its context's settings.
    fn reset(&mut self, layout: Layout) {
        (self.layout, self.is_on_grid, self.fill) = (layout, false, None);
        self.context.set_line_width(1.6);
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
        self.context.set_font("bold 10px system-ui,sans-serif");
        self.context.set_text_align("center");
    }

    fn draw(&mut self, shape: &Shape) {
        match *shape {
            Shape::Rect { corner, size, colour } => {
                self.set_fill(colour);
                let (x, y) = (corner.x.into(), corner.y.into());
                self.on_grid().fill_rect(x, y, size.x.into(), size.y.into());
            }
            Shape::Disc { centre, radius, colour } => {
                self.set_fill(colour);
                let (context, turn) = (self.on_grid(), std::f64::consts::TAU);
                context.begin_path();
                context.arc(centre.x.into(), centre.y.into(), radius.into(), 0.0, turn).ok();
                context.fill();
            }
            Shape::Start(at) => {
                self.on_grid().begin_path();
                self.context.move_to(at.x.into(), at.y.into());
            }
            Shape::Curve { control, to } => {
                let (x, y) = (to.x.into(), to.y.into());
                self.context.quadratic_curve_to(control.x.into(), control.y.into(), x, y);
            }
            Shape::Fill(colour) => {
                self.set_fill(colour);
                self.context.fill();
            }
            Shape::Art { path, stroked, centre, axis, colour } => {
                self.draw_art(path, stroked, centre, axis, colour);
            }
            Shape::Number { value, centre, colour } => {
                self.set_fill(colour);
                self.transform(centre, Point { x: 1.0 / ART_BOX, y: 0.0 });
                self.context.fill_text(&value.to_string(), 0.0, 3.6).ok();
            }
            Shape::Shift(shift) => (self.shift, self.is_on_grid) = (shift, false),
            Shape::Clip(floor) => {
                let context = self.on_grid();
                context.save();
                context.begin_path();
                context.rect(0.0, 0.0, floor.x.into(), floor.y.into());
                context.clip();
            }
            Shape::Unclip => {
                self.context.restore();
                (self.is_on_grid, self.fill) = (true, None);
            }
        }
    }

    fn draw_art(&mut self, svg: &'static str, stroked: bool, at: Point, axis: Point, ink: Colour) {
        let corner = at - (axis + Point { x: -axis.y, y: axis.x }) * 0.5;
        self.transform(corner, axis * (1.0 / ART_BOX));
        if stroked {
            let colour = self.css(ink);
            self.context.set_stroke(&self.colours[colour].1);
        } else {
            self.set_fill(ink);
        }
        let known = self.paths.iter().position(|&(known, _)| std::ptr::eq(known, svg));
        let place = known.unwrap_or(self.paths.len());
        if known.is_none() {
            self.paths.extend(Path2d::new_with_path_string(svg).ok().map(|path| (svg, path)));
        }
        match self.paths.get(place) {
            Some((_, path)) if stroked => self.context.stroke_with_path(path),
            Some((_, path)) => self.context.fill_with_path_2d(path),
            None => {}
        }
    }

    /// Makes the context measure from `origin`, with `unit` as one step to the right.
    fn transform(&mut self, origin: Point, unit: Point) {
        let (cell, border) = (f64::from(self.layout.cell), f64::from(self.layout.border));
        let pixels = |point: Point| (f64::from(point.x) * cell, f64::from(point.y) * cell);
        let ((x, y), (across, down)) = (pixels(origin + self.shift), pixels(unit));
        self.context.set_transform(across, down, -down, across, border + x, border + y).ok();
        self.is_on_grid = false;
    }

    fn on_grid(&mut self) -> &Context {
        if !self.is_on_grid {
            self.transform(Point::default(), Point { x: 1.0, y: 0.0 });
            self.is_on_grid = true;
        }
        &self.context
    }

    fn set_fill(&mut self, colour: Colour) {
        if self.fill.replace(colour) != Some(colour) {
            let colour = self.css(colour);
            self.context.set_fill(&self.colours[colour].1);
        }
    }

    /// A colour's place in the list of those that have been spelt out.
    fn css(&mut self, colour: Colour) -> usize {
        self.colours.iter().position(|&(known, _)| known == colour).unwrap_or_else(|| {
            // Dragging through a colour picker would otherwise fill the list without end.
            self.colours.truncate(63);
            let text = format!("#{:08x}", colour.rotate_left(8) ^ 0xff);
            self.colours.insert(0, (colour, text.into()));
            0
        })
    }
}
