//! The marks of a crash and of a win.

use super::snake_pose::SnakePose;
use crate::app::render::draw_list::{Depth, DrawList};
use crate::app::render::point::{Point, arch, ease_out, point, share, spun};
use crate::app::render::stage::Stage;
use crate::engine::Outcome;

const BURST: &str = "m12 0 2.5 6 6-2.5-2.5 6 6 2.5-6 2.5 2.5 6-6-2.5-2.5 6-2.5-6-6 2.5 2.5-6-6-2.5 6-2.5-2.5-6 6 2.5z";
const CROWN: &str = "M5 19 2 7l6 4 4-8 4 8 6-4-3 12z";
const CONFETTO: &str = "M3 7h18v10H3";

pub fn draw(stage: &Stage, list: &mut DrawList, figure: &SnakePose) {
    let (inks, ending) = (stage.inks, stage.ending());
    let head = Point::centre_of(figure.snake.head());
    // A mark overshoots as it appears, and stays large enough to find among small cells.
    let swell = ease_out(ending * 6.0) + 0.4 * arch(ending * 3.0);
    let size = swell * (18.0 / stage.layout.cell as f32).max(0.9);
    list.depth = Depth::Mark;
    if let Some(crash) = figure.snake.crash {
        let at = match crash.toward {
            Some(dir) => head + Point::from(dir) * 0.72,
            None => head - point(0.4, 0.4),
        };
        let at = in_view(stage, at, size);
        for &(colour, scale) in &[(inks.dark, 1.0), (inks.danger, 0.84), (inks.light, 0.42)] {
            list.fill(BURST, at, point(size * scale, 0.0), colour);
        }
        scatter(stage, list, at, 7, 1.8, share(ending * 1.8));
    } else if figure.game.outcome() == Some(Outcome::Won { seat: figure.snake.seat }) {
        let (at, axis) = (in_view(stage, head - point(0.0, 0.68), 0.8), point(size * 0.8, 0.0));
        list.fill(CROWN, at, axis, inks.gold);
        list.art(CROWN, true, at, axis, inks.dark);
        let reach = f32::from(stage.board.grid.width.max(stage.board.grid.height)) * 0.7;
        scatter(stage, list, head, 60, reach, ending);
    }
}

/// The nearest place for a mark of some size where little of it is cut off.
fn in_view(stage: &Stage, at: Point, size: f32) -> Point {
    let (grid, inset) = (stage.board.grid, size * 0.4 - stage.layout.border_width());
    let within = |value: f32, side: u8| {
        let side = f32::from(side);
        let value = if grid.wraps { value - (value / side).floor() * side } else { value };
        value.min(side - inset).max(inset)
    };
    point(within(at.x, grid.width), within(at.y, grid.height))
}

/// Scraps that fly out up to `reach` and dwindle away as `flown` goes from 0 to 1.
fn scatter(stage: &Stage, list: &mut DrawList, from: Point, count: u32, reach: f32, flown: f32) {
    let inks = stage.inks;
    let colours = [inks.gold, inks.danger, inks.light, inks.magic];
    let size = (0.25 + reach * 0.025) * ease_out(arch(flown));
    list.depth = Depth::Veil;
    for scrap in (0..count).filter(|_| flown < 1.0) {
        // Steps of the golden angle spread evenly, and look like chance.
        let way = spun(scrap as f32 * 1.528);
        let distance = reach * ease_out(flown) * (0.4 + 0.1 * (scrap * 3 % 7) as f32);
        let at = from + way * distance + point(0.0, reach * 0.2 * flown * flown);
        let axis = spun(scrap as f32 + flown * 7.0) * size;
        list.fill(CONFETTO, at, axis, colours[scrap as usize % colours.len()]);
    }
}
