//! A snake's body. Only the cells at its two ends change from frame to frame: the strands between
//! them lie still, and each keeps to its own cell.

use std::ops::Range;

use super::face::Face;
use super::skin::{OUTLINE, showing_on};
use super::snake_pose::SnakePose;
use crate::app::render::draw_list::{Depth, DrawList, Station};
use crate::app::render::point::{Point, ease_out, share};
use crate::app::render::stage::Stage;
use crate::app::render::world::palette::mix;
use crate::engine::{Cell, Dir};

const NECK_CELLS: usize = 2;
const TAIL_CELLS: usize = 5;
/// How far into its cell the tip of a tail at rest lies.
const TIP: f32 = 0.3;
/// The taper must end within the tail's cells, however far the tip has moved.
const TAPER: f32 = TAIL_CELLS as f32 - 1.0 - TIP;

/// Where a body goes into a jump or comes out, at the right of its cell.
const OPENING: &str = "M20.5 1a3 11 0 1 0 .01 0";

/// The way through one cell.
#[derive(Clone, Copy)]
pub struct Strand {
    from: Dir,
    to: Dir,
    /// Whether it arrives, and whether it leaves, by a jump.
    jumps: [bool; 2],
}

impl Strand {
    /// The place `along` of the way through the cell: on a straight line, or a quarter circle.
    fn station(self, centre: Point, along: f32, girth: f32) -> Station {
        let (from, to) = (Point::from(self.from), Point::from(self.to));
        // A body narrows where it goes into a jump, and where it comes out.
        let narrowing = |jumps, gap: f32| if jumps { share(0.6 + gap * 0.8) } else { 1.0 };
        let girth = girth * narrowing(self.jumps[0], along) * narrowing(self.jumps[1], 1.0 - along);
        if !self.bends() || along < 0.0 {
            return Station { at: centre + from * (along - 0.5), along: from, girth };
        }
        let outward = (to * -1.0).turned(from, along);
        Station { at: centre + (to - from + outward) * 0.5, along: from.turned(to, along), girth }
    }

    fn bends(self) -> bool {
        self.to != self.from && self.to != self.from.opposite()
    }

    fn is_plain(self) -> bool {
        !self.bends() && !self.jumps[0] && !self.jumps[1]
    }

    /// Seven bits that tell it from any other strand, and from none.
    pub fn code(self) -> u64 {
        let (arrives, leaves) = (u64::from(self.jumps[0]), u64::from(self.jumps[1]));
        64 | arrives << 5 | leaves << 4 | (self.from as u64) << 2 | self.to as u64
    }
}

