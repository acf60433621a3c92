//! A band that follows the middle line of a body.

use super::strand::Station;
use crate::app::render::Colour;
use crate::app::render::draw_list::DrawList;
use crate::app::render::point::{Point, point};

/// The way that shadows fall.
pub const AWAY_FROM_LIGHT: Point = point(0.57, 0.82);

/// One of the coats that a body is painted with. Its lengths are in cells.
pub struct Coat {
    /// Half its width. This grows and shrinks with the body.
    pub girth: f32,
    /// A margin that stays the same.
    pub spread: f32,
    /// How far it slips sideways, away from the light.
    pub slip: f32,
    pub colour: Colour,
}

/// A band through an odd number of `stations`. It is cut square at the last, and at the first
/// too unless that is the tip of the tail.
pub fn draw(list: &mut DrawList, stations: &[Station], has_tip: bool, coat: &Coat) {
    let rim = |station: &Station, outward: Point| {
        let right = station.along.clockwise();
        let middle = station.at + right * (right.dot(AWAY_FROM_LIGHT) * coat.slip * station.size);
        middle + outward * (coat.girth * station.size + coat.spread)
    };
    let side = |station: &Station, sign: f32| rim(station, station.along.clockwise() * sign);
    let [first, .., last] = stations else { return };

    // Up the left side, across, and back down the right.
    let mut outline: Vec<Point> = stations.iter().map(|station| side(station, -1.0)).collect();
    outline.push(side(last, 0.0));
    outline.extend(stations.iter().rev().map(|station| side(station, 1.0)));
    if has_tip {
        let round_the_back = |sixth| first.along.clockwise().rotated(sixth as f32 * 30.0);
        outline.extend((1..=6).map(|sixth| rim(first, round_the_back(sixth))));
    }
    list.trace(&[outline], None, Some(coat.colour));
}
