//! A snake's body. Only the cells at its two ends change from frame to frame: the strands between
//! them lie still, and each keeps to its own cell.

use std::ops::Range;

use super::face::Face;
use super::figure::Figure;
use super::palette::mix;
use super::point::{Point, ease_out, point, share};
use super::sheet::{Coat, Depth, Sheet, Station};
use super::skin::showing_on;
use super::stage::Stage;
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
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Strand {
    pub from: Dir,
    pub to: Dir,
    /// Whether it arrives, and whether it leaves, by a jump.
    pub jumps: [bool; 2],
}

impl Strand {
    /// The place `along` of the way through the cell: on a straight line, or a quarter circle.
    pub(super) fn station(self, centre: Point, along: f32, girth: f32) -> Station {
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

    /// Seven bits that tell it from any other strand, and from none.
    pub(super) fn code(self) -> u64 {
        let [arrives, leaves] = self.jumps.map(u64::from);
        64 | arrives << 5 | leaves << 4 | (self.from as u64) << 2 | self.to as u64
    }
}

impl Figure<'_> {
    pub(super) fn strand(&self, index: usize) -> Strand {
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
    pub(super) fn still_segments(&self, cell: Cell) -> [Option<usize>; 2] {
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

    pub(super) fn draw_still(&self, stage: &Stage, sheet: &mut Sheet, index: usize) {
        self.draw_segments(stage, sheet, Depth::Body, index..index + 1);
    }

    pub(super) fn draw_ends(&self, stage: &Stage, sheet: &mut Sheet) {
        let length = self.snake.length();
        self.draw_segments(stage, sheet, Depth::Tail, self.tail_start()..length);
        self.draw_segments(stage, sheet, Depth::Head, 0..length.min(NECK_CELLS));
    }

    /// Draws each unbroken stretch of these segments as one part.
    fn draw_segments(&self, stage: &Stage, sheet: &mut Sheet, depth: Depth, range: Range<usize>) {
        sheet.depth = if self.skin.is_ghost { Depth::Ghost } else { depth };
        let mut end = range.end;
        for index in range.clone().rev() {
            if index == range.start || self.strand(index).jumps[1] {
                let part = sheet.begin_part();
                self.draw_stretch(stage, sheet, index..end);
                sheet.end_part(part);
                end = index;
            }
        }
    }

    /// The middle of each segment's cell, tail first. They carry on past a joined edge.
    fn laid_out(&self, range: Range<usize>) -> Vec<(usize, Point)> {
        let mut centre = Point::centre_of(self.snake.segment(range.start).cell);
        let mut laid = Vec::new();
        for index in range {
            laid.insert(0, (index, centre));
            centre = centre - self.snake.segment(index).entered.into();
        }
        laid
    }

    fn draw_stretch(&self, stage: &Stage, sheet: &mut Sheet, range: Range<usize>) {
        let (skin, pose) = (&self.skin, self.pose());
        let has_head = range.start == 0;
        let laid = self.laid_out(range);
        let (mut stations, mut has_tip) = (Vec::new(), false);
        for &(index, centre) in &laid {
            let tip = self.tip_in(index, pose.tail);
            let is_last = index + 1 == self.snake.length();
            let start = if is_last { tip } else { tip.max(0.0) };
            let end = if index == 0 { self.advance(self.progress) } else { 1.0 };
            if start >= end {
                continue;
            }
            if stations.is_empty() {
                has_tip = start == tip;
                stations.push(self.station(index, centre, start, tip));
            }
            for along in [0.0, 0.5] {
                if start < along && along < end {
                    stations.push(self.station(index, centre, along, tip));
                }
            }
            stations.push(self.station(index, centre, end, tip));
        }
        if has_head && let Some(&neck) = stations.last() {
            stations.push(Station { at: pose.centre, along: pose.facing, ..neck });
        }

        let face = has_head.then(|| Face::new(stage, self));
        if let Some(face) = &face {
            face.draw_behind(sheet);
        }
        if !stations.is_empty() {
            let coats = [skin.shadow, skin.edge, Some(Coat::plain(skin.body)), skin.shine];
            for coat in coats.into_iter().flatten() {
                sheet.ribbon(&stations, [has_tip, false], coat);
            }
        }
        for &(index, centre) in &laid {
            let tip = self.tip_in(index, pose.tail);
            if skin.bead.is_some() || skin.marking.is_some() {
                self.draw_scale(stage, sheet, index, centre, tip);
            }
            let strand = self.strand(index);
            let openings = [(strand.from.opposite(), 0.0), (strand.to, 1.0)];
            for ((side, along), jumps) in openings.into_iter().zip(strand.jumps) {
                if jumps && tip < along + TIP && !skin.is_ghost {
                    sheet.fill(OPENING, centre, side.into(), stage.inks.magic);
                }
            }
        }
        if let Some(face) = &face {
            face.draw(sheet);
        }
    }

    /// Where the tip of the tail is, counted from where a segment's strand begins.
    fn tip_in(&self, index: usize, tail: f32) -> f32 {
        TIP + tail - (self.snake.length() - 1 - index) as f32
    }

    fn station(&self, index: usize, centre: Point, along: f32, tip: f32) -> Station {
        let girth = self.skin.girth * (0.42 + 0.58 * ease_out((along - tip) / TAPER));
        let mut station = self.strand(index).station(centre, along, girth);
        // The neck follows a drifting head, the less the further back.
        let pull = 1.0 - (index as f32 + self.advance(self.progress) - along);
        if pull > 0.0 {
            station.at = station.at + self.drift.centre * (pull * 0.6);
            station.along = (station.along + self.drift.facing * (pull * 0.6)).unit();
        }
        station
    }

    /// A segment's bead and its marking.
    fn draw_scale(&self, stage: &Stage, sheet: &mut Sheet, index: usize, centre: Point, tip: f32) {
        let skin = &self.skin;
        let mut middle = self.station(index, centre, 0.5, tip);
        // The last one dwindles as the tail leaves it.
        let size = share(1.0 + TIP - tip);
        if let Some(reach) = skin.bead {
            if self.game.lets_through(self.snake.segment(index).cell, false) || size == 0.0 {
                return;
            }
            middle.at = centre + Point::from(self.strand(index).to) * (0.5 - size / 2.0);
            middle.girth = reach * size;
            if let Some(edge) = skin.edge {
                let reach = middle.girth + edge.spread;
                skin.lump(sheet, middle.at + point(0.0, edge.drop), reach, edge.colour);
            }
            skin.lump(sheet, middle.at, middle.girth, skin.body);
        } else if tip > 0.5 {
            return;
        }
        if let Some(marking) = skin.marking {
            let colour = mix(skin.body, showing_on(stage, skin.body), 8);
            sheet.fill(marking, middle.at, middle.along * (middle.girth * 1.8), colour);
        }
    }
}
