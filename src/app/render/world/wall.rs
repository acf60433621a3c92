//! A world's walls. Neighbouring cells of wall join into one block.

use super::palette::Colour;
use crate::app::render::draw_list::DrawList;
use crate::app::render::point::{Point, point};
use crate::app::render::stage::Stage;
use crate::engine::Cell;
use crate::engine::item::WALL;

/// How much of the dark side shows round a block's top: up, right, down and left. It is seen
/// from a little to the front.
const SIDES: [f32; 4] = [0.06, 0.06, 0.2, 0.06];

pub struct WallStyle {
    pub side: Colour,
    pub top: Colour,
    /// Of the corners that no other wall touches, in cells.
    pub radius: f32,
    /// Paths in a box of 24, filled on top of each cell.
    pub art: &'static [(Colour, &'static str)],
}

/// Which of the eight cells round a wall are walls too, clockwise from the top of the screen.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Joins([bool; 8]);

impl Joins {
    pub fn of(stage: &Stage, cell: Cell) -> Self {
        let is_wall = |cell| stage.board.piece(cell).is_some_and(|piece| *piece.item == WALL);
        if !is_wall(cell) {
            return Self::default();
        }
        let view = stage.orientation;
        let ring = view.screen_grid().ring(view.screen_cell(cell));
        Self(ring.map(|next| next.is_some_and(|next| is_wall(view.board_cell(next)))))
    }
}

impl WallStyle {
    pub fn draw(&self, stage: &Stage, list: &mut DrawList, centre: Point, Joins(joins): Joins) {
        let sides = [0, 1, 2, 3].map(|side| stage.layout.snap(SIDES[side]));
        let insets = [0, 1, 2, 3].map(|side| if joins[2 * side] { 0.0 } else { sides[side] });
        // Corners are counted clockwise from the top right.
        let beside = |corner: usize| [joins[2 * corner], joins[(2 * corner + 2) % 8]];
        let radii = [0, 1, 2, 3].map(|at| if beside(at) == [false; 2] { self.radius } else { 0.0 });
        block(list, centre, [0.0; 4], radii, self.side);
        block(list, centre, insets, radii.map(|radius| radius * 0.8), self.top);
        // The side carries on round the inside of a bend.
        for corner in (0..4).filter(|&at| beside(at) == [true; 2] && !joins[2 * at + 1]) {
            let mut insets = [0.0; 4];
            for side in [corner, (corner + 1) % 4] {
                insets[(side + 2) % 4] = 1.0 - sides[side];
            }
            block(list, centre, insets, [0.0; 4], self.side);
        }
        if stage.layout.shows_detail() {
            for &(colour, path) in self.art {
                list.fill(path, centre, point(1.0, 0.0), colour);
            }
        }
    }
}

/// Fills a cell, less an inset on each side, with a radius for each corner.
fn block(list: &mut DrawList, centre: Point, insets: [f32; 4], radii: [f32; 4], colour: Colour) {
    let mut out = point(0.0, -1.0);
    let corners = [0, 1, 2, 3].map(|side| {
        let (before, after) = (out, out.clockwise());
        out = after;
        let tip = centre + before * (0.5 - insets[side]) + after * (0.5 - insets[(side + 1) % 4]);
        [tip - after * radii[side], tip, tip - before * radii[side]]
    });
    list.rounded(&corners, colour);
}
