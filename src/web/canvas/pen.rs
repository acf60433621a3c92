//! Draws the painter's shapes with a canvas's 2D context.

use std::collections::HashMap;

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

use super::sheets::Sheets;
use super::surface::Surface;
use crate::app::render::{ART_BOX, Colour, Layout, Point, Shape, Transform, css_colour};
use crate::web::failure::or_throw;

/// The board's own units.
const CELLS: Transform = Transform {
    origin: Point { x: 0.0, y: 0.0 },
    x: Point { x: 1.0, y: 0.0 },
    y: Point { x: 0.0, y: 1.0 },
};
const PIXELS: [f64; 6] = [1.0, 0.0, 0.0, 1.0, 0.0, 0.0];
/// The font's size, and how far its baseline lies below the middle of a line.
const FONT_SIZE: f32 = 10.0;
const BASELINE: f64 = 3.6;

pub struct Pen {
    target: Target,
    /// The board's canvas, while a sprite is being made.
    aside: Option<Target>,
    ground: HtmlCanvasElement,
    /// How far from its top and left the ground's floor starts, in pixels.
    ground_inset: f64,
    /// The size of a cell on the ground and in sprites.
    cell: u32,
    sheets: Sheets,
    /// CSS strings by colour, and paths by the address of their text. Copying a string out of
    /// the wasm for each shape would cost more than the shape.
    colours: HashMap<Colour, JsValue>,
    paths: HashMap<*const str, Path2d>,
}

/// A canvas, and where the board lies on it.
struct Target {
    context: CanvasRenderingContext2d,
    /// In pixels.
    corner: [f64; 2],
    cell: f64,
    shift: Point,
    /// The context's transform, if it is known.
    matrix: Option<[f64; 6]>,
}

impl Target {
    fn new(context: &CanvasRenderingContext2d, corner: [f64; 2], cell: u32) -> Self {
        context.set_line_cap("round");
        context.set_line_join("round");
        // Only a zoom stretches a copy. That is too brief to be worth smoothing, which doubles its cost.
        context.set_image_smoothing_enabled(false);
        let (context, cell) = (context.clone(), cell.into());
        Self { context, corner, cell, shift: Point::default(), matrix: None }
    }

    fn pixels(&self, length: Point) -> [f64; 2] {
        [length.x, length.y].map(|cells| f64::from(cells) * self.cell)
    }

    fn pixel(&self, place: Point) -> [f64; 2] {
        let [x, y] = self.pixels(place + self.shift);
        [x + self.corner[0], y + self.corner[1]]
    }

    /// Makes the context measure in the units of a place on the board.
    fn measure(&mut self, place: Transform) {
        let ([a, b], [c, d]) = (self.pixels(place.x), self.pixels(place.y));
        let [x, y] = self.pixel(place.origin);
        self.transform([a, b, c, d, x, y]);
    }

    fn transform(&mut self, matrix: [f64; 6]) {
        if self.matrix.replace(matrix) != Some(matrix) {
            let [a, b, c, d, x, y] = matrix;
            or_throw(self.context.set_transform(a, b, c, d, x, y));
        }
    }

    /// Copies a part of a canvas to whole pixels. That is the quickest kind of copy, and leaves
    /// no seam.
    fn copy(&mut self, source: &HtmlCanvasElement, part: [f64; 4], centre: Point, scale: f64) {
        let ([from_x, from_y, width, height], [x, y]) = (part, self.pixel(centre));
        let ends = |middle: f64, side: f64| {
            // Both ends round the same way, however the halves fall.
            [-0.5, 0.5].map(|half| (middle + half * side * scale + 0.49).floor())
        };
        let ([left, right], [top, bottom]) = (ends(x, width), ends(y, height));
        self.transform(PIXELS);
        or_throw(
            self.context
                .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                    source,
                    from_x,
                    from_y,
                    width,
                    height,
                    left,
                    top,
                    right - left,
                    bottom - top,
                ),
        );
    }
}

#[expect(deprecated, reason = "the newer setters of styles copy a string on every call")]
impl Pen {
    pub fn new(surface: &Surface, ground: &Surface) -> Self {
        Self {
            target: Target::new(&surface.context, [0.0; 2], 1),
            aside: None,
            ground: ground.element.clone(),
            ground_inset: 0.0,
            cell: 1,
            sheets: Sheets::default(),
            colours: HashMap::new(),
            paths: HashMap::new(),
        }
    }

    /// Sizing a canvas clears its context's settings.
    pub fn reset(&mut self, layout: Layout, ground_inset: f64) {
        (self.cell, self.ground_inset) = (layout.cell, ground_inset);
        self.target = Target::new(&self.target.context, [layout.border.into(); 2], layout.cell);
    }

