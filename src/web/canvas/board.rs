//! A board in the document: the ground, drawn once, under a canvas on which the game moves.

use web_sys::Element;

use super::pen::Pen;
use super::still::Still;
use super::surface::Surface;
use crate::app::render::{self, Layout, Look, Painter, Scene};
use crate::engine::Grid;

pub struct BoardCanvas {
    /// Out of sight, for wiping cells with.
    pub ground: Surface,
    shown_ground: Still,
    pub live: Surface,
    /// What the ground was drawn for, with the pixel ratio.
    prepared_for: Option<(Look, Grid, Layout, f64)>,
    painter: Painter,
    pen: Pen,
}

impl BoardCanvas {
    pub fn new() -> Self {
        let (ground, live) = (Surface::new("", false), Surface::new("live", true));
        let pen = Pen::new(&live, &ground);
        Self {
            ground,
            shown_ground: Still::new("ground"),
            live,
            prepared_for: None,
            painter: Painter::default(),
            pen,
        }
    }

    pub fn put_in(&self, holder: &Element) {
        _ = holder.append_with_node_2(&self.shown_ground.element, &self.live.element);
    }

    pub fn invalidate(&mut self) {
        self.prepared_for = None;
    }

    /// `ratio` of the layout's pixels make a CSS pixel.
    pub fn draw(&mut self, scene: &Scene, layout: Layout, ratio: f64) {
        let grid = scene.orientation().screen_grid();
        let wanted = Some((scene.look, grid, layout, ratio));
        if self.prepared_for != wanted {
            self.prepared_for = wanted;
            self.prepare(scene.look, grid, layout, ratio);
        }
        for shape in self.painter.paint(scene, layout).iter().flatten() {
            self.pen.draw(shape);
        }
    }

    fn prepare(&mut self, look: Look, grid: Grid, layout: Layout, ratio: f64) {
        let overhang = layout.overhang();
        self.ground.resize(layout.width + 2 * overhang, layout.height + 2 * overhang, ratio);
        let inset = f64::from(overhang + layout.border);
        self.ground.draw(&render::ground(look, grid, layout), layout.cell.into(), inset);
        self.shown_ground.show(&self.ground);
        // Both canvases start at one corner, so that the browser rounds their places alike.
        let (style, offset) = (self.shown_ground.element.style(), -f64::from(overhang) / ratio);
        _ = style.set_property("margin", &format!("0 {0}px {0}px 0", 2.0 * offset));
        _ = style.set_property("transform", &format!("translate({offset}px,{offset}px)"));

        self.live.resize(layout.width, layout.height, ratio);
        self.pen.reset(layout, inset);
        self.painter.invalidate();
    }
}
