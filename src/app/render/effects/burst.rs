//! A snake that crashes in a match bursts, from the head down, and leaves its scraps behind.

use super::GOLDEN_ANGLE;
use super::ending::IMPACT;
use crate::app::render::art::Dye;
use crate::app::render::draw_list::{Depth, DrawList, upright};
use crate::app::render::effects::aura::BUBBLE;
use crate::app::render::point::{Point, arch, ease_out, point};
use crate::app::render::snake::SnakePose;
use crate::app::render::stage::Stage;
use crate::app::render::world::palette::faint;
use crate::engine::Crash;

/// How long the burst takes to pass one segment, and at most to reach the tail.
const SEGMENT_MS: f32 = 22.0;
const BODY_MS: f32 = 420.0;
/// How long one segment takes to pop, and in how many pictures. Each of those is a sprite.
const POP_MS: f32 = 330.0;
const POP_PICTURES: u32 = 8;
const IMPACT_MS: f32 = 480.0;
const CRUMBS: u32 = 5;

/// `shows` says whether a segment is in view.
pub fn draw(
    stage: &Stage,
    list: &mut DrawList,
    pose: &SnakePose,
    crash: Crash,
    shows: impl Fn(usize) -> bool,
) {
    let (age, length) = (stage.age(crash.time), pose.snake.length());
    if age >= BODY_MS + POP_MS {
        return;
    }
    let delay = SEGMENT_MS.min(BODY_MS / length as f32);
    for index in (0..length).rev().filter(|&index| shows(index)) {
        let (popped, centre) = ((age - index as f32 * delay) / POP_MS, pose.cell_centre(index));
        list.depth = Depth::Head;
        if popped < 0.0 && pose.is_still(index) {
            pose.draw_still_segment(stage, list, index);
        } else if popped < 1.0 {
            let picture = (popped * POP_PICTURES as f32) as u32;
            let reach = if picture == 0 { 0.56 } else { 1.1 };
            list.sprite(("pop", pose.skin, picture), centre, point(reach, reach), |list| {
                draw_pop(stage, list, pose, centre, picture as f32 / POP_PICTURES as f32);
            });
        }
    }
    if age < IMPACT_MS {
        let toward = crash.toward.map_or(Point::default(), |dir| stage.way(dir));
        draw_impact(stage, list, pose.cell_centre(0) + toward * 0.5, age / IMPACT_MS);
    }
}

/// A ball in the body's colour, which flashes, shrinks and throws off crumbs.
fn draw_pop(stage: &Stage, list: &mut DrawList, pose: &SnakePose, centre: Point, done: f32) {
    let (skin, left) = (&pose.skin, 1.0 - done);
    let size = 0.5 * left + 0.3 * arch(done * 1.6);
    skin.lump(list, centre, size + 0.05, skin.colour(Dye::Edge));
    skin.lump(list, centre, size, skin.colour(Dye::Main));
    if done == 0.0 {
        return;
    }
    skin.lump(list, centre, size * left.powi(3), stage.inks.light);
    for crumb in 0..CRUMBS {
        let at =
            centre + Point::at_angle(crumb as f32 * GOLDEN_ANGLE) * (0.45 + 0.55 * ease_out(done));
        let dye = if crumb % 2 == 0 { Dye::Head } else { Dye::Pale };
        skin.lump(list, at, 0.03 + 0.16 * left, skin.colour(dye));
    }
}

fn draw_impact(stage: &Stage, list: &mut DrawList, at: Point, done: f32) {
    let (inks, left) = (stage.inks, 1.0 - done);
    list.depth = Depth::Mark;
    let ring = upright(at, 1.5 + 3.5 * ease_out(done));
    list.art(BUBBLE, ring, Some(1.6 * left), faint(inks.light, 0.9));
    let size = 2.3 * arch(ease_out(done));
    for (colour, scale) in [(inks.danger, 1.0), (inks.gold, 0.72), (inks.light, 0.4)] {
        list.art(IMPACT, upright(at, size * scale), None, colour);
    }
}
