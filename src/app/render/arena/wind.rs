//! Lines that rush past the sides of the view while the followed snake boosts.

use super::labels::Overlay;
use crate::app::render::draw_list::DrawList;
use crate::app::render::point::{Point, arch, point};
use crate::app::render::snake::SnakePose;
use crate::app::render::world::palette::faint;

const LINES: u32 = 14;
/// How long a line takes to cross the view.
const CROSSING_MS: u32 = 420;
/// Half a line's length and width, in CSS pixels.
const REACH: Point = point(60.0, 1.2);
/// The share of the view, down its middle, that is left clear.
const CLEAR: f32 = 0.4;

pub fn draw(overlay: &Overlay, list: &mut DrawList, followed: &SnakePose) {
    let stage = overlay.stage;
    if !followed.snake.is_boosting() || followed.next.is_none() || stage.scene.reduced_motion {
        return;
    }
    let (size, ahead) = (overlay.size(), followed.way(followed.course.dir));
    for line in 0..LINES {
        // Steps that share no factor with the count scatter the lines.
        let start = line * 5 % LINES * CROSSING_MS / LINES;
        let gone = stage.cycle(CROSSING_MS, start) / CROSSING_MS as f32;
        let side = if line % 2 == 0 { 0.5 } else { -0.5 };
        let aside = side * (CLEAR + (1.0 - CLEAR) * line as f32 / LINES as f32);
        let at = point(0.5, 0.5) + ahead * (0.5 - gone) + ahead.clockwise() * aside;
        let reach = (ahead * (REACH.x * arch(gone)) + ahead.clockwise() * REACH.y) * overlay.pixel;
        let colour = faint(followed.skin.halo.unwrap_or(stage.inks.light), 0.6);
        list.rectangle(point(at.x * size.x, at.y * size.y), reach.abs(), colour);
    }
}
