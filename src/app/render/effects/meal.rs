//! The burst and the rising points of a meal.

use super::{in_view, magnification, points};
use crate::app::render::Colour;
use crate::app::render::draw_list::{Depth, DrawList, upright};
use crate::app::render::items::food_colour;
use crate::app::render::point::{Point, arch, ease_out, point};
use crate::app::render::stage::Stage;
use crate::app::render::world::palette::Form;
use crate::engine::item::Role;
use crate::engine::{Match, Meal};

const BURST_MS: f32 = 400.0;
const CRUMBS: u32 = 12;
/// The points wait for the gulp.
const POINTS_DELAY_MS: f32 = 110.0;
const POINTS_MS: f32 = 640.0;

const SPARK: &str = "M12 0q2 10 12 12-10 2-12 12Q10 14 0 12q10-2 12-12";

pub fn draw(stage: &Stage, list: &mut DrawList, meal: &Meal) {
    let (age, centre) = (stage.age(meal.time), stage.centre(meal.cell));
    if age < BURST_MS {
        let colour = match meal.role {
            Role::Food => food_colour(stage),
            Role::Trap => stage.inks.magic,
            _ => stage.inks.gold,
        };
        burst(stage, list, centre, (meal.step % 45) as f32 * 7.0, colour, age / BURST_MS);
    }
    let risen = (age - POINTS_DELAY_MS) / POINTS_MS;
    // A timed or endless match is won by length, not by points.
    let counts = stage.scene.moment.game.rules().match_kind == Match::Last;
    if counts && meal.points > 0 && (0.0..1.0).contains(&risen) {
        let text = format!("+{}", meal.points);
        let size = 0.85 * magnification(stage);
        // They start behind the head, over the body, where they hide nothing that matters.
        let (reach, ahead) = (points::reach(&text) * size, stage.way(meal.dir));
        let start = centre - ahead * (0.45 + reach.dot(ahead).abs());
        let at = in_view(stage, start - point(0.0, 0.8 * ease_out(risen)), reach);
        let pop = ease_out(risen * 6.0) + 0.3 * arch(risen * 3.5);
        let colour = if meal.role == Role::Food { stage.inks.light } else { stage.inks.gold };
        list.depth = Depth::Mark;
        let place = upright(at, size * pop * ease_out((1.0 - risen) * 5.0));
        points::draw(list, &text, place, colour, stage.inks.dark);
    }
}

/// Crumbs that fly out from under the head, and dwindle as `flown` goes from 0 to 1.
fn burst(stage: &Stage, list: &mut DrawList, from: Point, turn: f32, colour: Colour, flown: f32) {
    let (left, spread) = (ease_out(1.0 - flown), ease_out(ease_out(flown)));
    // The head is drawn later, and so lies over them.
    list.depth = Depth::Head;
    for crumb in 0..CRUMBS {
        let angle = 360.0 * crumb as f32 / CRUMBS as f32;
        // Every third is a spark, and the others differ in size and speed.
        let (distance, size) = [(0.62, 0.26), (0.9, 0.15), (0.6, 0.11)][crumb as usize % 3];
        let at = from + Point::at_angle(angle + turn) * (0.45 + spread * distance);
        match stage.palette.form {
            Form::Smooth if crumb % 3 == 0 => {
                list.art(SPARK, upright(at, 2.0 * size * left), None, stage.inks.light);
            }
            Form::Smooth => list.disc(at, 0.02 + size * left, colour),
            // The plain themes get fewer, and plain ones.
            _ if crumb % 3 != 1 => {}
            Form::Beads => list.disc(at, 0.02 + size * left, colour),
            Form::Blocks => list.square(at, size * left, colour),
        }
    }
}