impl SnakePose<'_> {
    pub fn strand(&self, index: usize) -> Strand {
        let (snake, grid) = (self.snake, self.game.board().grid);
        let jumped_to = |index: usize| {
            let segment = snake.segment(index);
            index + 1 < snake.length()
                && grid.neighbour(snake.segment(index + 1).cell, segment.entered)
                    != Some(segment.cell)
        };
        let from = if snake.length() == 1 { self.intent.dir } else { snake.segment(index).entered };
        let (to, leaves_by_jump) = match index {
            0 if self.intent.is_stopped => (from, false),
            0 => (self.intent.dir, self.intent.jumps),
            _ => (snake.segment(index - 1).entered, jumped_to(index - 1)),
        };
        Strand { from, to, jumps: [jumped_to(index), leaves_by_jump] }
    }

    fn tail_start(&self) -> usize {
        self.snake.length().saturating_sub(TAIL_CELLS).max(NECK_CELLS)
    }

    /// The still segments on a cell, lower first. Two are enough to show a crossing.
    pub fn still_segments(&self, cell: Cell) -> [Option<usize>; 2] {
        let mut found = [None; 2];
        let mut next = self.snake.index_at(cell);
        while let Some(index) =
            next.filter(|&index| index < self.tail_start() && found[0].is_none())
        {
            if index >= NECK_CELLS {
                found[usize::from(found[1].is_none())] = Some(index);
            }
            next = self.snake.index_beneath(index);
        }
        found
    }

    pub fn draw_still(&self, stage: &Stage, list: &mut DrawList, index: usize) {
        self.draw_segments(stage, list, Depth::Body, index..index + 1);
    }

    pub fn draw_ends(&self, stage: &Stage, list: &mut DrawList) {
        let length = self.snake.length();
        self.draw_segments(stage, list, Depth::Tail, self.tail_start()..length);
        self.draw_segments(stage, list, Depth::Head, 0..length.min(NECK_CELLS));
    }

    /// Draws each unbroken stretch of these segments as one part.
    fn draw_segments(&self, stage: &Stage, list: &mut DrawList, depth: Depth, range: Range<usize>) {
        list.depth = if self.skin.is_ghost { Depth::Ghost } else { depth };
        let mut end = range.end;
        for index in range.clone().rev() {
            if index == range.start || self.strand(index).jumps[1] {
                let part = list.begin_part();
                self.draw_stretch(stage, list, index..end);
                list.end_part(part);
                end = index;
            }
        }
    }

    /// The middle of a segment's cell, carrying on past a joined edge from the one at `first`.
    fn laid_out(&self, first: usize, index: usize) -> Point {
        let mut centre = Point::centre_of(self.snake.segment(first).cell);
        for before in first..index {
            centre = centre - self.snake.segment(before).entered.into();
        }
        centre
    }

    fn draw_stretch(&self, stage: &Stage, list: &mut DrawList, range: Range<usize>) {
        let (skin, first) = (&self.skin, range.start);
        let (mut stations, mut has_tip) = (Vec::new(), false);
        for index in range.clone().rev() {
            let tip = self.tip_in(index);
            let holds_tip = tip >= 0.0 || index + 1 == self.snake.length();
            let start = if holds_tip { tip } else { 0.0 };
            let end = if index == 0 { self.advance(self.progress) } else { 1.0 };
            if start >= end {
                continue;
            }
            has_tip |= holds_tip;
            // Halfway stations cost frame time, and a plain straight strand looks the same without.
            let is_plain = index >= NECK_CELLS && self.strand(index).is_plain();
            for &along in &[start, if is_plain { start } else { 0.5 }, end] {
                if stations.is_empty() || (start < along && along <= end) {
                    stations.push(self.station(index, self.laid_out(first, index), along));
                }
            }
        }
        let face = if first == 0 { Some(Face::new(stage, self)) } else { None };
        if let Some(face) = &face {
            face.draw_behind(list);
            if let Some(&neck) = stations.last() {
                stations.push(Station { at: self.centre(), along: self.pose.facing, ..neck });
            }
        }
        if !stations.is_empty() {
            skin.band(list, &stations, has_tip);
        }
        for index in range.rev() {
            self.draw_trimmings(stage, list, index, self.laid_out(first, index));
        }
        if let Some(face) = &face {
            face.draw(list);
        }
    }

    /// Where the tip of the tail is, counted from where a segment's strand begins.
    fn tip_in(&self, index: usize) -> f32 {
        let tail = if self.pose.tail < 1.0 { self.pose.tail } else { 1.0 };
        TIP + tail - (self.snake.length() - 1 - index) as f32
    }

    fn station(&self, index: usize, centre: Point, along: f32) -> Station {
        let tip = self.tip_in(index);
        let girth = self.skin.girth * (0.42 + 0.58 * ease_out((along - tip) / TAPER));
        let mut station = self.strand(index).station(centre, along, girth);
        // The neck follows a drifting head, the less the further back.
        let pull = 1.0 - (index as f32 + self.advance(self.progress) - along);
        if pull > 0.0 {
            station.at = station.at + self.drift.lead * (pull * 0.6);
            station.along = (station.along + self.drift.facing * (pull * 0.6)).unit();
        }
        station
    }

    /// A segment's bead and marking, and the openings that it jumps through.
    fn draw_trimmings(&self, stage: &Stage, list: &mut DrawList, index: usize, centre: Point) {
        let (skin, strand, tip) = (&self.skin, self.strand(index), self.tip_in(index));
        let mut middle = self.station(index, centre, 0.5);
        let mut is_marked = tip <= 0.5;
        if let Some(reach) = skin.bead {
            // The last one dwindles as the tail leaves it.
            let size = share(1.0 + TIP - tip);
            middle.at = centre + Point::from(strand.to) * (0.5 - size / 2.0);
            middle.girth = reach * size;
            is_marked =
                size > 0.0 && !self.game.lets_through(self.snake.segment(index).cell, false);
            if is_marked {
                if let Some(edge) = skin.edge {
                    skin.lump(list, middle.at, middle.girth + OUTLINE, edge);
                }
                skin.lump(list, middle.at, middle.girth, skin.body);
            }
        }
        if is_marked && let Some(marking) = skin.marking {
            let colour = mix(skin.body, showing_on(stage, skin.body), 8);
            list.fill(marking, middle.at, middle.along * (middle.girth * 1.8), colour);
        }
        for (end, side) in [strand.from.opposite(), strand.to].iter().enumerate() {
            if strand.jumps[end] && tip < end as f32 + TIP && !skin.is_ghost {
                list.fill(OPENING, centre, (*side).into(), stage.inks.magic);
            }
        }
    }
}
