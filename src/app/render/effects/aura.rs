//! What shines round a snake: the flame of a boost, and the shield after a comeback.

use crate::app::render::draw_list::{Depth, DrawList, upright};
use crate::app::render::point::{ease_out, point, share};
use crate::app::render::snake::SnakePose;
use crate::app::render::stage::Stage;
use crate::app::render::world::palette::{Colour, faint};
use crate::engine::status::SHIELDED;

/// How many segments the flame and the shield reach along.
const FLAME_CELLS: usize = 9;
const SHIELD_CELLS: usize = 12;
/// How long a streak is, and how far from the middle of the body, in cells.
const STREAK: f32 = 1.5;
const STREAK_ASIDE: f32 = 0.8;

const SHIELD_BLUE: Colour = 0x3fc4ff;
/// A shield blinks for this long before it goes.
const LAST_CALL_MS: u32 = 900;
const BLINK_MS: u32 = 300;
pub const BUBBLE: &str = "M12 1a11 11 0 1 0 .01 0";
const GLEAM: &str = "M5 9.5q1.2-3.6 5-4.7";

pub fn draw(stage: &Stage, list: &mut DrawList, pose: &SnakePose) {
    if pose.next.is_some() && pose.snake.is_boosting() {
        draw_flame(stage, list, pose);
    }
    let steps_left = pose.snake.statuses.steps_left(&SHIELDED, stage.board.step);
    if steps_left > 0 && pose.snake.is_alive() {
        let is_ending = steps_left * pose.game.tick() <= LAST_CALL_MS;
        let is_dim = is_ending && stage.cycle(BLINK_MS, 0) < BLINK_MS as f32 / 2.0;
        draw_shield(stage, list, pose, is_dim);
    }
}

fn draw_flame(stage: &Stage, list: &mut DrawList, pose: &SnakePose) {
    let (inks, flicker) = (stage.inks, 0.05 * stage.swing(170));
    let cells = FLAME_CELLS.min(pose.snake.length()) as f32;
    list.depth = Depth::Aura;
    for (girth, colour) in
        [(0.98 + flicker, faint(inks.danger, 0.4)), (0.76, faint(inks.gold, 0.9))]
    {
        let width = |behind: f32| 0.25 + 0.75 * ease_out(1.0 - behind / (cells + 0.5));
        pose.draw_aura(list, FLAME_CELLS, girth, width, colour);
    }
    // Each streak stays where the head left it and shrinks, so the snake is seen to shoot past.
    for index in 0..FLAME_CELLS.min(pose.snake.length()) {
        let (serial, along) =
            (pose.snake.serial(index), pose.way(pose.snake.segment(index).entered));
        let side = if serial % 2 == 0 { 1.0 } else { -1.0 };
        let aside = side * (STREAK_ASIDE + 0.14 * (serial % 3) as f32);
        let left = share(1.0 - (index as f32 + pose.progress) / cells);
        let half = along * (0.5 * STREAK * left) + along.clockwise() * (0.06 * left);
        let at = pose.cell_centre(index) + along.clockwise() * aside - along * 0.3;
        let colour = if serial % 3 == 0 { inks.gold } else { inks.light };
        list.rectangle(at, half.abs(), colour);
    }
}

fn draw_shield(stage: &Stage, list: &mut DrawList, pose: &SnakePose, is_dim: bool) {
    let (light, strength) = (stage.inks.light, if is_dim { 0.3 } else { 1.0 });
    list.depth = Depth::Aura;
    for (girth, colour, opacity) in [(0.74, SHIELD_BLUE, 0.8), (0.64, light, 0.6)] {
        pose.draw_aura(list, SHIELD_CELLS, girth, |_| 1.0, faint(colour, opacity * strength));
    }
    list.depth = Depth::Mark;
    let centre = stage.layout.on_pixel(pose.centre());
    list.sprite(("bubble", is_dim), centre, point(1.15, 1.15), |list| {
        let place = upright(centre, 2.3);
        list.art(BUBBLE, place, None, faint(SHIELD_BLUE, 0.22 * strength));
        list.art(BUBBLE, place, Some(1.3), faint(SHIELD_BLUE, strength));
        list.art(GLEAM, place, Some(1.4), faint(light, 0.9 * strength));
    });
}
