//! A board too large to show whole, seen through a [`camera`] that follows one snake.
//!
//! The view moves on every frame, so all of it is painted each time. Nearly all of that is
//! copying: the [`ground`] in tiles, and food and still segments as sprites.

mod camera;
mod ground;
mod labels;
mod map;
mod view;
mod wind;

pub use ground::Tiles;
#[cfg(test)]
pub use labels::POINTER;
pub use view::{Clearing, MapBox, Purpose, Viewport};

use super::cell_view::CellView;
use super::draw_list::{Depth, DrawList};
use super::painter::{light, route_arrows};
use super::snake::{Easing, SnakePose};
use super::stage::Stage;
use super::{Layout, Look, Point, Scene, Shape, effects, items};
use crate::engine::Cell;
use camera::Camera;
use view::View;

/// How far from its cells a snake can draw, with its effects.
const SNAKE_REACH: f32 = 2.0;

#[derive(Default)]
pub struct ArenaPainter {
    camera: Camera,
    /// What the sprites were drawn for.
    basis: Option<(Look, Layout, Viewport)>,
    scene_id: u32,
    easings: Vec<Option<Easing>>,
    list: DrawList,
}

/// One picture.
pub struct Shot<'a> {
    /// What the ground is copied from.
    pub tiles: Tiles,
    /// From the bottom up.
    pub layers: &'a [Vec<Shape>],
}

impl ArenaPainter {
    /// Forgets the sprites, so that the next frame draws them again.
    pub fn invalidate(&mut self) {
        self.basis = None;
    }

    pub fn paint(
        &mut self,
        scene: &Scene,
        viewport: Viewport,
        clearing: Option<Clearing>,
    ) -> Shot<'_> {
        if std::mem::replace(&mut self.scene_id, scene.scene_id) != scene.scene_id {
            (self.camera, self.easings) = Default::default();
        }
        let seat = scene.follows.unwrap_or(0);
        let tiles = Tiles::new(scene, self.camera.choose_cell(scene, seat, viewport));
        let stage = &Stage::new(scene, tiles.layout);
        let basis = Some((scene.look, tiles.layout, viewport));
        if std::mem::replace(&mut self.basis, basis) != basis {
            self.list = DrawList::default();
        }
        let poses = SnakePose::all(stage, &mut self.easings);
        let view = self.camera.follow(stage, &poses[seat], viewport, clearing);

        let list = &mut self.list;
        list.begin();
        list.depth = Depth::Floor;
        list.look_from(view.corner, view.cell);
        tiles.draw(list, view);
        let lit = draw_cells(stage, list, view);
        for pose in &poses {
            draw_snake(stage, list, pose, view);
        }

        // What lies over the board keeps its size while the camera draws back.
        list.depth = Depth::Overlay;
        list.look_from(Point::default(), tiles.layout.cell as f32);
        let overlay = labels::Overlay::new(stage, view, viewport);
        let is_seen = |pose: &&SnakePose| !pose.snake.is_gone() && lit(pose.snake.head());
        let seen: Vec<_> = poses[..stage.board.snakes.len()].iter().filter(is_seen).collect();
        if viewport.purpose == Purpose::Play {
            wind::draw(&overlay, list, &poses[seat]);
        }
        if let Some(place) = viewport.map {
            map::draw(&overlay, list, place, &seen);
        }
        overlay.draw(list, &poses[seat], &seen);
        Shot { tiles, layers: &self.list.layers }
    }
}

/// Draws what lies on the cells in view. The result says whether a cell is out of the dark.
fn draw_cells(stage: &Stage, list: &mut DrawList, view: View) -> impl Fn(Cell) -> bool + use<> {
    let (light, grid) = (light(stage), stage.board.grid);
    let arrows = (!stage.scene.route.is_empty()).then(|| route_arrows(stage));
    let is_bare = light.is_none() && arrows.is_none();
    for cell in view.cells(grid) {
        if is_bare && stage.board.item(cell).is_none() && stage.board.mark(cell).is_none() {
            continue;
        }
        let arrow = arrows.as_ref().and_then(|arrows| arrows[grid.index(cell)]);
        CellView::of(stage, cell, light.as_ref(), arrow).draw_contents(stage, list, cell);
        items::draw_if_moving(stage, list, cell);
    }
    move |cell| light.as_ref().is_none_or(|light| light.strength(cell) > 0)
}

fn draw_snake(stage: &Stage, list: &mut DrawList, pose: &SnakePose, view: View) {
    let shows = |index: usize, reach| view.shows(pose.cell_centre(index), reach);
    let length = pose.snake.length();
    if !(0..length).any(|index| shows(index, SNAKE_REACH)) {
        return;
    }
    effects::draw(stage, list, pose, |index| shows(index, SNAKE_REACH));
    if pose.snake.is_gone() {
        return;
    }
    for index in (0..length).rev().filter(|&index| pose.is_still(index) && shows(index, 0.5)) {
        list.depth = pose.still_depth(index);
        pose.draw_still_segment(stage, list, index);
    }
    if stage.board.is_furnished() {
        pose.still_leaps(stage).iter().for_each(|piece| piece.draw(list, pose));
    }
    pose.draw_moving(stage, list, |index| shows(index, SNAKE_REACH));
}
