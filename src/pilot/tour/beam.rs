//! Grows many routes side by side, a step at a time, and keeps the most promising.
//!
//! At most one route may end on each cell. That spreads them over the board, so that some are
//! well placed whichever way the tail opens it up.

use super::frontier::Trip;
use super::streets::{Link, Spot, Streets};
use super::trail::{Time, Trail};

/// The most routes that a beam can hold: each has two ways on, and they are numbered in a byte.
pub const MAX_WIDTH: usize = 96;

// What counts against a route, besides one for each step that is still to go.
/// Each step until it can eat.
const STEP_COST: u32 = 8;
/// Each post that it comes to afresh. A body that touches few posts is coiled, and in no one's way.
const POST_COST: u32 = 10;

#[derive(Clone, Copy)]
struct Route {
    head: Spot,
    /// The index in the beam of the route that this one grew from.
    parent: u8,
    /// The step on which the tail opens the last of its cuts. It must not eat until after that.
    cut_until: Time,
    /// The step on which the tail leaves the rim, if the route has been there.
    rim_until: Time,
    posts: u16,
    cost: u32,
}

/// The cells and posts that one route has touched, a bit each.
#[derive(Clone, Copy)]
struct Marks<'a>(&'a [u64]);

impl Marks<'_> {
    #[inline]
    fn has(self, landmark: u16) -> bool {
        self.0[usize::from(landmark / 64)] >> (landmark % 64) & 1 == 1
    }
}

pub struct Beam<'a> {
    streets: &'a Streets,
    trail: &'a Trail,
    ways_to_food: &'a [Trip],
    width: usize,
    /// How many steps each route has.
    pub steps: Time,
    /// The routes that were kept after each step, end to end, and where each step's begin.
    routes: Vec<Route>,
    starts: Vec<usize>,
    /// The [`Marks`] of the latest routes, end to end, and room for those of the next.
    marks: [Vec<u64>; 2],
    /// The routes that compete to be kept after the next step, and for each cell, the one ending there.
    bids: Vec<Route>,
    bid_at: Vec<Option<u8>>,
}

impl<'a> Beam<'a> {
    pub fn new(streets: &'a Streets, trail: &'a Trail, ways: &'a [Trip], width: usize) -> Self {
        let head = trail.head;
        Self {
            streets,
            trail,
            ways_to_food: ways,
            width,
            steps: 0,
            routes: vec![Route { head, parent: 0, cut_until: 0, rim_until: 0, posts: 0, cost: 0 }],
            starts: vec![0],
            marks: [vec![0; streets.landmarks().div_ceil(64)], Vec::new()],
            bids: Vec::new(),
            bid_at: vec![None; streets.area()],
        }
    }

    pub fn is_empty(&self) -> bool {
        self.marks[0].is_empty()
    }

    /// Takes one more step, and adds the routes that eat on it to `arrivals`.
    /// Routes that cannot eat by the `deadline` are dropped.
    pub fn advance(&mut self, deadline: Time, arrivals: &mut Vec<Vec<Spot>>) {
        let start = self.starts[usize::from(self.steps)];
        self.steps += 1;
        for (index, &route) in self.routes[start..].iter().enumerate() {
            for link in self.streets.exits(route.head) {
                let Some(grown) = self.grow(route, index, link, deadline) else { continue };
                if self.ways_to_food[usize::from(link.to)].steps == 0 {
                    if grown.cut_until < self.steps {
                        arrivals.push(self.trace(grown));
                    }
                } else if let Some(rival) = self.bid_at[usize::from(link.to)] {
                    let rival = &mut self.bids[usize::from(rival)];
                    if grown.cost < rival.cost {
                        *rival = grown;
                    }
                } else {
                    self.bid_at[usize::from(link.to)] = Some(self.bids.len() as u8);
                    self.bids.push(grown);
                }
            }
        }
        self.keep_cheapest();
    }

    #[inline]
    fn marks_of(&self, index: usize) -> Marks<'_> {
        let words = self.streets.landmarks().div_ceil(64);
        Marks(&self.marks[0][index * words..][..words])
    }

    /// The route at `index` in the beam with one more link, unless that leads nowhere.
    #[inline]
    fn grow(&self, mut route: Route, index: usize, link: &Link, deadline: Time) -> Option<Route> {
        let (trail, marks, rim) = (self.trail, self.marks_of(index), self.streets.rim());
        if trail.left_at(link.to) >= self.steps || marks.has(link.to) {
            return None;
        }
        // Where the route has already taken the other way on, it runs back alongside itself.
        if let Some(fork) = link.fork.filter(|fork| !marks.has(fork.other)) {
            // A short snake may well touch the rim twice on one trip. Other loops are not worth it.
            let cut_until = match marks.has(fork.post) {
                false => trail.cut_until(link),
                true if fork.post == rim => route.rim_until,
                true => return None,
            };
            route.cut_until = route.cut_until.max(cut_until);
            route.posts += u16::from(trail.left_at(fork.other) < self.steps);
        }
        if self.streets.landmarks_at(link.to).contains(&rim) {
            route.rim_until = self.steps + trail.length;
        }
        let way = self.ways_to_food[usize::from(link.to)];
        let soonest = self.ways_to_food[usize::from(trail.head)].time;
        let eats_at = (self.steps + way.steps).max(way.time).max(route.cut_until + 1);
        let cost = u32::from(eats_at.max(soonest)) * STEP_COST
            + u32::from(route.posts) * POST_COST
            + u32::from(way.steps);
        (eats_at <= deadline).then_some(Route { head: link.to, parent: index as u8, cost, ..route })
    }

    fn keep_cheapest(&mut self) {
        for route in &self.bids {
            self.bid_at[usize::from(route.head)] = None;
        }
        if self.bids.len() > self.width {
            self.bids.sort_by_key(|route| route.cost);
            self.bids.truncate(self.width);
        }
        self.starts.push(self.routes.len());
        let mut marks = std::mem::take(&mut self.marks[1]);
        marks.clear();
        for &route in &self.bids {
            let start = marks.len();
            marks.extend_from_slice(self.marks_of(usize::from(route.parent)).0);
            for landmark in self.streets.landmarks_at(route.head) {
                marks[start + usize::from(landmark / 64)] |= 1 << (landmark % 64);
            }
            self.routes.push(route);
        }
        self.marks[1] = std::mem::replace(&mut self.marks[0], marks);
        self.bids.clear();
    }

    /// The cells of a route that has just grown, in order.
    fn trace(&self, mut route: Route) -> Vec<Spot> {
        let mut spots = vec![0; usize::from(self.steps)];
        for (spot, start) in spots.iter_mut().zip(&self.starts).rev() {
            *spot = route.head;
            route = self.routes[start + usize::from(route.parent)];
        }
        spots
    }
}
