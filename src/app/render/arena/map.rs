//! The small map: the whole board, the part in view, and a dot for each snake.

use super::labels::Overlay;
use super::view::MapBox;
use crate::app::render::Colour;
use crate::app::render::draw_list::{DrawList, upright};
use crate::app::render::effects::draw_crown;
use crate::app::render::point::{Point, point};
use crate::app::render::snake::SnakePose;
use crate::app::render::world::palette::faint;

const PANEL: &str = "M2.5 .5h19q2 0 2 2v19q0 2-2 2h-19q-2 0-2-2v-19q0-2 2-2z";
/// How much of the panel the board takes.
const BOARD_SHARE: f32 = 0.88;
/// The radius of a dot grows by steps with the snake's length. In hundredths of the panel.
const DOTS: [(usize, u8); 3] = [(0, 2), (25, 3), (80, 4)];

pub fn draw(overlay: &Overlay, list: &mut DrawList, place: MapBox, seen: &[&SnakePose]) {
    let (stage, side) = (overlay.stage, place.side * overlay.pixel);
    let (inks, grid) = (stage.inks, stage.board.grid);
    let middle = place.corner * overlay.pixel + point(0.5, 0.5) * side;
    list.sprite("map", middle, point(0.5, 0.5) * side, |list| {
        list.art(PANEL, upright(middle, side), None, faint(inks.dark, 0.94));
        list.art(PANEL, upright(middle, side), Some(0.35), faint(inks.light, 0.7));
    });

    let board = point(grid.width.into(), grid.height.into());
    let scale = BOARD_SHARE * side / board.x.max(board.y);
    let on_map = |at: Point| middle + (at.max(Point::default()).min(board) - board * 0.5) * scale;
    let [low, high] = overlay.view.bounds().map(on_map);
    list.rectangle((low + high) * 0.5, (high - low) * 0.5, faint(inks.light, 0.2));

    // The first seat is drawn last, over the others.
    for pose in seen.iter().rev() {
        let (at, seat) = (on_map(pose.centre()), pose.snake.seat);
        if stage.scene.follows == Some(seat) {
            dot(list, at, side, 5, inks.light);
            dot(list, at, side, 3, inks.gold);
        } else if overlay.leader == Some(seat) {
            let size = 0.17 * side;
            list.sprite("leader", at, point(0.55, 0.55) * size, |list| {
                draw_crown(stage, list, upright(at, size));
            });
        } else {
            let reached = DOTS.into_iter().rfind(|&(from, _)| from <= pose.snake.length());
            dot(list, at, side, reached.unwrap_or(DOTS[0]).1, faint(inks.light, 0.72));
        }
    }
}

fn dot(list: &mut DrawList, at: Point, side: f32, hundredths: u8, colour: Colour) {
    let radius = side * f32::from(hundredths) / 100.0;
    list.sprite(("dot", hundredths, colour), at, point(radius, radius), |list| {
        list.disc(at, radius, colour);
    });
}
