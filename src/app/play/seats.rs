//! Who steers each snake, and where they will take it next.

use super::queue::TurnQueue;
use crate::app::plan::Plan;
use crate::engine::{Cell, Dir, Game, MAX_SNAKES, Moves, Turns};
use crate::pilot::Pilot;

enum Seat {
    Person(TurnQueue),
    /// It chooses as a tick begins, so that its head can be drawn on its way.
    Computer(Box<Pilot>, Option<Dir>),
}

#[derive(Default)]
pub struct Seats(Vec<Seat>);

impl Seats {
    /// Seats the plan's drivers afresh.
    pub fn fill(&mut self, plan: &Plan, game: &Game) {
        self.0.clear();
        for driver in &plan.drivers[..plan.rules.players] {
            self.0.push(match *driver {
                Some(skill) => Seat::Computer(Box::new(Pilot::new(skill)), None),
                None => Seat::Person(TurnQueue::default()),
            });
        }
        self.think(game);
    }

    pub fn turns(&self) -> Turns {
        let mut turns = [None; MAX_SNAKES];
        for (turn, seat) in turns.iter_mut().zip(&self.0) {
            *turn = match seat {
                Seat::Person(queue) => queue.next(),
                Seat::Computer(_, choice) => *choice,
            };
        }
        turns
    }

    /// Takes a person's turn, and says whether it will be made. In the last moment before a
    /// crash, one that saves the snake goes ahead of those that wait.
    pub fn steer(&mut self, seat: usize, dir: Dir, game: &Game, is_late: bool) -> bool {
        let mut turns = self.turns();
        let Seat::Person(queue) = &mut self.0[seat] else { return false };
        let is_fatal = |turns| game.plan(turns).iter().flatten().any(|step| step.crash.is_some());
        if is_late && is_fatal(turns) {
            turns[seat] = Some(dir);
            if !is_fatal(turns) {
                queue.clear();
            }
        }
        queue.push(dir, &game.board().snakes[seat])
    }

    /// Whether these moves would kill a snake that a person steers.
    pub fn dooms_a_person(&self, moves: &Moves, game: &Game) -> bool {
        game.board().snakes.iter().zip(moves).any(|(snake, planned)| {
            matches!(self.0[snake.seat], Seat::Person(_))
                && planned.is_some_and(|planned| planned.crash.is_some())
        })
    }

    /// Moves on after the step that made `moves`.
    pub fn advance(&mut self, moves: &Moves, game: &Game) {
        for ((seat, planned), snake) in self.0.iter_mut().zip(moves).zip(&game.board().snakes) {
            match seat {
                // Turns meant for a head that is now the tail would only surprise.
                Seat::Person(queue) if planned.is_some_and(|to| to.landing != snake.head()) => {
                    queue.clear();
                }
                Seat::Person(queue) => queue.pop(),
                Seat::Computer(..) => {}
            }
        }
        self.think(game);
    }

    fn think(&mut self, game: &Game) {
        for (index, seat) in self.0.iter_mut().enumerate() {
            if let Seat::Computer(pilot, choice) = seat {
                let is_playing = game.outcome().is_none() && game.board().snakes[index].is_alive();
                *choice = is_playing.then(|| pilot.choose(&game.sight(), index));
            }
        }
    }

    /// Roughly what the computer's last choices cost, in plain steps.
    pub fn effort(&self) -> usize {
        let effort = |seat: &Seat| match seat {
            Seat::Computer(pilot, _) => pilot.effort(),
            Seat::Person(_) => 0,
        };
        self.0.iter().map(effort).sum()
    }

    /// Where the computer in the first seat means to go.
    pub fn route(&self) -> &[Cell] {
        match &self.0[0] {
            Seat::Computer(pilot, _) => pilot.route(),
            Seat::Person(_) => &[],
        }
    }
}
