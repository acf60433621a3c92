//! Where a body lies and for how much longer, and from that, which steps are safe.
//!
//! The body fences two posts off from each other with every cell. It cuts the board in two just
//! when it comes back to a post that it already touches, other than by running back alongside
//! itself. So one look at one post says whether a step keeps a tour.

use super::streets::{Link, Spot, Streets};

/// A step, counted from the position that is being planned from. The next is step 1.
pub type Time = u16;

#[derive(Clone)]
pub struct Trail {
    /// For each cell and each post, the step on which the tail leaves it, or 0.
    left_at: Vec<Time>,
    pub head: Spot,
    /// The length of the body before the trip.
    pub length: Time,
}

impl Trail {
    /// The trail of a body, given tail first, if a tour of these streets holds it.
    pub fn of(streets: &Streets, body: &[Spot]) -> Option<Self> {
        let left_at = vec![0; streets.landmarks()];
        let mut trail = Self { left_at, head: body[0], length: body.len() as Time };
        trail.lay(streets, body[0], 1);
        for (&spot, left_at) in body[1..].iter().zip(2..) {
            if !trail.keeps_tour(streets.link(trail.head, spot)?) {
                return None;
            }
            trail.lay(streets, spot, left_at);
        }
        Some(trail)
    }

    /// The trail after a route that ends in a meal, if the route runs into nothing and a tour holds
    /// the body at its end. On the way it may make cuts, as long as the tail has opened them by then.
    pub fn after_eating(&self, streets: &Streets, route: &[Spot]) -> Option<Self> {
        let mut trail = self.clone();
        let eats_at = route.len() as Time;
        for (&spot, step) in route.iter().zip(1..) {
            let link = streets.link(trail.head, spot)?;
            if trail.left_at(spot) >= step || trail.cut_until(link) >= eats_at {
                return None;
            }
            trail.lay(streets, spot, self.length + step);
        }
        Some(trail)
    }

    /// Moves the head to a spot, which the tail will leave on the given step.
    #[inline]
    pub fn lay(&mut self, streets: &Streets, spot: Spot, left_at: Time) {
        for landmark in streets.landmarks_at(spot) {
            self.left_at[usize::from(landmark)] = left_at;
        }
        self.head = spot;
    }

    /// The step on which the tail leaves a cell or a post, or 0 if the body is not there.
    #[inline]
    pub fn left_at(&self, landmark: u16) -> Time {
        self.left_at[usize::from(landmark)]
    }

    /// The step on which the tail opens the cut that this link would make, or 0 if it makes none.
    #[inline]
    pub fn cut_until(&self, link: &Link) -> Time {
        let Some(fork) = link.fork else { return 0 };
        let touched_until = self.left_at(fork.post);
        // The body left that post by the other way on, so this link runs back alongside it.
        let runs_back = self.left_at(fork.other) == touched_until + 1;
        if runs_back { 0 } else { touched_until }
    }

    /// Whether a tour would still hold the body after this link, even if the tail stayed put.
    pub fn keeps_tour(&self, link: &Link) -> bool {
        self.left_at(link.to) == 0 && self.cut_until(link) == 0
    }
}