    pub fn draw(&mut self, shape: &Shape) {
        match *shape {
            Shape::Ground { from, to, cells } => self.copy_ground(from, to, cells),
            Shape::Rectangle { centre, reach, colour } => {
                self.target.measure(CELLS);
                self.fill_with(colour);
                let (corner, size) = (centre - reach, reach * 2.0);
                let [x, y, width, height] = [corner.x, corner.y, size.x, size.y].map(f64::from);
                self.target.context.fill_rect(x, y, width, height);
            }
            Shape::Start(at) => {
                self.target.measure(CELLS);
                self.target.context.begin_path();
                self.target.context.move_to(at.x.into(), at.y.into());
            }
            Shape::Curve { control, to } => {
                let context = &self.target.context;
                context.quadratic_curve_to(
                    control.x.into(),
                    control.y.into(),
                    to.x.into(),
                    to.y.into(),
                );
            }
            Shape::Fill(colour) => {
                self.fill_with(colour);
                self.target.context.fill();
            }
            Shape::Skip(at) => self.target.context.move_to(at.x.into(), at.y.into()),
            Shape::Stroke { width, colour } => {
                self.stroke_with(width, colour);
                self.target.context.stroke();
            }
            Shape::Art { path, place, line_width, colour } => {
                self.draw_art(path, place, line_width, colour);
            }
            Shape::Number { value, centre, colour } => {
                let size = Point { x: 1.0, y: FONT_SIZE / ART_BOX };
                self.write(&value.to_string(), centre, size, colour, None);
            }
            Shape::Text { text, centre, size, colour, outline } => {
                self.write(text, centre, size, colour, outline);
            }
            Shape::BeginSprite { number, centre, reach } => {
                self.begin_sprite(number, centre, reach);
            }
            Shape::EndSprite => self.target = self.aside.take().expect("a sprite has begun"),
            Shape::Sprite { number, centre } => {
                let slot = self.sheets.slots[number];
                let part = [slot.corner[0], slot.corner[1], slot.size[0], slot.size[1]];
                let (sheet, scale) = (&self.sheets.surfaces[slot.sheet].element, self.scale());
                self.target.copy(sheet, part.map(f64::from), centre, scale);
            }
            Shape::Shift(shift) => self.target.shift = shift,
            Shape::View { corner, cell } => {
                self.target.corner = [corner.x.into(), corner.y.into()];
                self.target.cell = cell.into();
            }
        }
    }

    /// How much larger than they were made the ground and the sprites are shown.
    fn scale(&self) -> f64 {
        self.target.cell / f64::from(self.cell)
    }

    fn copy_ground(&mut self, from: [i32; 2], to: [i32; 2], cells: [i32; 2]) {
        let pixels = |cells: i32| f64::from(cells) * f64::from(self.cell);
        let [x, y] = from.map(|cells| pixels(cells) + self.ground_inset);
        let part = [x, y, pixels(cells[0]), pixels(cells[1])];
        let middle = |axis: usize| to[axis] as f32 + cells[axis] as f32 / 2.0;
        self.target.copy(&self.ground, part, Point { x: middle(0), y: middle(1) }, self.scale());
    }

    fn begin_sprite(&mut self, number: usize, centre: Point, reach: Point) {
        if number == 0 {
            self.sheets = Sheets::default();
        }
        // It is a cell and as much more on each side, so it lies on whole pixels where a cell does.
        let cell = self.cell as f32;
        let side = |reach: f32| (cell + 2.0 * ((reach - 0.5) * cell).ceil()) as u32;
        let slot = self.sheets.add([side(reach.x), side(reach.y)], self.cell);
        let middle =
            [0, 1].map(|axis| f64::from(slot.corner[axis]) + f64::from(slot.size[axis]) / 2.0);
        let sheet = Target::new(&self.sheets.surfaces[slot.sheet].context, middle, self.cell);
        let sheet = Target { shift: centre * -1.0, ..sheet };
        self.aside = Some(std::mem::replace(&mut self.target, sheet));
    }

    fn draw_art(
        &mut self,
        path: &'static str,
        place: Transform,
        line: Option<f32>,
        colour: Colour,
    ) {
        self.target.measure(place.shift(-0.5, -0.5).scale(1.0 / ART_BOX));
        match line {
            Some(width) => self.stroke_with(width, colour),
            None => self.fill_with(colour),
        }
        let parse = || or_throw(Path2d::new_with_path_string(path));
        let path = self.paths.entry(path).or_insert_with(parse);
        match line {
            Some(_) => self.target.context.stroke_with_path(path),
            None => self.target.context.fill_with_path_2d(path),
        }
    }

    fn write(
        &mut self,
        text: &str,
        centre: Point,
        size: Point,
        colour: Colour,
        outline: Option<Colour>,
    ) {
        self.target.measure(CELLS.shift(centre.x, centre.y).scale(size.y / FONT_SIZE));
        let (context, width) =
            (self.target.context.clone(), f64::from(size.x / size.y * FONT_SIZE));
        context.set_font("bold 10px system-ui,sans-serif");
        context.set_text_align("center");
        if let Some(outline) = outline {
            self.stroke_with(0.26 * FONT_SIZE, outline);
            or_throw(context.stroke_text_with_max_width(text, 0.0, BASELINE, width));
        }
        self.fill_with(colour);
        or_throw(context.fill_text_with_max_width(text, 0.0, BASELINE, width));
    }

    fn fill_with(&mut self, colour: Colour) {
        self.target.context.set_fill_style(css(&mut self.colours, colour));
    }

    fn stroke_with(&mut self, width: f32, colour: Colour) {
        self.target.context.set_line_width(width.into());
        self.target.context.set_stroke_style(css(&mut self.colours, colour));
    }
}

fn css(cache: &mut HashMap<Colour, JsValue>, colour: Colour) -> &JsValue {
    cache.entry(colour).or_insert_with(|| css_colour(colour).into())
}
