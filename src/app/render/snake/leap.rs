//! The part of a body that is in the air, over a row of marks on the floor.

use std::iter::successors;
use std::ops::Range;

use super::body::NECK_CELLS;
use super::link::Link;
use super::marking;
use super::pose::SnakePose;
use super::ribbon::{self, AWAY_FROM_LIGHT, Coat};
use super::skin::Skin;
use super::strand::Station;
use crate::app::render::art::SHADOW;
use crate::app::render::draw_list::{Depth, DrawList};
use crate::app::render::point::{Point, arch, point};
use crate::app::render::stage::Stage;
use crate::engine::{Board, Cell, Dir};

/// How far the top of the arch lies from its shadow, to either side, in cells.
const LIFT: f32 = 0.2;
/// How much thinner the body is there, so that the floor shows under it.
const STRETCH: f32 = 0.42;

/// The cells that a step from one cell to another flies over. Most steps fly over none.
pub fn cells_under(board: &Board, from: Cell, dir: Dir, to: Cell) -> Vec<Cell> {
    let ahead = |&cell: &Cell| board.grid.neighbour(cell, dir);
    let is_under = |&cell: &Cell| cell != to && cell != from && board.mark(cell).is_some();
    let cells: Vec<Cell> = successors(ahead(&from), ahead).take_while(is_under).collect();
    if cells.last().and_then(ahead) == Some(to) { cells } else { Vec::new() }
}

#[derive(Clone, Copy)]
struct Leap {
    /// Where the body leaves the ground.
    start: Point,
    way: Point,
    /// In cells.
    length: f32,
    /// The body's width at either end, as a share of its usual width.
    size: f32,
}

impl Leap {
    /// `side` is 1 for the body and -1 for its shadow.
    fn station(&self, distance: f32, side: f32) -> Station {
        let (height, right) = (arch(distance / self.length).powi(2), self.way.clockwise());
        let up = right * -right.dot(AWAY_FROM_LIGHT).signum();
        let at = self.start + self.way * distance + up * (side * LIFT * height);
        Station { at, along: self.way, size: self.size * (1.0 - STRETCH * height) }
    }

    /// Draws the part between two distances from the start, a cell at a time.
    fn draw(&self, list: &mut DrawList, skin: &Skin, shown: Range<f32>) {
        let starts = successors(Some(shown.start), |start| Some(start + 1.0));
        for start in starts.take_while(|&start| start < shown.end) {
            let length = (shown.end - start).min(1.0);
            let stations = |side| -> Vec<Station> {
                (0..=8).map(|nth| self.station(start + length * nth as f32 / 8.0, side)).collect()
            };
            let shadow = Coat { girth: skin.girth, spread: 0.0, slip: 0.0, colour: SHADOW };
            ribbon::draw(list, &stations(-1.0), [false; 2], &shadow);
            for coat in skin.coats().iter().filter(|coat| coat.colour != SHADOW) {
                ribbon::draw(list, &stations(1.0), [false; 2], coat);
            }
            let markings = skin.costume.and_then(|costume| costume.markings.first());
            if let Some(patches) = markings.filter(|_| !skin.is_strung()) {
                marking::draw(list, &skin.dyes, patches, 0.0..length, |at, _| {
                    // The ends are left bare, where a line could stray into the next cell.
                    let station = self.station(start + at.x.clamp(0.02, 0.98), 1.0);
                    station.at + station.along.clockwise() * (at.y * station.size * 0.9)
                });
            }
        }
    }
}

/// The part of a still leap that lies over one cell.
pub struct LeapPiece {
    pub cell: Cell,
    leap: Leap,
    nth: usize,
    is_faded: bool,
}

impl LeapPiece {
    pub fn draw(&self, list: &mut DrawList, pose: &SnakePose) {
        let skin = if self.is_faded { pose.skin.faded() } else { pose.skin };
        list.depth = if skin.is_ghost { Depth::Ghost } else { Depth::Body };
        self.leap.draw(list, &skin, self.nth as f32..self.nth as f32 + 1.0);
    }

    /// A number that differs if the piece looks different.
    pub fn code(&self) -> u64 {
        let way = (self.leap.way.dot(point(1.0, 2.0)) + 2.0) as u64;
        1 << 40
            | (self.leap.length as u64) << 24
            | (self.nth as u64) << 16
            | u64::from(self.is_faded) << 8
            | way
    }
}

impl SnakePose<'_> {
    /// The leaps that begin or end on a segment that moves, and the one that the head is making.
    pub(super) fn draw_moving_leaps(&self, list: &mut DrawList) {
        let mut draw = |from: usize, dir: Dir, cells: usize, flown: f32| {
            let (way, size) = (self.way(dir), Link::new(self, from).station(1.0).size);
            let start = self.cell_centre(from) + way * 0.5;
            let skin = self.skin_at(from);
            list.depth = if skin.is_ghost { Depth::Ghost } else { Depth::Ripples };
            let part = list.begin_part();
            Leap { start, way, length: cells as f32, size }.draw(list, &skin, 0.0..flown);
            list.end_part(part);
        };
        let near_head = NECK_CELLS.max(self.ripples.segments.end).min(self.tail_start() - 1);
        let ends = (0..near_head).chain(self.tail_start() - 1..self.snake.length());
        for index in ends.filter(|&index| !self.has_still_leap(index)) {
            let cells = self.leapt_over(index).len();
            if cells > 0 && Link::new(self, index + 1).start < 1.0 {
                draw(index + 1, self.snake.segment(index).entered, cells, cells as f32);
            }
        }
        if self.course.leap > 0 {
            draw(0, self.course.dir, self.course.leap, self.advance(self.progress) - 0.5);
        }
    }

    fn has_still_leap(&self, index: usize) -> bool {
        self.is_still(index) && self.is_still(index + 1)
    }

    /// The leaps that lie still, in a piece for each cell.
    pub fn still_leaps(&self, stage: &Stage) -> Vec<LeapPiece> {
        let mut found = Vec::new();
        for index in (NECK_CELLS..self.tail_start()).filter(|&index| self.has_still_leap(index)) {
            let (cells, way) =
                (self.leapt_over(index), self.way(self.snake.segment(index).entered));
            for (nth, &cell) in cells.iter().enumerate() {
                let start = stage.centre(cell) - way * (nth as f32 + 0.5);
                let leap = Leap { start, way, length: cells.len() as f32, size: 1.0 };
                found.push(LeapPiece { cell, leap, nth, is_faded: self.is_faded(index + 1) });
            }
        }
        found
    }
}
