//! The marks of a crash and of a win.

use super::{GOLDEN_ANGLE, in_view, magnification};
use crate::app::render::draw_list::{Depth, DrawList, facing, upright};
use crate::app::render::point::{Point, arch, ease_out, point, share};
use crate::app::render::snake::SnakePose;
use crate::app::render::stage::Stage;
use crate::app::render::world::palette::Form;
use crate::app::render::{Colour, ENDING_MS, Transform};
use crate::engine::{Crash, Outcome};

pub const IMPACT: &str = "m12 0 2.5 6 6-2.5-2.5 6 6 2.5-6 2.5 2.5 6-6-2.5-2.5 6-2.5-6-6 2.5 2.5-6-6-2.5 6-2.5-2.5-6 6 2.5z";
const STAR: &str = "m12 2.5 3 5.5 6 1.2-4.2 4.5.8 6.1-5.6-2.6-5.6 2.6.8-6.1L3 9.2 9 8z";
pub const CROWN: &str = "M5.5 18 3 8l5.5 3.5L12 4l3.5 7.5L21 8l-2.5 10z";
const JEWEL: &str = "M12 11.7a2 2 0 1 0 .01 0";
const CONFETTO: &str = "M3 7h18v10H3";

const STARS: u32 = 3;
const SPLINTERS: u32 = 7;
const CONFETTI: u32 = 60;
/// In cells. It keeps the confetti in a camera's view.
const ARENA_CONFETTI_REACH: f32 = 12.0;

pub fn draw(stage: &Stage, list: &mut DrawList, pose: &SnakePose) {
    if let Some(crash) = pose.snake.crash {
        draw_crash(stage, list, pose, crash);
    } else if pose.game.outcome() == Some(Outcome::Won { seat: pose.snake.seat }) {
        draw_win(stage, list, pose.centre());
    }
}

/// Rises past 1 and settles there, early in an ending.
fn pop(ending: f32) -> f32 {
    ease_out(ending * 8.0) + 0.7 * arch(ending * 3.5)
}

fn draw_crash(stage: &Stage, list: &mut DrawList, pose: &SnakePose, crash: Crash) {
    let (inks, head) = (stage.inks, pose.cell_centre(0));
    let ending = share(stage.age(crash.time) / ENDING_MS);
    let size = 0.75 * pop(ending) * magnification(stage);
    let toward = crash.toward.map_or(point(-0.7, -0.7), |dir| stage.way(dir));
    // What it hit may lie across a joined edge, past a leap or in another lane.
    let entered = crash.toward.map(|dir| stage.board.way(pose.snake.head(), dir).entered);
    let hit = entered.filter(|&cell| cell != pose.snake.head());
    let at = hit.map_or(head, |cell| stage.centre(cell) - toward) + toward * (0.5 + 0.32 * size);
    let at = in_view(stage, at, point(0.15, 0.15));
    list.depth = Depth::Mark;
    for (colour, scale) in [(inks.dark, 1.0), (inks.danger, 0.82), (inks.light, 0.42)] {
        list.fill(IMPACT, at, point(size * scale, 0.0), colour);
    }
    if stage.palette.form == Form::Smooth && stage.layout.shows_detail() {
        // Stars circle the head, and slow to a stop.
        let size = 0.42 * ease_out(ending * 5.0 - 0.6);
        for star in (0..STARS).filter(|_| size > 0.0) {
            let angle = 360.0 * (star as f32 / STARS as f32 + 1.5 * ease_out(ending));
            let way = toward.rotated(angle);
            let place = facing(head + way * 0.74, Point::at_angle(angle) * size);
            list.art(STAR, place, Some(4.0), inks.dark);
            list.art(STAR, place, None, inks.gold);
        }
    }
    scatter(list, &[inks.gold, inks.light], at, SPLINTERS, 1.8, share(ending * 1.8));
}

fn draw_win(stage: &Stage, list: &mut DrawList, head: Point) {
    let (inks, ending, grid) = (stage.inks, stage.ending(), stage.board.grid);
    let size = 0.9 * pop(ending) * magnification(stage);
    let at = in_view(stage, head - point(0.0, 0.72 + 0.5 * arch(ending * 2.0)), point(0.35, 0.35));
    // Where a camera follows, the leader wears the crown already.
    if stage.scene.follows.is_none() {
        list.depth = Depth::Mark;
        draw_crown(stage, list, upright(at, size));
    }
    let colours = [inks.gold, inks.danger, inks.light, inks.magic, inks.leaf];
    let reach = f32::from(grid.width.max(grid.height)) * 0.7;
    let reach = if stage.scene.follows.is_some() { reach.min(ARENA_CONFETTI_REACH) } else { reach };
    scatter(list, &colours, head, CONFETTI, reach, ending);
}

pub fn draw_crown(stage: &Stage, list: &mut DrawList, place: Transform) {
    list.art(CROWN, place, Some(2.8), stage.inks.dark);
    list.art(CROWN, place, None, stage.inks.gold);
    list.art(JEWEL, place, None, stage.inks.danger);
}

/// Scraps that fly out up to `reach` and dwindle away as `flown` goes from 0 to 1.
fn scatter(
    list: &mut DrawList,
    colours: &[Colour],
    from: Point,
    count: u32,
    reach: f32,
    flown: f32,
) {
    let size = (0.25 + reach * 0.025) * ease_out(arch(flown));
    // Heads are drawn later, so no scrap hides a face.
    list.depth = Depth::Head;
    for scrap in (0..count).filter(|_| flown < 1.0) {
        let way = Point::at_angle(scrap as f32 * GOLDEN_ANGLE);
        let distance = reach * ease_out(flown) * (0.4 + 0.1 * (scrap * 3 % 7) as f32);
        let at = from + way * distance + point(0.0, reach * 0.2 * flown * flown);
        let axis = Point::at_angle(scrap as f32 * 57.0 + flown * 630.0) * size;
        list.fill(CONFETTO, at, axis, colours[scrap as usize % colours.len()]);
    }
}
