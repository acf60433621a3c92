//! A board that a camera moves over: one canvas, painted whole on every frame.

use web_sys::Element;

use super::pen::Pen;
use super::surface::Surface;
use crate::app::render::{ArenaPainter, Clearing, Scene, Tiles, Viewport};

pub struct ArenaCanvas {
    pub live: Surface,
    /// Out of sight, for copying tiles from.
    ground: Surface,
    /// What the two were sized and drawn for.
    prepared_for: Option<(Viewport, Tiles)>,
    painter: ArenaPainter,
    pen: Pen,
}

impl ArenaCanvas {
    pub fn new() -> Self {
        let (ground, live) = (Surface::new("", true), Surface::new("live followed", true));
        let pen = Pen::new(&live, &ground);
        Self { live, ground, prepared_for: None, painter: ArenaPainter::default(), pen }
    }

    pub fn put_in(&self, holder: &Element) {
        _ = holder.append_with_node_1(&self.live.element);
    }

    pub fn invalidate(&mut self) {
        self.prepared_for = None;
        self.painter.invalidate();
    }

    pub fn draw(&mut self, scene: &Scene, viewport: Viewport, clearing: Option<Clearing>) {
        let shot = self.painter.paint(scene, viewport, clearing);
        let before = self.prepared_for.replace((viewport, shot.tiles));
        if before != self.prepared_for {
            if before.is_none_or(|(before, _)| before != viewport) {
                self.live.resize(viewport.size[0], viewport.size[1], viewport.ratio);
            }
            let layout = shot.tiles.layout;
            self.ground.resize(layout.width, layout.height, 1.0);
            self.ground.draw(&shot.tiles.marks(), layout.cell.into(), layout.border.into());
            self.pen.reset(layout, layout.border.into());
        }
        shot.layers.iter().flatten().for_each(|shape| self.pen.draw(shape));
    }
}
