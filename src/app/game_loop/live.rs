//! A run whose turns come from people and computers as it is played.

use super::Source;
use super::turn_queue::TurnQueue;
use crate::engine::{Cell, Dir, Game, Pace, Run, Stepped, Turns};
use crate::pilot::{Pilot, Skill};

/// How long a fatal step waits for a saving turn.
const GRACE_MS: f64 = 60.0;

enum Seat {
    Person(TurnQueue),
    /// It chooses as a tick begins, so that its head can be drawn on its way.
    Computer(Box<Pilot>, Option<Dir>),
}

pub struct Live {
    pub run: Run,
    seats: Vec<Seat>,
}

impl Live {
    /// Each driver is a computer of that skill, or else a person.
    pub fn new(run: Run, drivers: &[Option<Skill>]) -> Self {
        let mut live = Self { run, seats: Vec::new() };
        live.seat(drivers);
        live
    }

    pub fn seat(&mut self, drivers: &[Option<Skill>]) {
        let seat = |driver: &Option<Skill>| match *driver {
            Some(skill) => Seat::Computer(Box::new(Pilot::new(skill)), None),
            None => Seat::Person(TurnQueue::default()),
        };
        self.seats = drivers.iter().take(self.game().rules().players).map(seat).collect();
        self.think();
    }

    /// Takes a person's turn, and says whether it will be made. In the last moment before a
    /// crash, one that saves the snake goes ahead of those that wait.
    pub fn steer(&mut self, seat: usize, dir: Dir, is_late: bool) -> bool {
        let (game, mut turns) = (self.run.game(), self.next_turns());
        let Seat::Person(queue) = &mut self.seats[seat] else { return false };
        if game.rules().pace == Pace::Turns {
            return queue.push_step(dir, &game.board().snakes[seat]);
        }
        let is_fatal = |turns| game.plan(turns).iter().flatten().any(|step| step.crash.is_some());
        if is_late && is_fatal(turns) {
            turns[seat] = Some(dir);
            if !is_fatal(turns) {
                queue.clear();
            }
        }
        queue.push(dir, &game.board().snakes[seat])
    }

    /// The steps that a lone person has asked for, and that are still to be taken.
    pub fn steps_asked(&self) -> usize {
        match &self.seats[..] {
            [Seat::Person(queue)] => queue.len(),
            _ => 0,
        }
    }

    /// Takes back a lone person's last step, even if it is still on its way.
    pub fn undo(&mut self) {
        if let [Seat::Person(queue)] = &mut self.seats[..]
            && !queue.take_back()
        {
            self.run.undo();
        }
    }

    /// Where the computer in the first seat means to go.
    pub fn route(&self) -> &[Cell] {
        match &self.seats[0] {
            Seat::Computer(pilot, _) => pilot.route(),
            Seat::Person(_) => &[],
        }
    }

    /// Whether a lone autopilot has got nowhere for a long while, and may never end its game.
    pub fn is_stalled(&self) -> bool {
        !self.is_at_end()
            && matches!(&self.seats[..], [Seat::Computer(pilot, _)] if pilot.is_stalled())
    }

    fn think(&mut self) {
        let game = self.run.game();
        for (index, seat) in self.seats.iter_mut().enumerate() {
            if let Seat::Computer(pilot, choice) = seat {
                let is_playing = game.outcome().is_none() && game.board().snakes[index].is_alive();
                *choice = is_playing.then(|| pilot.choose(&game.sight(), index));
            }
        }
    }
}

impl Source for Live {
    fn game(&self) -> &Game {
        self.run.game()
    }

    fn next_turns(&self) -> Turns {
        std::array::from_fn(|seat| match self.seats.get(seat)? {
            Seat::Person(queue) => queue.next(),
            Seat::Computer(_, choice) => *choice,
        })
    }

    fn is_at_end(&self) -> bool {
        self.game().outcome().is_some()
    }

    fn is_turn_based(&self) -> bool {
        self.game().rules().pace == Pace::Turns && matches!(self.seats[..], [Seat::Person(_)])
    }

    fn is_waiting(&self) -> bool {
        self.is_turn_based() && self.steps_asked() == 0
    }

    fn step(&mut self) -> Stepped {
        let turns = self.next_turns();
        let moves = self.game().plan(turns);
        let stepped = self.run.step(turns);
        let is_over = self.is_at_end();
        let snakes = &self.run.game().board().snakes;
        for ((seat, planned), snake) in self.seats.iter_mut().zip(&moves).zip(snakes) {
            match seat {
                // Turns meant for a head that is now the tail would only surprise.
                Seat::Person(queue) if planned.is_some_and(|to| to.landing != snake.head()) => {
                    queue.clear();
                }
                Seat::Person(queue) if is_over => queue.clear(),
                Seat::Person(queue) => queue.pop(),
                Seat::Computer(..) => {}
            }
        }
        self.think();
        stepped
    }

    fn delay(&self) -> f64 {
        let (game, moves) = (self.game(), self.game().plan(self.next_turns()));
        let kills_a_person = game.board().snakes.iter().zip(&moves).any(|(snake, planned)| {
            matches!(self.seats[snake.seat], Seat::Person(_))
                && planned.is_some_and(|planned| planned.crash.is_some())
        });
        if kills_a_person && !self.is_turn_based() { GRACE_MS } else { 0.0 }
    }

    fn effort(&self, stepped: Stepped) -> usize {
        let thinking = self.seats.iter().map(|seat| match seat {
            Seat::Computer(pilot, _) => pilot.effort(),
            Seat::Person(_) => 0,
        });
        self.game().effort(stepped) + thinking.sum::<usize>()
    }
}
