//! What lies still on one cell, and the border round them all.

use super::body::Strand;
use super::figure::Figure;
use super::items;
use super::palette::{Floor, mix};
use super::point::{Point, point};
use super::sheet::{Coat, Depth, Sheet};
use super::stage::Stage;
use crate::engine::item::Piece;
use crate::engine::{Cell, Dir};

/// How much shows through the dark, by the strength of the light.
const SHOWS_THROUGH: [u32; 4] = [0, 130, 195, 235];
pub(super) const FULL_LIGHT: u8 = SHOWS_THROUGH.len() as u8;

const TUFT: &str = "M8 20Q7 13 2 9q6 1 8 6 0-7 3-12 2 6 1 12 3-4 8-5-5 4-6 10";

/// Two equal tiles look the same, so a cell is repainted only when its tile changes.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Tile {
    pub piece: Option<Piece>,
    pub light: u8,
    pub route: Option<Strand>,
    /// The codes of the still strands on the cell, run together.
    pub strands: u64,
}

impl Tile {
    pub(super) fn draw(&self, stage: &Stage, sheet: &mut Sheet, figures: &[Figure], cell: Cell) {
        let centre = Point::centre_of(cell);
        if self.light > 0 {
            draw_floor(stage, sheet, cell);
            sheet.depth = Depth::Item;
            if let Some(route) = self.route {
                let stations = [0.2, 0.5, 0.8].map(|along| route.station(centre, along, 0.07));
                let colour = mix(stage.palette.floor, stage.scene.look.seat_colour(0), 11);
                sheet.ribbon(&stations, [true; 2], Coat::plain(colour));
            }
            if let Some(piece) = self.piece {
                items::draw(stage, sheet, piece, cell);
            }
            for figure in figures {
                for index in figure.still_segments(cell).into_iter().flatten() {
                    figure.draw_still(stage, sheet, index);
                }
            }
        }
        if let Some(shows_through) = SHOWS_THROUGH.get(usize::from(self.light)) {
            sheet.depth = Depth::Veil;
            sheet.square(centre, 0.5, shows_through << 24 | mix(stage.inks.dark, 0, 6));
        }
        if let Some(piece) = self.piece.filter(|_| self.light == 0) {
            items::draw_glimmer(stage, sheet, piece, cell);
        }
    }
}

fn draw_floor(stage: &Stage, sheet: &mut Sheet, cell: Cell) {
    let (centre, floor) = (Point::centre_of(cell), stage.palette.floor);
    sheet.depth = Depth::Floor;
    match stage.palette.pattern {
        Floor::Chequered(other) if (cell.x ^ cell.y) & 1 == 1 => sheet.square(centre, 0.5, other),
        Floor::Ruled(rule) if stage.layout.shows_gaps() => {
            let side = 1.0 - stage.layout.snap(0.025);
            sheet.square(centre, 0.5, rule);
            sheet.rect(centre - point(0.5, 0.5), point(side, side), floor);
        }
        _ => sheet.square(centre, 0.5, floor),
    }
    let (x, y) = (u32::from(cell.x), u32::from(cell.y));
    let is_lawn = matches!(stage.palette.pattern, Floor::Chequered(_));
    if is_lawn && (x * x * 7 + y * y * 3 + x * y + 4) % 17 == 0 && stage.layout.cell >= 20 {
        sheet.fill(TUFT, centre, point(0.5, 0.0), mix(floor, stage.inks.leaf, 3));
    }
}

/// A deadly edge is a solid wall. A joined one is open at every cell.
pub(super) fn draw_border(stage: &Stage, sheet: &mut Sheet) {
    let (grid, palette) = (stage.board.grid, stage.palette);
    let floor = point(grid.width.into(), grid.height.into());
    let width = stage.layout.border_width();
    sheet.depth = Depth::Border;
    for side in Dir::ALL {
        let (along, cells) = match side {
            Dir::Up | Dir::Down => (point(1.0, 0.0), grid.width),
            Dir::Left | Dir::Right => (point(0.0, 1.0), grid.height),
        };
        let across = point(along.y, along.x) * width;
        let start = match side {
            Dir::Up | Dir::Left => across * -1.0,
            Dir::Down => point(0.0, floor.y),
            Dir::Right => point(floor.x, 0.0),
        };
        let length = f32::from(cells) + 2.0 * width;
        sheet.rect(start - along * width, along * length + across, palette.border);
        let post = stage.layout.snap(0.14);
        for cell in (0..cells).filter(|_| grid.wraps) {
            let gate = along * (1.0 - 2.0 * post) + across;
            let colour = mix(palette.floor, palette.border, 5);
            sheet.rect(start + along * (f32::from(cell) + post), gate, colour);
        }
    }
}
