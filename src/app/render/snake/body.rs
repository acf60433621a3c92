//! A snake's body. Only its neck, its tail and its ripples change from frame to frame. The
//! segments between them lie still, and each keeps to its own cell.
//!
//! A marking or a bead belongs to a segment, not to a distance from the head, so it stays where
//! it was laid and a step need not repaint it.

use std::iter::successors;
use std::ops::Range;

use super::face::Face;
use super::link::{Link, TAIL_CELLS};
use super::pose::SnakePose;
use super::ribbon;
use super::strand::Station;
use crate::app::render::draw_list::{Depth, DrawList, facing};
use crate::app::render::stage::Stage;
use crate::engine::Cell;

const NECK_CELLS: usize = 2;
/// A longer stretch could cross itself, and one band cannot show which part lies on top.
const LONGEST_STRETCH: usize = 4;
const WAG_MS: u32 = 640;

impl SnakePose<'_> {
    /// Draws all that changes from frame to frame.
    pub fn draw_moving(&self, stage: &Stage, list: &mut DrawList) {
        let (length, rippling) = (self.snake.length(), &self.ripples.segments);
        self.draw_segments(stage, list, Depth::Tail, self.tail_start()..length);
        let rippling = rippling.start.max(NECK_CELLS)..rippling.end.min(self.tail_start());
        self.draw_segments(stage, list, Depth::Ripples, rippling);
        self.draw_segments(stage, list, Depth::Head, 0..length.min(NECK_CELLS));
    }

    /// Draws the segments that lie still on a cell.
    pub fn draw_still(&self, stage: &Stage, list: &mut DrawList, cell: Cell) {
        for index in self.still_segments(cell) {
            self.draw_segments(stage, list, Depth::Body, index..index + 1);
        }
    }

    /// The cell of each still segment, with a number that differs if the segment looks different.
    pub fn still_codes(&self) -> impl Iterator<Item = (Cell, u64)> {
        (NECK_CELLS..self.tail_start()).filter(|&index| self.is_still(index)).map(|index| {
            let code = (self.pattern_index(index) as u64) << 6 | self.strand(index).code();
            (self.snake.segment(index).cell, code)
        })
    }

    fn is_still(&self, index: usize) -> bool {
        (NECK_CELLS..self.tail_start()).contains(&index) && !self.ripples.segments.contains(&index)
    }

    fn tail_start(&self) -> usize {
        self.snake.length().saturating_sub(TAIL_CELLS).max(NECK_CELLS)
    }

    /// The still segments on a cell, lower first. The top two are enough to show a crossing.
    fn still_segments(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let pile = successors(self.snake.index_at(cell), |&index| self.snake.index_beneath(index));
        let mut still = pile.filter(|&index| self.is_still(index));
        [still.next(), still.next()].into_iter().rev().flatten()
    }

    /// Which of its costume's markings or beads a segment carries.
    pub(super) fn pattern_index(&self, index: usize) -> usize {
        let count = self.skin.costume.map_or(0, |worn| worn.markings.len() + worn.beads.len());
        self.snake.serial(index) as usize % count.max(1)
    }

    /// Draws each unbroken stretch of these segments as one part, from the tail to the head.
    fn draw_segments(&self, stage: &Stage, list: &mut DrawList, depth: Depth, range: Range<usize>) {
        list.depth = if self.skin.is_ghost { Depth::Ghost } else { depth };
        let mut end = range.end;
        for index in range.clone().rev() {
            let is_full = end - index == LONGEST_STRETCH;
            if index == range.start || is_full || self.strand(index).leaves_by_jump {
                let part = list.begin_part();
                self.draw_stretch(stage, list, index..end);
                list.end_part(part);
                end = index;
            }
        }
    }

    fn draw_stretch(&self, stage: &Stage, list: &mut DrawList, range: Range<usize>) {
        let links: Vec<Link> =
            range.clone().rev().map(|index| Link::new(self, range.start, index)).collect();
        let shown = || links.iter().filter(|link| link.start < link.end);
        let mut stations: Vec<Station> = Vec::new();
        for link in shown() {
            // Each curve of the band's outline takes two more stations.
            let count = if link.is_plain() { 2 } else { 4 };
            let along = |nth| link.start + (link.end - link.start) * nth as f32 / count as f32;
            let first = usize::from(!stations.is_empty());
            stations.extend((first..=count).map(|nth| link.station(along(nth))));
        }
        let face = (range.start == 0).then(|| Face::new(stage, self));
        if let Some(face) = &face {
            face.draw_under_neck(list);
            if let Some(&neck) = stations.last() {
                let head = Station { at: self.centre(), along: self.stride.facing, ..neck };
                let along = neck.along.turned(head.along, 0.5);
                stations.extend([Station { at: (neck.at + head.at) * 0.5, along, ..neck }, head]);
            }
        }
        let has_tip = shown().any(|link| link.holds_tip);
        for coat in self.skin.coats() {
            ribbon::draw(list, &stations, has_tip, &coat);
        }
        // A tail goes over a pattern, but comes out from under the last of separate pieces.
        let tip = stations.first().filter(|_| has_tip);
        self.draw_tail(stage, list, tip.filter(|_| self.skin.is_strung()));
        links.iter().for_each(|link| link.draw_trimmings(stage, list));
        self.draw_tail(stage, list, tip.filter(|_| !self.skin.is_strung()));
        if let Some(face) = &face {
            face.draw(list);
        }
    }

    fn draw_tail(&self, stage: &Stage, list: &mut DrawList, tip: Option<&Station>) {
        if let Some((costume, tip)) = self.skin.costume.zip(tip) {
            let place = facing(tip.at, tip.along).rotate(12.0 * stage.swing(WAG_MS));
            costume.tail.draw(list, &self.skin.dyes, place);
        }
    }
}
