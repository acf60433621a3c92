//! One segment of a body as it is drawn now: how much of it shows, its shape, and what it carries.

use super::costumes::PLAIN;
use super::marking;
use super::pose::SnakePose;
use super::skin::Skin;
use super::strand::{Station, Strand};
use crate::app::render::art::{Dye, OUTLINE, Patch};
use crate::app::render::draw_list::{DrawList, facing, upright};
use crate::app::render::point::{Point, ease_out, point, share};
use crate::app::render::stage::Stage;
use crate::app::render::world::palette::mix;

pub const TAIL_CELLS: usize = 4;
/// How far into its cell the tip of a tail at rest lies.
const TIP: f32 = 0.3;
/// The taper must end within the tail's cells, however far the tip has moved.
const TAPER: f32 = TAIL_CELLS as f32 - 1.0 - TIP;

/// A curve through points that keep their distance from an edge can still come a little closer.
const LINE_ROOM: f32 = 1.3;
/// The size at which a bead still fits its cell when it lies across it.
const SLANTED_SIZE: f32 = 0.84;

/// Where a body goes into a jump or comes out, at the right of its cell.
const OPENING: &str = "M20.5 1a3 11 0 1 0 .01 0";

/// Places along it are shares of the way through its cell, towards the head.
pub struct Link<'a> {
    pose: &'a SnakePose<'a>,
    index: usize,
    skin: Skin,
    strand: Strand,
    centre: Point,
    /// Where the tip of the tail is. For most segments that is far below 0.
    tip: f32,
    pub holds_tip: bool,
    /// The part that shows.
    pub start: f32,
    pub end: f32,
}

impl<'a> Link<'a> {
    pub fn new(pose: &'a SnakePose, index: usize) -> Self {
        let centre = pose.cell_centre(index);
        let to_last = pose.snake.length() - 1 - index;
        let tip = TIP + pose.stride.tail.min(1.0) - to_last as f32;
        let holds_tip = tip >= 0.0 || to_last == 0;
        let start = if holds_tip { tip } else { 0.0 };
        // When the head changes lane, the neck carries on into the opening without it.
        let overrun = if pose.course.lane.is_some() { 0.5 } else { 0.0 };
        let end = if index == 0 { (pose.advance(pose.progress) + overrun).min(1.0) } else { 1.0 };
        Self {
            pose,
            index,
            skin: pose.skin_at(index),
            strand: pose.strand(index),
            centre,
            tip,
            holds_tip,
            start,
            end,
        }
    }

    /// Carries a band on through the part that shows.
    pub fn add_stations(&self, stations: &mut Vec<Station>) {
        if self.start < self.end {
            // Each curve of the band's outline takes two more stations.
            let count = if self.strand.is_straight() && !self.is_rippling() { 2 } else { 4 };
            let along = |nth| self.start + (self.end - self.start) * nth as f32 / count as f32;
            let first = usize::from(!stations.is_empty());
            stations.extend((first..=count).map(|nth| self.station(along(nth))));
        }
    }

    fn is_rippling(&self) -> bool {
        self.pose.ripples.segments.contains(&self.index)
    }

    /// How many cells behind the middle of the head a place is.
    fn behind(&self, along: f32) -> f32 {
        let advance = self.pose.advance(self.pose.progress) / (1 + self.pose.course.leap) as f32;
        self.index as f32 + advance + 0.5 - along
    }

    pub fn station(&self, along: f32) -> Station {
        let (pose, behind) = (self.pose, self.behind(along));
        let mut station = self.strand.station(self.centre, along);
        let narrowest = pose.skin.costume.map_or(PLAIN.tip, |costume| costume.tip);
        station.size *= 1.0 - (1.0 - narrowest) * (1.0 - ease_out((along - self.tip) / TAPER));
        station.size *= pose.ripples.swell(behind);
        station.at = station.at + station.along.clockwise() * pose.ripples.sway(behind);
        // The neck follows a drifting head, the less the further back.
        let pull = 0.6 * (1.5 - behind);
        if pull > 0.0 {
            station.at = station.at + pose.drift.lead * pull;
            station.along = (station.along + pose.drift.facing * pull).unit();
        }
        station
    }

