//! Chooses the whole route to the next food.

use super::beam::{Beam, MAX_WIDTH};
use super::estimate::{PARTS_OF_A_STEP, next_trip, ways_to_food};
use super::frontier::Trip;
use super::streets::{Spot, Streets};
use super::trail::{Time, Trail};

/// The width of the beam times the area of the board. A larger board, whose routes can be longer,
/// gets a narrower beam.
const WORK: usize = 100_000;
/// So that it fits in a frame, a search gives up after this many steps over all its routes.
const PATIENCE: usize = 25_000;
/// But never on routes shorter than this, which are worth the wait.
const WORTHWHILE_STEPS: usize = 900;
/// How many steps longer than the shortest a route may be, for the sake of a better position.
const SLACK: Time = 6;
/// The most routes that are compared. Each costs a pass over the board.
const MAX_FINALISTS: usize = 8;

/// How many routes grow side by side on a board of this area.
fn beam_width(area: usize) -> usize {
    (WORK / area).min(MAX_WIDTH)
}

fn finalists(area: usize) -> usize {
    (beam_width(area) / 4).min(MAX_FINALISTS)
}

/// Roughly how many cells were searched to find a route of this many steps.
pub fn cells_searched(area: usize, steps: usize) -> usize {
    beam_width(area) * steps + (1 + finalists(area)) * area
}

/// A route that ends on a food, passes no other, and leaves the body on a tour.
/// The body comes tail first, and `trail` is its trail.
pub fn find(streets: &Streets, trail: &Trail, body: &[Spot], foods: &[Spot]) -> Vec<Spot> {
    let ways = ways_to_food(streets, trail, foods);
    search(streets, trail, &ways).unwrap_or_else(|| follow_a_tour(streets, trail, body, &ways))
}

/// Of the routes that a beam finds, the safe one that makes this trip and the next the shortest.
fn search(streets: &Streets, trail: &Trail, ways: &[Trip]) -> Option<Vec<Spot>> {
    let finalists = finalists(streets.area());
    let width = beam_width(streets.area());
    let mut beam = Beam::new(streets, trail, ways, width);
    let mut deadline = streets.area().min(WORTHWHILE_STEPS.max(PATIENCE / width)) as Time;
    let mut arrivals = Vec::new();
    while !beam.is_empty() && arrivals.len() < finalists {
        beam.advance(deadline, &mut arrivals);
        if !arrivals.is_empty() {
            deadline = deadline.min(beam.steps + SLACK);
        }
    }
    arrivals.truncate(finalists);

    let free = streets.area() - usize::from(trail.length) - 1;
    let mut best = (u32::MAX, None);
    for route in arrivals {
        let Some(after) = trail.after_eating(streets, &route) else { continue };
        let steps = route.len() as Time;
        let cost = u32::from(steps) * PARTS_OF_A_STEP + next_trip(streets, &after, steps - 1, free);
        if cost < best.0 {
            best = (cost, Some(route));
        }
    }
    best.1
}

/// The route that cannot fail. Steps that keep a tour lead over every free cell to the tail, and
/// the tour goes on from there along the body, so it comes to a food within one lap.
pub fn follow_a_tour(streets: &Streets, trail: &Trail, body: &[Spot], ways: &[Trip]) -> Vec<Spot> {
    let steps_to_food = |spot: Spot| ways[usize::from(spot)].steps;
    let (mut trail, mut body) = (trail.clone(), body.iter().copied());
    let mut route = Vec::new();
    loop {
        let safe = streets.exits(trail.head).iter().filter(|link| trail.keeps_tour(link));
        let nearest = safe.map(|link| link.to).min_by_key(|&spot| steps_to_food(spot));
        let Some(spot) = nearest.or_else(|| body.next()) else { return route };
        route.push(spot);
        if steps_to_food(spot) == 0 {
            return route;
        }
        trail.lay(streets, spot, trail.length + route.len() as Time);
    }
}
