//! Food and the other things that lie on cells.

mod dishes;
mod flavour;
mod food_style;
mod motion;

pub use flavour::{Flavour, flavours};
pub use food_style::FoodStyle;
pub use motion::is_eaten_by;

use super::art::{Dye, SHADOW};
use super::draw_list::{Depth, DrawList, facing, upright};
use super::point::{Point, point};
use super::snake::Skin;
use super::stage::Stage;
use super::world::palette::{Form, faint, mix};
use super::{Colour, Transform};
use crate::engine::item::{FOOD, Ink, Layer, Piece, Role, SCRAP, SHIELD};
use crate::engine::{Cell, Dir, WAITING_FOOD};

const GLIMMER: &str = "M12 2q1 9 10 10-9 1-10 10-1-9-10-10 9-1 10-10";
const FOOD_SHADOW: &str = "M12 18.5a9.5 2.6 0 1 0 .01 0";

/// The width of an item's lines, in its box.
const ITEM_LINE: f32 = 1.6;
/// The size of a food that must leave room for its shields.
const SHIELDED_SIZE: f32 = 0.68;
/// The size of a food in an arena, where there is so much that it would hide the snakes.
const ARENA_SIZE: f32 = 0.82;

/// Draws the items that are on the move. Among tiny cells, a halo shows where the nearest food is.
pub fn draw_moving(stage: &Stage, list: &mut DrawList) {
    if let Some(nearest) = stage.nearest_food.filter(|_| stage.layout.is_tiny()) {
        list.depth = Depth::Ghost;
        list.disc(stage.centre(nearest), 1.5, 0xb0 << 24 | food_colour(stage));
    }
    motion::candidates(stage).for_each(|cell| draw_if_moving(stage, list, cell));
}

pub fn draw_if_moving(stage: &Stage, list: &mut DrawList, cell: Cell) {
    if let Some((piece, place)) = stage.board.piece(cell).zip(motion::place(stage, cell)) {
        list.depth = Depth::Tail;
        list.stir(stage.orientation.screen_cell(cell));
        let part = list.begin_part();
        draw_piece(stage, list, piece, cell, place);
        list.end_part(part);
    }
}

/// Draws what lies on a cell, unless it is on the move.
pub fn draw(stage: &Stage, list: &mut DrawList, piece: Piece, cell: Cell) {
    if motion::is_being_eaten(stage, cell) || motion::place(stage, cell).is_some() {
        return;
    }
    let centre = stage.centre(cell);
    let draw = |list: &mut DrawList| draw_piece(stage, list, piece, cell, upright(centre, 1.0));
    match piece == Piece::of(&FOOD) || *piece.item == SCRAP {
        true => list.cell_sprite(("food", stage.flavour(cell)), centre, draw),
        false => draw(list),
    }
}

/// Draws a mark on the floor, turned the way that it points.
pub fn draw_mark(stage: &Stage, list: &mut DrawList, mark: Piece, centre: Point) {
    let place = upright(centre, 1.0);
    let dir = mark.dirs.iter().next();
    draw_art(stage, list, mark.item.art, dir.map_or(place, |dir| pointing(stage, place, dir)));
}

/// Turns art that points up.
fn pointing(stage: &Stage, place: Transform, dir: Dir) -> Transform {
    facing(place.origin, stage.way(dir).clockwise() * place.x.length())
}

/// Whether food is a picture, rather than a plain bead or block.
fn is_pictured(stage: &Stage) -> bool {
    stage.layout.shows_detail() && !stage.palette.plain_food
}

pub fn draw_piece(stage: &Stage, list: &mut DrawList, piece: Piece, cell: Cell, place: Transform) {
    let flavour = stage.flavour(cell);
    if let Some(Flavour::Scrap(seat)) = flavour {
        return draw_scrap(stage, list, seat.into(), place);
    }
    let inside = if piece.dirs.is_empty() { place } else { place.scale(SHIELDED_SIZE) };
    if *piece.item == FOOD {
        draw_food(
            stage,
            list,
            flavour.and_then(Flavour::style).unwrap_or(stage.scene.look.food),
            inside,
        );
    } else {
        draw_art(stage, list, piece.item.art, inside);
    }
    for dir in piece.dirs.iter() {
        draw_art(stage, list, SHIELD, pointing(stage, place, dir));
    }
    if piece.tag > 0 && stage.layout.shows_detail() {
        // A food that must wait its turn is little more than its number.
        let corner = if *piece.item == WAITING_FOOD { 0.0 } else { 0.23 };
        let (at, badge) = (place.origin + point(corner, corner), stage.ink_on(stage.palette.floor));
        list.disc(at, 0.265, badge);
        list.number(piece.tag, at, stage.ink_on(badge));
    }
}

fn draw_art(stage: &Stage, list: &mut DrawList, art: &[Layer], place: Transform) {
    for layer in art {
        match *layer {
            Layer::Fill(ink, path) => list.art(path, place, None, stage.ink(ink)),
            Layer::Line(ink, path) if stage.layout.shows_detail() => {
                list.art(path, place, Some(ITEM_LINE), stage.ink(ink));
            }
            Layer::Line(..) => {}
        }
    }
}

/// A shiny bead in the colours of the snake that left it.
fn draw_scrap(stage: &Stage, list: &mut DrawList, seat: usize, place: Transform) {
    let (skin, size) = (Skin::new(stage, stage.scene.moment.game, seat, false), place.x.length());
    let colour = skin.colour(Dye::Main);
    if skin.costume.is_none() {
        return skin.lump(list, place.origin, 0.32 * size, colour);
    }
    list.disc(place.origin, 0.5 * size, faint(mix(colour, stage.inks.light, 6), 0.4));
    list.disc(place.origin, 0.37 * size, skin.colour(Dye::Edge));
    list.disc(place.origin, 0.32 * size, colour);
    list.art(GLIMMER, place.shift(-0.1, -0.1).scale(0.5), None, stage.inks.light);
}

fn draw_food(stage: &Stage, list: &mut DrawList, style: FoodStyle, place: Transform) {
    let place = if stage.scene.follows.is_some() { place.scale(ARENA_SIZE) } else { place };
    if !is_pictured(stage) {
        return draw_plain_food(stage, list, place);
    }
    list.art(FOOD_SHADOW, place, None, SHADOW);
    if stage.scene.look.scenery().is_some() {
        let dish = style.dish();
        dish.dyes(stage.ink(Ink::Food)).draw(list, dish.patches, place);
    } else {
        draw_art(stage, list, FOOD.art, place);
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
