//! Two quick guesses at how long trips will take. They steer the search; safety never rests on them.

use super::frontier::{Frontier, Trip};
use super::streets::{Spot, Streets};
use super::trail::{Time, Trail};

/// How finely [`next_trip`] divides a step.
pub const PARTS_OF_A_STEP: u32 = 16;

/// For each cell, the way from there to the nearest food, minding the body but not the cuts.
pub fn ways_to_food(streets: &Streets, trail: &Trail, foods: &[Spot]) -> Vec<Trip> {
    let mut ways = vec![Trip { spot: 0, steps: 0, time: 0 }; streets.area()];
    let mut frontier = Frontier::new(streets.area());
    for &spot in foods {
        frontier.offer(Trip { spot, steps: 0, time: 0 });
    }
    while let Some(way) = frontier.visit() {
        ways[usize::from(way.spot)] = way;
        let steps = way.steps + 1;
        let time = way.time.max(trail.left_at(way.spot) + steps);
        for &spot in streets.entries(way.spot) {
            frontier.offer(Trip { spot, steps, time });
        }
    }
    ways
}

/// The mean length of the trip to a food on any of the `free` cells, once the tail has moved
/// `now` steps along the trail.
pub fn next_trip(streets: &Streets, trail: &Trail, now: Time, free: usize) -> u32 {
    let mut frontier = Frontier::new(streets.area());
    frontier.offer(Trip { spot: trail.head, steps: 0, time: 0 });
    let (mut found, mut total) = (0, 0);
    while found < free
        && let Some(way) = frontier.visit()
    {
        if trail.left_at(way.spot) <= now {
            found += 1;
            total += u32::from(way.time);
        }
        let exits = streets.exits(way.spot);
        let cut = |link| trail.cut_until(link).saturating_sub(now);
        // If both ways on look like cuts, this is the way out of a pocket, alongside the way in.
        let leaves_pocket = exits.iter().all(|link| cut(link) > 0);
        for link in exits {
            let steps = way.steps.max(trail.left_at(link.to).saturating_sub(now)) + 1;
            let opens = if leaves_pocket { 0 } else { cut(link) };
            frontier.offer(Trip { spot: link.to, steps, time: way.time.max(steps).max(opens + 1) });
        }
    }
    total * PARTS_OF_A_STEP / found.max(1) as u32
}
