//! The autopilot and the computer rivals. They see only what a player sees.
//!
//! On a plain board the best pilot keeps to a [`tour`] and cannot lose, unless both sides are odd,
//! the tail is solid and the edges do not join. Anywhere else it does its best, with no guarantee.

mod brawl;
mod chart;
mod forage;
mod memory;
mod plan;
mod progress;
mod rival;
pub mod tour;

pub use crate::engine::Skill;
pub use brawl::Character;

use crate::engine::{Cell, Dir, Run, Sight, Snake};
use chart::Chart;
use memory::Memory;
use plan::Plan;
use progress::Progress;
use tour::Tour;

/// A computer player for one snake. The same sights always get the same answers.
pub struct Pilot {
    skill: Skill,
    tour: Option<Tour>,
    memory: Memory,
    progress: Progress,
    plan: Plan,
    route: Vec<Cell>,
    /// Whether `route` was found to be safe, and so is worth keeping to.
    is_planned: bool,
    /// The step on which the head should be on the route's first cell.
    due: u32,
    effort: usize,
    /// Whether the last answer is to be taken with boost.
    boosts: bool,
}

impl Pilot {
    pub fn new(skill: Skill) -> Self {
        Self {
            skill,
            tour: None,
            memory: Memory::default(),
            progress: Progress::default(),
            plan: Plan::default(),
            route: Vec::new(),
            is_planned: false,
            due: 0,
            effort: 0,
            boosts: false,
        }
    }

    /// Where `snake` should go on the next step. The answer need not be taken, and steps may pass
    /// between one question and the next.
    pub fn choose(&mut self, sight: &Sight, snake: usize) -> Dir {
        let rules = sight.rules();
        if rules.is_crowd() || (rules.players > 1 && rules.has_scraps()) {
            let (dir, boosts) = brawl::choose(*sight, snake, self.skill);
            (self.effort, self.boosts) = (brawl::EFFORT, boosts);
            return dir;
        }

        let (me, step) = (&sight.snakes()[snake], sight.board().step);
        let was_followed = self.due == step && self.route.first() == Some(&me.head());
        self.due = step + 1;
        if !was_followed {
            (self.tour, self.plan, self.is_planned) = (None, Plan::default(), false);
        }
        if self.skill == Skill::Best && self.tour.is_none() {
            self.tour = Tour::adopt(sight);
        }
        if let Some(tour) = &mut self.tour {
            let dir = tour.choose(sight);
            self.route.clear();
            self.route.extend(tour.route());
            // Searching three cells takes about as long as two plain steps.
            self.effort = 2 * tour.searched() / 3;
            return dir;
        }

        self.progress.watch(sight, me);
        self.memory.look(sight);
        self.effort = 0;
        let dir = self.rehearse(sight).or_else(|| self.improvise(sight, me));
        // Each twist is asked about every cell that is searched, and so adds to its cost.
        let cells = self.memory.searched.take() + sight.grid().area() / 100 + me.length() / 4;
        let cell_cost = 2 + rules.twists.bits().count_ones() + u32::from(rules.players > 1);
        self.effort += cells * cell_cost as usize;
        dir.unwrap_or(me.heading)
    }

    /// Chooses for a seat whose snake is alive in a game that goes on, and sets its boost.
    pub fn drive(&mut self, run: &mut Run, seat: usize) -> Option<Dir> {
        let game = run.game();
        if game.outcome().is_some() || !game.board().snakes[seat].is_alive() {
            return None;
        }
        let dir = self.choose(&game.sight(), seat);
        run.hold_boost(seat, self.boosts);
        Some(dir)
    }

    /// The next move of a plan that has been tried out, if there can be one.
    fn rehearse(&mut self, sight: &Sight) -> Option<Dir> {
        if self.skill == Skill::Easy {
            return None;
        }
        self.effort += self.plan.update(sight, &self.memory);
        let moves = self.plan.firm_moves();
        let next = moves.first()?;
        self.route = moves.iter().map(|step| step.head).collect();
        self.is_planned = false;
        Some(next.dir)
    }

    /// The next move by the chart alone.
    fn improvise(&mut self, sight: &Sight, me: &Snake) -> Option<Dir> {
        let mut chart = Chart::new(*sight, me, &self.memory);
        let has_rivals = sight.rules().players > 1;
        let kept = self.route.get(1..).filter(|_| self.is_planned && !has_rivals);
        let route = match self.skill {
            Skill::Easy => Vec::from_iter(chart.blunder()),
            Skill::Best if has_rivals => Vec::from_iter(chart.fight()),
            _ => kept.and_then(|cells| chart.retrace(cells)).unwrap_or_else(|| chart.forage()),
        };
        self.is_planned = route.len() > 1;
        self.route = route.iter().map(|arrival| arrival.cell).collect();
        route.first()?.dir()
    }

    /// Whether the game has made no progress for so long that it should be stopped. Under some
    /// twists a snake can neither win nor crash, so the pilot cannot end such a game itself.
    pub fn is_stalled(&self) -> bool {
        self.tour.is_none() && self.progress.is_stalled
    }

    /// Roughly what the last answer cost, in the plain steps that [`Game::effort`] counts.
    ///
    /// [`Game::effort`]: crate::engine::Game::effort
    pub fn effort(&self) -> usize {
        1 + self.effort + self.route.len() / 8
    }

    /// The cells that the last answer meant to pass through, from the one after the head.
    pub fn route(&self) -> &[Cell] {
        &self.route
    }
}
