//! What flies about for a moment after a meal, a crash or a win, and what shines round a snake.
//!
//! Nothing here is remembered. Each effect is drawn from the age of the event, which the game
//! knows, so it looks the same in a replay and after a seek.

mod aura;
mod burst;
mod ending;
mod meal;
mod points;

#[cfg(test)]
pub use aura::BUBBLE;
#[cfg(test)]
pub use ending::CROWN;
pub use ending::draw_crown;
#[cfg(test)]
pub use points::DIGITS;

use super::draw_list::DrawList;
use super::point::{Point, point};
use super::snake::SnakePose;
use super::stage::Stage;

/// A turn by this angle, over and over, spreads things evenly and looks like chance.
const GOLDEN_ANGLE: f32 = 137.5;

/// `shows` says whether a segment is in view.
pub fn draw(stage: &Stage, list: &mut DrawList, pose: &SnakePose, shows: impl Fn(usize) -> bool) {
    match pose.snake.crash {
        _ if pose.skin.is_ghost => {}
        Some(crash) if pose.snake.is_gone() => burst::draw(stage, list, pose, crash, shows),
        _ => {
            // In an arena there are too many meals for the rivals' to be worth a burst.
            if stage.scene.follows.is_none_or(|seat| seat == pose.number) {
                pose.snake.meals().iter().for_each(|meal| meal::draw(stage, list, meal));
            }
            aura::draw(stage, list, pose);
            ending::draw(stage, list, pose);
        }
    }
}

/// The nearest place where something that reaches so far across and down is all in view.
fn in_view(stage: &Stage, at: Point, reach: Point) -> Point {
    let grid = stage.orientation.screen_grid();
    let within = |value: f32, reach: f32, side: u8| {
        let inset = reach - stage.layout.border_width();
        value.min(f32::from(side) - inset).max(inset)
    };
    point(within(at.x, reach.x, grid.width), within(at.y, reach.y, grid.height))
}

/// How many times its usual size a mark must be for a player to see it among small cells.
fn magnification(stage: &Stage) -> f32 {
    (20.0 / stage.layout.cell as f32).max(1.0)
}
