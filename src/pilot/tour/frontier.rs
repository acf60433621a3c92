//! A search that visits each cell once, soonest first.

use super::streets::Spot;
use super::trail::Time;

/// A way to a cell.
#[derive(Clone, Copy)]
pub struct Trip {
    pub spot: Spot,
    pub steps: Time,
    /// When the trip can end at the soonest. More than `steps` if it must wait for the tail.
    pub time: Time,
}

/// Ends a bucket's list.
const END: u16 = u16::MAX;

/// A queue with a bucket for each time, which beats a heap when times are small numbers.
pub struct Frontier {
    /// Each entry, and the next in its bucket.
    entries: Vec<(Trip, u16)>,
    /// The first and last entry of each bucket.
    buckets: Vec<(u16, u16)>,
    now: usize,
    visited: Vec<bool>,
}

impl Frontier {
    pub fn new(area: usize) -> Self {
        Self {
            entries: Vec::with_capacity(2 * area),
            // No trip is longer than a wait for the whole body and a walk over every cell.
            buckets: vec![(END, END); 2 * area + 2],
            now: 0,
            visited: vec![false; area],
        }
    }

    /// Offers a way to a cell. Its time must not be before that of the last cell visited.
    #[inline]
    pub fn offer(&mut self, trip: Trip) {
        if self.visited[usize::from(trip.spot)] {
            return;
        }
        let entry = self.entries.len() as u16;
        self.entries.push((trip, END));
        let (first, last) = &mut self.buckets[usize::from(trip.time)];
        if *first == END {
            *first = entry;
        } else {
            self.entries[usize::from(*last)].1 = entry;
        }
        *last = entry;
    }

    /// The soonest way to a cell that has not been visited yet.
    #[inline]
    pub fn visit(&mut self) -> Option<Trip> {
        loop {
            let (first, _) = self.buckets.get_mut(self.now)?;
            let Some(&(trip, next)) = self.entries.get(usize::from(*first)) else {
                self.now += 1;
                continue;
            };
            *first = next;
            if !std::mem::replace(&mut self.visited[usize::from(trip.spot)], true) {
                return Some(trip);
            }
        }
    }
}
