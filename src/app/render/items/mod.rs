//! Food and the other things that lie on cells.

mod food_style;

pub use food_style::FoodStyle;

use crate::app::render::draw_list::{Depth, DrawList, TWICE};
use crate::app::render::point::{Point, arch, ease_out, point};
use crate::app::render::snake::skin::{SHADOW, showing_on};
use crate::app::render::stage::Stage;
use crate::app::render::world::palette::{Form, mix};
use crate::engine::Cell;
use crate::engine::item::{FOOD, Ink, Layer, Piece, Role};

const GLIMMER: &str = "M12 2q1 9 10 10-9 1-10 10-1-9-10-10 9-1 10-10";
const FOOD_SHADOW: &str = "M12 18a9 3 0 1 0 .01 0";

/// Calls `found` with each food that is on the move, and its size. New food pops up, the one
/// that a snake is watching breathes, and one that is being eaten goes down its throat.
fn lively_food(stage: &Stage, found: &mut dyn FnMut(Cell, f32)) {
    let moment = &stage.scene.moment;
    if let Some(newest) = stage.board.food.last().filter(|_| stage.since_meal() < 1.0) {
        found(newest.cell, 0.4 + 0.6 * ease_out(stage.since_meal()));
    }
    for (snake, planned) in stage.board.snakes.iter().zip(&moment.next) {
        let Some(planned) = planned else { continue };
        if stage.palette.form == Form::Smooth
            && let Some(watched) = stage.food_nearest(snake.head())
        {
            found(watched, 1.0 - 0.14 * ease_out(arch(stage.cycle(900, 0) / 900.0)));
        }
        if planned.eats && planned.crash.is_none() {
            found(planned.entered, 1.0 - 0.5 * moment.progress);
        }
    }
}

/// Has the lively food repainted. Among tiny cells, a halo shows where the nearest one is.
pub fn stir_food(stage: &Stage, list: &mut DrawList) {
    lively_food(stage, &mut |cell, _| list.repaint(cell, TWICE));
    if stage.layout.is_tiny()
        && let Some(nearest) = stage.food_nearest(stage.board.snakes[0].head())
    {
        list.depth = Depth::Ghost;
        list.disc(Point::centre_of(nearest), 1.5, 0xb0 << 24 | stage.ink(Ink::Food));
    }
}

pub fn draw(stage: &Stage, list: &mut DrawList, piece: Piece, cell: Cell) {
    let (centre, shows_detail) = (Point::centre_of(cell), stage.layout.shows_detail());
    let mut size: f32 = 1.0;
    if piece.item.role == Role::Food {
        lively_food(stage, &mut |food, scale| {
            if food == cell {
                size = size.min(scale)
            }
        });
    }
    if *piece.item == FOOD && (stage.palette.plain_food || !shows_detail) {
        let colour = stage.ink(Ink::Food);
        if stage.palette.form == Form::Blocks {
            list.square(centre, 0.5 * size, colour);
        } else {
            list.disc(centre, 0.5 * size, colour);
        }
        if stage.layout.shows_gaps() {
            list.fill(GLIMMER, centre, point(0.8 * size, 0.0), stage.inks.light);
        }
        return;
    }
    if *piece.item == FOOD {
        list.fill(FOOD_SHADOW, centre, point(size, 0.0), SHADOW);
    }
    for layer in piece.item.art {
        let (Layer::Fill(ink, path) | Layer::Line(ink, path)) = *layer;
        let stroked = matches!(layer, Layer::Line(..));
        if shows_detail || !stroked {
            list.art(path, stroked, centre, point(size, 0.0), stage.ink(ink));
        }
    }
    if piece.tag > 0 && shows_detail {
        let (at, badge) = (centre + point(0.23, 0.23), showing_on(stage, stage.palette.floor));
        list.disc(at, 0.265, badge);
        list.number(piece.tag, at, showing_on(stage, badge));
    }
}

/// A player in the dark still needs somewhere to head for.
pub fn draw_glimmer(stage: &Stage, list: &mut DrawList, piece: Piece, cell: Cell) {
    let (centre, light) = (Point::centre_of(cell), stage.inks.light);
    if stage.board.has_food(cell) {
        list.disc(centre, 0.26, mix(stage.ink(Ink::Food), light, 6));
    } else if piece.item.role == Role::Prize {
        list.fill(GLIMMER, centre, point(0.8, 0.0), stage.inks.gold);
    }
}
