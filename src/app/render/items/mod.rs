//! Food and the other things that lie on cells.

mod dishes;
mod food_style;

pub use food_style::FoodStyle;

use super::art::SHADOW;
use super::draw_list::{Depth, DrawList, facing, upright};
use super::point::{arch, ease_out, point};
use super::stage::Stage;
use super::world::palette::{Form, mix};
use super::{Colour, Transform};
use crate::engine::item::{FOOD, Ink, Layer, Piece, Role};
use crate::engine::{Cell, Move};

const GLIMMER: &str = "M12 2q1 9 10 10-9 1-10 10-1-9-10-10 9-1 10-10";
const FOOD_SHADOW: &str = "M12 18.5a9.5 2.6 0 1 0 .01 0";

/// The width of an item's lines, in its box.
const ITEM_LINE: f32 = 1.6;

const POP_MS: f32 = 340.0;
const HOP_EVERY_MS: u32 = 1700;
const HOP_MS: u32 = 460;

/// Whether a move takes a food, which is then drawn with the mouth that it goes into.
pub fn is_eaten_by(next: &Move) -> bool {
    next.eats && next.crash.is_none()
}

fn is_being_eaten(stage: &Stage, cell: Cell) -> bool {
    let moment = &stage.scene.moment;
    let takes_it = |next: &Move| is_eaten_by(next) && next.entered == cell;
    moment.game.outcome().is_none() && moment.next.iter().flatten().any(takes_it)
}

/// The foods that are on the move, and where each is drawn. A new one pops up, and the one
/// nearest to the player hops now and then.
fn lively_food(stage: &Stage) -> impl Iterator<Item = (Cell, Transform)> {
    let (board, is_smooth) = (stage.board, stage.palette.form == Form::Smooth);
    let meals = board.snakes.iter().flat_map(|snake| snake.meals());
    let served = meals.filter(|meal| meal.role == Role::Food).map(|meal| meal.time).max();
    let grown = served.map_or(1.0, |time| stage.age(time) / POP_MS);
    let popping = board.food.last().filter(|_| grown < 1.0).map(|food| {
        let overshoot = if is_smooth { 0.4 * arch(grown) } else { 0.0 };
        let size = 0.3 + 0.7 * ease_out(grown) + overshoot;
        (food.cell, upright(stage.centre(food.cell), size))
    });

    let hop = stage.cycle(HOP_EVERY_MS, HOP_MS) / HOP_MS as f32;
    let is_hopping = is_smooth && hop < 1.0 && stage.scene.moment.game.outcome().is_none();
    let nearest = stage.food_nearest(board.snakes[0].head()).filter(|_| is_hopping);
    let hopping = nearest.filter(|&cell| popping.is_none_or(|(new, _)| new != cell)).map(|cell| {
        let height = arch(hop);
        let axis = point(1.0 + 0.1 * height, 0.0).rotated(12.0 * height * (hop * 11.0).sin());
        (cell, facing(stage.centre(cell) - point(0.0, 0.14 * height), axis))
    });
    popping.into_iter().chain(hopping).filter(|&(cell, _)| !is_being_eaten(stage, cell))
}

/// Draws the lively food. Among tiny cells, a halo shows where the nearest one is.
pub fn draw_moving(stage: &Stage, list: &mut DrawList) {
    if stage.layout.is_tiny()
        && let Some(nearest) = stage.food_nearest(stage.board.snakes[0].head())
    {
        list.depth = Depth::Ghost;
        list.disc(stage.centre(nearest), 1.5, 0xb0 << 24 | food_colour(stage));
    }
    list.depth = Depth::Tail;
    for (cell, place) in lively_food(stage) {
        if let Some(piece) = stage.board.piece(cell) {
            draw_piece(stage, list, piece, place);
        }
    }
}

/// Draws what lies on a cell, unless it is on the move.
pub fn draw(stage: &Stage, list: &mut DrawList, piece: Piece, cell: Cell) {
    let centre = stage.centre(cell);
    if *piece.item == FOOD && is_pictured(stage) {
        list.fill(FOOD_SHADOW, centre, point(1.0, 0.0), SHADOW);
    }
    let is_moving = piece.item.role == Role::Food
        && (is_being_eaten(stage, cell) || lively_food(stage).any(|(lively, _)| lively == cell));
    if !is_moving {
        draw_piece(stage, list, piece, upright(centre, 1.0));
    }
}

/// Whether food is a picture, rather than a plain bead or block.
fn is_pictured(stage: &Stage) -> bool {
    stage.layout.shows_detail() && !stage.palette.plain_food
}

pub fn draw_piece(stage: &Stage, list: &mut DrawList, piece: Piece, place: Transform) {
    let (look, shows_detail) = (stage.scene.look, stage.layout.shows_detail());
    if *piece.item == FOOD && !is_pictured(stage) {
        return draw_plain_food(stage, list, place);
    }
    if *piece.item == FOOD && look.scenery().is_some() {
        let dish = look.food.dish();
        return dish.dyes(stage.ink(Ink::Food)).draw(list, dish.patches, place);
    }
    for layer in piece.item.art {
        match *layer {
            Layer::Fill(ink, path) => list.art(path, place, None, stage.ink(ink)),
            Layer::Line(ink, path) if shows_detail => {
                list.art(path, place, Some(ITEM_LINE), stage.ink(ink));
            }
            Layer::Line(..) => {}
        }
    }
    if piece.tag > 0 && shows_detail {
        let (at, badge) = (place.origin + point(0.23, 0.23), stage.ink_on(stage.palette.floor));
        list.disc(at, 0.265, badge);
        list.number(piece.tag, at, stage.ink_on(badge));
    }
}

fn draw_plain_food(stage: &Stage, list: &mut DrawList, place: Transform) {
    let (colour, size) = (stage.ink(Ink::Food), place.x.length());
    if stage.palette.form == Form::Blocks {
        list.square(place.origin, 0.5 * size, colour);
    } else {
        list.disc(place.origin, 0.5 * size, colour);
    }
    if stage.layout.shows_gaps() {
        list.art(GLIMMER, place.scale(0.8), None, stage.inks.light);
    }
}

/// The colour of a food's crumbs.
pub fn food_colour(stage: &Stage) -> Colour {
    let (look, own) = (stage.scene.look, stage.ink(Ink::Food));
    if is_pictured(stage) && look.scenery().is_some() {
        look.food.dish().dyes(own).main
    } else {
        own
    }
}

/// A player in the dark still needs somewhere to head for.
pub fn draw_glimmer(stage: &Stage, list: &mut DrawList, piece: Piece, cell: Cell) {
    let (centre, light) = (stage.centre(cell), stage.inks.light);
    if stage.board.has_food(cell) {
        list.disc(centre, 0.26, mix(stage.ink(Ink::Food), light, 6));
    } else if piece.item.role == Role::Prize {
        list.fill(GLIMMER, centre, point(0.8, 0.0), stage.inks.gold);
    }
}