    /// Its marking, bead and badge, and the openings that it jumps through.
    pub fn draw_trimmings(&self, stage: &Stage, list: &mut DrawList) {
        let (skin, pattern) = (&self.skin, self.pose.pattern_index(self.index));
        let has_beads = skin.costume.is_some_and(|costume| !costume.beads.is_empty());
        if skin.bead.is_some() || has_beads {
            self.draw_bead(stage, list);
        } else if self.start < self.end {
            if let Some(patches) = skin.costume.and_then(|costume| costume.markings.get(pattern)) {
                self.draw_marking(list, patches);
            }
            if (self.start..=self.end).contains(&0.5) {
                let middle = self.station(0.5);
                self.draw_badge(stage, list, middle.at, skin.girth * middle.size);
            }
        }
        let Strand { from, to, arrives_by_jump, leaves_by_jump } = self.strand;
        for (jumps, side, along) in
            [(arrives_by_jump, from.opposite(), 0.0), (leaves_by_jump, to, 1.0)]
        {
            if jumps && self.tip < along + TIP && !skin.is_ghost {
                list.fill(OPENING, self.centre, side.into(), stage.inks.magic);
            }
        }
    }

    fn draw_marking(&self, list: &mut DrawList, patches: &[Patch]) {
        let (skin, left) = (&self.skin, share(self.end - self.start));
        // A pattern is cut off at the ends of the body. A separate piece shrinks there instead.
        let (shown, start, length, width) = match skin.is_strung() {
            true => (0.0..1.0, self.start, left, left.sqrt()),
            false => (self.start..self.end, 0.0, 1.0, 1.0),
        };
        let keeps_to_cell = self.index > 0 && !self.is_rippling();
        marking::draw(list, &skin.dyes, patches, shown, |at, room| {
            let station = self.station(start + at.x * length);
            let at = station.at + station.along.clockwise() * (at.y * station.size * width);
            // On the inside of a bend, a line would stray into the next cell.
            let reach = point(1.0, 1.0) * (0.5 - LINE_ROOM * room);
            if keeps_to_cell { at.max(self.centre - reach).min(self.centre + reach) } else { at }
        });
    }

    fn draw_bead(&self, stage: &Stage, list: &mut DrawList) {
        let (pose, skin) = (self.pose, &self.skin);
        // The last one dwindles as the tail leaves it.
        let left = share(1.0 + TIP - self.tip);
        if left == 0.0 || pose.game.lets_through(pose.snake.segment(self.index).cell, false) {
            return;
        }
        let along = self.strand.station(self.centre, 0.5).along;
        let at = self.centre
            + Point::from(self.strand.to) * (0.5 - left / 2.0)
            + along.clockwise() * pose.ripples.sway(self.behind(0.5));
        // A bead nearly fills its cell already, so it swells less than a smooth body.
        let size = left * (1.0 + 0.55 * (pose.ripples.swell(self.behind(0.5)) - 1.0));
        let pattern = pose.pattern_index(self.index);
        if let Some(costume) = skin.costume.filter(|costume| !costume.beads.is_empty()) {
            let place = match costume.turns_beads {
                true if self.strand.bends() => facing(at, along * (size * SLANTED_SIZE)),
                true => facing(at, along * size),
                false => upright(at, size),
            };
            skin.dyes.draw(list, costume.beads[pattern], place);
        } else if let Some(reach) = skin.bead.map(|reach| reach * size) {
            if skin.costume.is_some() {
                skin.lump(list, at, reach + OUTLINE, skin.colour(Dye::Edge));
            }
            skin.lump(list, at, reach, skin.colour(Dye::Main));
            self.draw_badge(stage, list, at, reach);
        }
    }

    fn draw_badge(&self, stage: &Stage, list: &mut DrawList, at: Point, reach: f32) {
        let (skin, along) = (&self.skin, self.station(0.5).along);
        if let Some(badge) = skin.badge {
            let body = skin.colour(Dye::Main);
            list.fill(badge, at, along * (reach * 1.8), mix(body, stage.ink_on(body), 8));
        }
    }
}
