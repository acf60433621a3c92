//! Where a snake would like to go: in front of another head, to a crash, or to the nearest food.

use super::view::{Head, View, Visit};
use crate::engine::item::Role;
use crate::engine::{Cell, Dir};

/// How far in front of a head a hunter will aim, in cells.
const LONGEST_LEAD: u32 = 9;
/// How far away a crash is noticed, in steps.
const EARSHOT: u32 = 20;
/// The scraps that make a crash worth rushing to.
const FEAST: usize = 3;
/// Nearer than this, a snake picks its food one by one.
const ARRIVED: u32 = 3;
/// How many steps further a snake goes for a food that takes no turn now.
const TURN_COST: u32 = 3;

#[derive(Clone, Copy)]
pub(super) enum Wish {
    /// The first step of a route.
    Go(Dir),
    Near(Cell),
    /// The same, with boost.
    Rush(Cell),
}

impl View<'_> {
    /// A cell on another head's way that this snake can reach first.
    pub fn cut_off(&self) -> Option<Wish> {
        let prey = self.heads.iter().filter(|head| !head.is_shielded);
        prey.filter_map(|head| self.intercept(head))
            .min_by_key(|&(lead, _)| lead)
            .map(|(_, wish)| wish)
    }

    fn intercept(&self, prey: &Head) -> Option<(u32, Wish)> {
        let mut cell = prey.cell;
        for lead in 1..=LONGEST_LEAD {
            cell = self.grid.neighbour(cell, prey.heading)?;
            let distance = self.grid.distance(self.me.head(), cell);
            let is_first_at = |speed: u32| distance.div_ceil(speed) < lead.div_ceil(prey.speed);
            // A snake that is in the lane already has done its work.
            if distance == 0 {
                return None;
            } else if is_first_at(1) && !self.me.is_boosting() {
                return Some((lead, Wish::Near(cell)));
            } else if self.sight.rules().boost && is_first_at(2) {
                return Some((lead, Wish::Rush(cell)));
            }
        }
        None
    }

    /// The nearest scrap, if it is close by or one of several within earshot.
    pub fn scavenge(&self, starts: &[Visit]) -> Option<Wish> {
        let scraps = self.sight.board().scraps.iter().filter(|scrap| scrap.seat != self.me.seat);
        let distance = |cell: &Cell| self.grid.distance(self.me.head(), *cell);
        let near = scraps.map(|scrap| scrap.cell).filter(|cell| distance(cell) <= EARSHOT);
        let nearest = near.clone().min_by_key(distance)?;
        if distance(&nearest) <= ARRIVED {
            return self.graze(starts, ARRIVED);
        }
        (near.count() >= FEAST).then_some(Wish::Rush(nearest))
    }

    /// The way to the best food within `reach` steps.
    pub fn graze(&self, starts: &[Visit], reach: u32) -> Option<Wish> {
        let errands = self.sight.errands();
        let (mut least, mut best) = (reach + TURN_COST + 1, None);
        self.spread(starts, |&Visit { way, time, first }| {
            let is_good =
                way.meets.is_some_and(|item| matches!(item.role, Role::Food | Role::Prize));
            let cost = time + if first == self.me.heading { 0 } else { TURN_COST };
            if cost < least && (is_good || errands.contains(&(way.entered, way.dir))) {
                (least, best) = (cost, Some(Wish::Go(first)));
            }
            time < least
        });
        best
    }

    /// With no food in sight, a snake in a crowd goes straight on, and turns back from the rim to
    /// where the others are. Among a few, every player sees the whole board.
    pub fn roam(&self) -> Wish {
        let distance = |cell: &Cell| self.grid.distance(self.me.head(), *cell);
        let food = self.sight.food().filter(|_| !self.sight.rules().is_crowd());
        let is_at_rim = self.grid.depth(self.me.head()) < self.grid.width.min(self.grid.height) / 6;
        let middle = is_at_rim.then_some(Cell::new(self.grid.width / 2, self.grid.height / 2));
        food.min_by_key(distance).or(middle).map_or(Wish::Go(self.me.heading), Wish::Near)
    }
}
