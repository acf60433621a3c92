//! What lies still on one cell, and the border round them all.

use super::palette::{Floor, mix};
use crate::app::render::draw_list::{Depth, DrawList};
use crate::app::render::items;
use crate::app::render::point::point;
use crate::app::render::snake::snake_pose::SnakePose;
use crate::app::render::stage::Stage;
use crate::engine::item::Piece;
use crate::engine::{Cell, Dir};

/// How much shows through the dark, by the strength of the light.
const SHOWS_THROUGH: [u32; 4] = [0, 130, 195, 235];
pub const FULL_LIGHT: u8 = SHOWS_THROUGH.len() as u8;

const ARROW: &str = "m8 6 9 6-9 6 2-6";
const TUFT: &str = "M8 20Q7 13 2 9q6 1 8 6 0-7 3-12 2 6 1 12 3-4 8-5-5 4-6 10";

/// Two equal tiles look the same, so a cell is repainted only when its tile changes.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tile {
    pub piece: Option<Piece>,
    pub light: u8,
    /// The way that the route goes on from here.
    pub arrow: Option<Dir>,
    /// The codes of the still strands on the cell, run together.
    pub strands: u64,
}

impl Tile {
    pub fn draw(&self, stage: &Stage, list: &mut DrawList, figures: &[SnakePose], cell: Cell) {
        let centre = stage.centre(cell);
        if self.light > 0 {
            draw_floor(stage, list, cell);
            list.depth = Depth::Item;
            if let Some(dir) = self.arrow {
                let colour = mix(stage.palette.floor, stage.scene.look.seat_colour(0), 11);
                list.fill(ARROW, centre, stage.way(dir), colour);
            }
            if let Some(piece) = self.piece {
                items::draw(stage, list, piece, cell);
            }
            for figure in figures {
                for &index in figure.still_segments(cell).iter().flatten() {
                    figure.draw_still(stage, list, index);
                }
            }
        }
        if let Some(shows_through) = SHOWS_THROUGH.get(usize::from(self.light)) {
            list.depth = Depth::Veil;
            list.square(centre, 0.5, shows_through << 24 | mix(stage.inks.dark, 0, 6));
        }
        if let Some(piece) = self.piece.filter(|_| self.light == 0) {
            items::draw_glimmer(stage, list, piece, cell);
        }
    }
}

fn draw_floor(stage: &Stage, list: &mut DrawList, cell: Cell) {
    let (centre, floor) = (stage.centre(cell), stage.palette.floor);
    list.depth = Depth::Floor;
    match stage.palette.pattern {
        Floor::Chequered(other) if (cell.x ^ cell.y) & 1 == 1 => list.square(centre, 0.5, other),
        Floor::Ruled(rule) if stage.layout.shows_gaps() => {
            let inset = stage.layout.snap(0.025) / 2.0;
            list.square(centre, 0.5, rule);
            list.square(centre - point(inset, inset), 0.5 - inset, floor);
        }
        _ => list.square(centre, 0.5, floor),
    }
    let (x, y) = (u32::from(cell.x), u32::from(cell.y));
    let is_lawn = matches!(stage.palette.pattern, Floor::Chequered(_));
    if is_lawn && (x * x * 7 + y * y * 3 + x * y + 4) % 17 == 0 && stage.layout.cell >= 20 {
        list.fill(TUFT, centre, point(0.5, 0.0), mix(floor, stage.inks.leaf, 3));
    }
}

/// One cell of the ring round the floor, most of which is off the canvas. A deadly edge is a
/// solid wall, and a joined one is faint and broken.
pub fn draw_border(stage: &Stage, list: &mut DrawList, x: i32, y: i32) {
    let strength = if stage.board.grid.wraps { 3 + 4 * ((x ^ y) & 1) as u32 } else { 16 };
    let colour = mix(stage.palette.floor, stage.palette.border, strength);
    list.depth = Depth::Border;
    list.square(point(x as f32 + 0.5, y as f32 + 0.5), 0.5, colour);
}
