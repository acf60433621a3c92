//! A snake's head, and how it feels.

use super::figure::Figure;
use super::palette::{Form, mix};
use super::point::{Point, arch, ease_out, point, share};
use super::sheet::{Coat, Sheet, Station};
use super::skin::showing_on;
use super::stage::Stage;
use crate::engine::Outcome;

// The art faces right.
const TONGUE: &str = "M0 10.5h16l6-4 1 2-4 3.5 4 3.5-1 2-6-4H0";
const MOUTH: &str = "M7 1q-4 11 0 22c20-1 20-21 0-22";
const FANGS: &str = "m6 4 8 3-9 3m0 4 9 3-8 3";
const NOSTRILS: &str = "M12 5a2 2 0 1 0 .01 0M12 15a2 2 0 1 0 .01 0";
const SMILE: &str = "M8 2q14 10 0 20 5-10 0-20";
const SHUT_EYE: &str = "M15 3Q1 12 15 21l3-3q-8-6 0-12";
const CROSSED_EYE: &str = "m7 3 5 5 5-5 4 4-5 5 5 5-4 4-5-5-5 5-4-4 5-5-5-5";
const DIZZY_EYE: &str = "M12 3a9 9 0 1 0 9 9h-4a5 5 0 1 1-5-5m0 2a3 3 0 1 0 .01 0";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mood {
    Keen,
    Dazed,
    Happy,
    Dead,
}

fn mood(figure: &Figure) -> Mood {
    let seat = figure.snake.seat;
    if !figure.snake.is_alive() {
        Mood::Dead
    } else if figure.game.outcome() == Some(Outcome::Won { seat }) {
        Mood::Happy
    } else if figure.game.sight().is_dazed(seat) {
        Mood::Dazed
    } else {
        Mood::Keen
    }
}

/// From the head to the food that it is watching.
fn to_food(stage: &Stage, figure: &Figure) -> Option<Point> {
    let food = stage.food_nearest(figure.snake.head())?;
    Some(Point::centre_of(food) - figure.pose().centre)
}

/// How wide the mouth is open: the nearer food is and the straighter ahead, the wider.
fn gape(stage: &Stage, figure: &Figure) -> f32 {
    if mood(figure) != Mood::Keen || figure.skin.is_ghost {
        return 0.0;
    }
    let facing = figure.pose().facing;
    let wanting = to_food(stage, figure)
        .map_or(0.0, |food| share(2.4 - (food - facing * 0.8).length() * 1.3));
    let has_eaten = figure.snake.grew && figure.game.board().eaten > 0;
    wanting.max(if has_eaten { 1.0 - ease_out(figure.progress) } else { 0.0 })
}

/// The skull and the snout.
fn draw_skull(sheet: &mut Sheet, figure: &Figure, gape: f32, coat: Coat) {
    let pose = figure.pose();
    let station =
        |ahead, girth| Station { at: pose.centre + pose.facing * ahead, along: pose.facing, girth };
    let stations = [station(-0.14, 0.415), station(0.1 + 0.04 * gape, 0.345 + 0.07 * gape)];
    sheet.ribbon(&stations, [true; 2], coat);
}

/// What the neck must cover: the tongue, and the head's outline.
pub(super) fn draw_behind(stage: &Stage, sheet: &mut Sheet, figure: &Figure) {
    let Some(edge) = figure.skin.edge else { return };
    let (pose, gape) = (figure.pose(), gape(stage, figure));
    let flick = arch((stage.cycle(2900) - 1500.0) / 380.0) * (1.0 - gape);
    if flick > 0.0 && mood(figure) == Mood::Keen {
        let centre = pose.centre + pose.facing * (0.2 + 0.42 * flick);
        sheet.fill(TONGUE, centre, pose.facing * 0.5, stage.inks.danger);
    }
    draw_skull(sheet, figure, gape, edge);
}

pub(super) fn draw(stage: &Stage, sheet: &mut Sheet, figure: &Figure) {
    let (skin, pose, mood) = (&figure.skin, figure.pose(), mood(figure));
    let (centre, facing) = (pose.centre, pose.facing);
    let is_smooth = skin.form == Form::Smooth;
    if is_smooth {
        let gape = gape(stage, figure);
        draw_skull(sheet, figure, gape, Coat::plain(skin.head));
        if let Some(edge) = skin.edge {
            let snout = centre + facing * 0.29;
            if gape > 0.0 {
                let throat = mix(stage.inks.dark, stage.inks.danger, 5);
                let (at, axis) = (centre + facing * (0.3 - 0.05 * gape), facing * (0.7 * gape));
                sheet.fill(MOUTH, at, axis, throat);
                sheet.fill(FANGS, at, axis, stage.inks.light);
            } else if mood == Mood::Happy {
                sheet.fill(SMILE, snout - facing * 0.06, facing * 0.46, stage.inks.dark);
            } else {
                sheet.fill(NOSTRILS, snout, facing * 0.4, edge.colour);
            }
        }
    } else {
        skin.lump(sheet, centre, 0.5, skin.head);
    }

    let has_whites = is_smooth && !skin.is_ghost;
    let ink = match (has_whites, skin.is_ghost) {
        (true, _) => stage.inks.dark,
        (_, true) => stage.palette.floor,
        _ => showing_on(stage, skin.head),
    };
    let gaze = to_food(stage, figure).map_or(facing, Point::unit);
    let blinks = stage.cycle(3700) > 3570.0 && has_whites;
    let reeling = stage.cycle(400) / 100.0;
    for side in [-1.0, 1.0] {
        let eye = centre + facing.offset(if is_smooth { -0.1 } else { 0.12 }, side * 0.23);
        if has_whites {
            sheet.disc(eye, 0.2, stage.inks.light);
        }
        let axis = facing * 0.36;
        match mood {
            Mood::Dead => sheet.fill(CROSSED_EYE, eye, axis, ink),
            Mood::Dazed => sheet.fill(DIZZY_EYE, eye, spun(reeling) * (0.42 * side), ink),
            _ if blinks || mood == Mood::Happy => sheet.fill(SHUT_EYE, eye, axis, ink),
            _ if has_whites => sheet.disc(eye + gaze * 0.075, 0.11, ink),
            _ => skin.lump(sheet, eye, 0.11, ink),
        }
    }
}

/// The direction some number of quarter turns from right.
pub(super) fn spun(quarters: f32) -> Point {
    let mut from = point(1.0, 0.0);
    for _ in 0..quarters as u32 {
        from = from.clockwise();
    }
    from.turned(from.clockwise(), quarters - quarters.floor())
}
