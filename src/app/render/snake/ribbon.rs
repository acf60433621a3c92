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

/// A band through an odd number of `stations`. Its first and last ends are round or cut square.
pub fn draw(list: &mut DrawList, stations: &[Station], are_round: [bool; 2], coat: &Coat) {
    let rim = |station: &Station, outward: Point| {
        let right = station.along.clockwise();
        let middle = station.at + right * (right.dot(AWAY_FROM_LIGHT) * coat.slip * station.size);
        middle + outward * (coat.girth * station.size + coat.spread)
    };
    let side = |station: &Station, sign: f32| rim(station, station.along.clockwise() * sign);
    let [first, .., last] = stations else { return };

    // Clockwise, from one side of a station half way round to the other.
    let round = |station: &Station, sign: f32, sixth: u8| {
        rim(station, (station.along.clockwise() * sign).rotated(f32::from(sixth) * 30.0))
    };

    // Up the left side, across, and back down the right.
    let mut outline: Vec<Point> = stations.iter().map(|station| side(station, -1.0)).collect();
    match are_round[1] {
        true => outline.extend((1..6).map(|sixth| round(last, -1.0, sixth))),
        false => outline.push(side(last, 0.0)),
    }
    outline.extend(stations.iter().rev().map(|station| side(station, 1.0)));
    if are_round[0] {
        outline.extend((1..=6).map(|sixth| round(first, 1.0, sixth)));
    }
    list.trace(&[outline], None, Some(coat.colour));
}
