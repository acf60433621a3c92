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
use super::ribbon::{self, Coat};
use super::skin::Skin;
use super::strand::Station;
use crate::app::render::Colour;
use crate::app::render::draw_list::{Depth, DrawList, facing};
use crate::app::render::stage::Stage;
use crate::engine::Cell;

pub const NECK_CELLS: usize = 2;
const WAG_MS: u32 = 640;

impl SnakePose<'_> {
    /// Draws all that changes from frame to frame. `shows` says whether a segment is in view.
    pub fn draw_moving(&self, stage: &Stage, list: &mut DrawList, shows: impl Fn(usize) -> bool) {
        let (length, ripples) = (self.snake.length(), &self.ripples.segments);
        let tail = self.tail_start();
        self.draw_moving_leaps(list);
        let mut draw = |depth, range: Range<usize>| {
            if range.clone().any(&shows) {
                self.draw_segments(stage, list, depth, range);
            }
        };
        // Neck, ripples and tail are drawn as one where they meet, which takes fewer shapes.
        let ripples = ripples.start.clamp(NECK_CELLS, tail)..ripples.end.clamp(NECK_CELLS, tail);
        let neck = if ripples.start == NECK_CELLS { ripples.end } else { NECK_CELLS };
        if neck == tail {
            return draw(Depth::Head, 0..length);
        }
        draw(Depth::Tail, tail..length);
        draw(Depth::Ripples, ripples.start.max(neck)..ripples.end);
        draw(Depth::Head, 0..neck);
    }

    /// A band under the first few segments, with round ends. `size` gives its share of `girth`
    /// some cells behind the head.
    pub fn draw_aura(
        &self,
        list: &mut DrawList,
        cells: usize,
        girth: f32,
        size: impl Fn(f32) -> f32,
        colour: Colour,
    ) {
        let is_joined = |&index: &usize| index == 0 || !self.is_far(index);
        let reached = (0..cells.min(self.snake.length())).take_while(is_joined).count();
        let mut stations = Vec::new();
        for link in (0..reached).rev().map(|index| Link::new(self, index)) {
            link.add_stations(&mut stations);
        }
        self.join_head(&mut stations);
        // Distances are measured along the band, from the head.
        let (mut behind, mut before) = (0.0, self.centre());
        for station in stations.iter_mut().rev() {
            behind += (station.at - before).length();
            (station.size, before) = (size(behind), station.at);
        }
        // The band is so wide that its outline misses the cells down its middle.
        (0..reached).for_each(|index| list.stir(self.screen_cell(index)));
        let part = list.begin_part();
        ribbon::draw(list, &stations, [true; 2], &Coat { girth, spread: 0.0, slip: 0.0, colour });
        list.end_part(part);
    }

    /// Draws the segments that lie still on a cell.
    pub fn draw_still(&self, stage: &Stage, list: &mut DrawList, cell: Cell) {
        for index in self.still_segments(cell) {
            list.depth = self.still_depth(index);
            self.draw_still_segment(stage, list, index);
        }
    }

    pub fn still_depth(&self, index: usize) -> Depth {
        if self.skin.is_ghost || self.is_faded(index) { Depth::Ghost } else { Depth::Body }
    }

    pub fn draw_still_segment(&self, stage: &Stage, list: &mut DrawList, index: usize) {
        let is_gap = self.game.lets_through(self.snake.segment(index).cell, false);
        let key = (self.skin, self.still_code(index), is_gap);
        list.cell_sprite(key, self.cell_centre(index), |list| {
            self.draw_stretch(stage, list, index..index + 1);
        });
    }

    /// The cell of each still segment, with a number that differs if the segment looks different.
    pub fn still_codes(&self) -> impl Iterator<Item = (Cell, u64)> {
        let still = (NECK_CELLS..self.tail_start()).filter(|&index| self.is_still(index));
        still.map(|index| (self.snake.segment(index).cell, self.still_code(index)))
    }

    fn still_code(&self, index: usize) -> u64 {
        (self.pattern_index(index) as u64) << 7
            | u64::from(self.is_faded(index)) << 6
            | self.strand(index).code()
    }

    pub fn is_still(&self, index: usize) -> bool {
        (NECK_CELLS..self.tail_start()).contains(&index) && !self.ripples.segments.contains(&index)
    }

    pub(super) fn tail_start(&self) -> usize {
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
        let mut end = range.end;
        for index in range.clone().rev() {
            if index == range.start || self.breaks_after(index) {
                list.depth = if self.skin_at(index).is_ghost { Depth::Ghost } else { depth };
                let part = list.begin_part();
                self.draw_stretch(stage, list, index..end);
                list.end_part(part);
                end = index;
            }
        }
    }

    /// Whether one band cannot go on from a segment to the next towards the head.
    fn breaks_after(&self, index: usize) -> bool {
        // A band that crossed itself could not show which part lies on top.
        let is_crossed = self.snake.index_at(self.snake.segment(index).cell) != Some(index);
        let changes_layer = self.is_faded(index) != self.is_faded(index - 1);
        self.is_far(index) || is_crossed || changes_layer || self.strand(index).leaves_by_jump
    }

    /// Whether a segment is drawn away from the next towards the head.
    fn is_far(&self, index: usize) -> bool {
        (self.cell_centre(index - 1) - self.cell_centre(index)).length() > 1.0
    }

    /// Carries a band on from the neck to the middle of the head.
    fn join_head(&self, stations: &mut Vec<Station>) {
        // A head that is in the air or in another lane has left its neck behind.
        let is_away = self.advance(self.progress) > 1.0
            || (self.course.lane.is_some() && self.progress > 0.5);
        if let Some(&neck) = stations.last().filter(|_| !is_away) {
            let head = Station { at: self.centre(), along: self.stride.facing, ..neck };
            let along = neck.along.turned(head.along, 0.5);
            stations.extend([Station { at: (neck.at + head.at) * 0.5, along, ..neck }, head]);
        }
    }

    fn draw_stretch(&self, stage: &Stage, list: &mut DrawList, range: Range<usize>) {
        let links: Vec<Link> = range.clone().rev().map(|index| Link::new(self, index)).collect();
        let mut stations: Vec<Station> = Vec::new();
        links.iter().for_each(|link| link.add_stations(&mut stations));
        let face = (range.start == 0).then(|| Face::new(stage, self));
        if let Some(face) = &face {
            face.draw_under_neck(list);
            self.join_head(&mut stations);
        }
        let has_tip = links.iter().any(|link| link.holds_tip && link.start < link.end);
        let skin = self.skin_at(range.start);
        for coat in skin.coats() {
            ribbon::draw(list, &stations, [has_tip, false], &coat);
        }
        // A tail goes over a pattern, but comes out from under the last of separate pieces.
        let tip = stations.first().filter(|_| has_tip);
        draw_tail(stage, list, &skin, tip.filter(|_| skin.is_strung()));
        links.iter().for_each(|link| link.draw_trimmings(stage, list));
        draw_tail(stage, list, &skin, tip.filter(|_| !skin.is_strung()));
        if let Some(face) = &face {
            face.draw(list);
        }
    }
}

fn draw_tail(stage: &Stage, list: &mut DrawList, skin: &Skin, tip: Option<&Station>) {
    if let Some((costume, tip)) = skin.costume.zip(tip) {
        let place = facing(tip.at, tip.along).rotate(12.0 * stage.swing(WAG_MS));
        costume.tail.draw(list, &skin.dyes, place);
    }
}
