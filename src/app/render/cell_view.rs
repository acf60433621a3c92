//! What lies still on one cell.

use super::draw_list::{Depth, DrawList};
use super::items::{self, Flavour};
use super::point::Point;
use super::snake::SnakePose;
use super::stage::Stage;
use super::world::palette::mix;
use super::world::wall::Joins;
use crate::engine::item::{Piece, WALL};
use crate::engine::{Cell, Dir, Light};

/// How much shows through the dark, by the strength of the light.
const SHOWS_THROUGH: [u32; 4] = [0, 130, 195, 235];
const FULL_LIGHT: u8 = SHOWS_THROUGH.len() as u8;

const ARROW: &str = "m8 6 9 6-9 6 2-6";
const ARROW_RIM: &str = "m5.8 3 13.4 9-13.4 9 3-9";

/// Two equal views look the same, so a cell is repainted only when its view changes.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct CellView {
    pub piece: Option<Piece>,
    /// What is on the floor, under the piece.
    pub mark: Option<Piece>,
    pub flavour: Option<Flavour>,
    pub joins: Joins,
    pub light: u8,
    /// The way that the route goes on from here.
    pub arrow: Option<Dir>,
    /// A hash of the segments that lie still on the cell.
    pub segments: u64,
}

impl CellView {
    /// All but the segments.
    pub fn of(stage: &Stage, cell: Cell, light: Option<&Light>, arrow: Option<Dir>) -> Self {
        Self {
            piece: stage.board.piece(cell),
            mark: stage.board.mark(cell),
            flavour: stage.flavour(cell),
            joins: Joins::of(stage, cell),
            light: light.map_or(FULL_LIGHT, |lit| lit.strength(cell).min(FULL_LIGHT)),
            arrow,
            segments: 0,
        }
    }

    pub fn draw(&self, stage: &Stage, list: &mut DrawList, poses: &[SnakePose], cell: Cell) {
        if self.light > 0 {
            let on_screen = stage.orientation.screen_cell(cell);
            list.depth = Depth::Floor;
            list.ground(on_screen.x.into(), on_screen.y.into());
            for pose in poses {
                pose.draw_still(stage, list, cell);
            }
        }
        self.draw_contents(stage, list, cell);
    }

    /// All but the ground and the segments.
    pub fn draw_contents(&self, stage: &Stage, list: &mut DrawList, cell: Cell) {
        let centre = stage.centre(cell);
        if self.light > 0 {
            list.depth = Depth::Item;
            if let Some(mark) = self.mark {
                items::draw_mark(stage, list, mark, centre);
            }
            if let Some(dir) = self.arrow {
                draw_arrow(stage, list, centre, dir);
                list.depth = Depth::Item;
            }
            match (self.piece, &stage.palette.walls) {
                (Some(piece), Some(walls)) if *piece.item == WALL => {
                    walls.draw(stage, list, centre, self.joins);
                }
                (Some(piece), _) => items::draw(stage, list, piece, cell),
                (None, _) => {}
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

/// A long route lies under everything. A hint between steps is a few arrows, which must all show.
fn draw_arrow(stage: &Stage, list: &mut DrawList, centre: Point, dir: Dir) {
    if stage.scene.since_step.is_none() {
        let colour = mix(stage.palette.floor, stage.colours[1], 11);
        return list.fill(ARROW, centre, stage.way(dir), colour);
    }
    list.depth = Depth::Mark;
    list.fill(ARROW_RIM, centre, stage.way(dir), stage.inks.dark);
    list.fill(ARROW, centre, stage.way(dir), stage.inks.light);
}
