//! A run whose turns come from people and computers as it is played.

use super::Source;
use super::turn_queue::TurnQueue;
use crate::engine::{Cell, Dir, Game, Pace, Run, Stepped, Turns};
use crate::pilot::{Pilot, Skill};

/// How long a fatal step waits for a saving turn.
const GRACE_MS: f64 = 60.0;

/// A person's boost. It takes hold as a step begins, so that no snake changes speed inside a cell.
#[derive(Clone, Copy, Default)]
struct Boost {
    is_held: bool,
    /// Since the step began. The briefest tap still counts.
    was_pressed: bool,
}

enum Seat {
    Person(TurnQueue),
    /// It chooses as a tick begins, so that its head can be drawn on its way.
    Computer(Box<Pilot>, Option<Dir>),
}

pub struct Live {
    pub run: Run,
    seats: Vec<Seat>,
    boosts: Vec<Boost>,
}

impl Live {
    /// Each driver is a computer of that skill, or else a person.
    pub fn new(run: Run, drivers: &[Option<Skill>]) -> Self {
        let boosts = vec![Boost::default(); run.game().rules().players];
        let mut live = Self { run, seats: Vec::new(), boosts };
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
        if !game.board().snakes[seat].is_alive() {
            return false;
        }
        let is_fatal = |turns| crashing(game, turns).any(|crashing| crashing == seat);
        if is_late && is_fatal(turns) {
            turns[seat] = Some(dir);
            if !is_fatal(turns) {
                queue.clear();
            }
        }
        queue.push(dir, &game.board().snakes[seat])
    }

    /// Forgets the turns that a person has made so far.
    pub fn drop_turns(&mut self, seat: usize) {
        if let Seat::Person(queue) = &mut self.seats[seat] {
            queue.clear();
        }
    }

    /// Notes which seats hold boost, and says whether any has only just pressed it.
    pub fn hold_boosts(&mut self, seats: &[usize]) -> bool {
        let mut is_new = false;
        for (seat, boost) in self.boosts.iter_mut().enumerate() {
            let is_pressed = seats.contains(&seat) && !boost.is_held;
            boost.is_held = seats.contains(&seat);
            boost.was_pressed |= is_pressed;
            is_new |= is_pressed;
        }
        is_new
    }

    /// Lets go of every person's boost at once.
    pub fn release_boosts(&mut self) {
        self.boosts.fill(Boost::default());
        self.pass_on_boosts();
    }

    fn pass_on_boosts(&mut self) {
        for (index, (seat, boost)) in self.seats.iter().zip(&mut self.boosts).enumerate() {
            if matches!(seat, Seat::Person(_)) {
                self.run.hold_boost(index, std::mem::take(&mut boost.was_pressed) || boost.is_held);
            }
        }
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
        if self.game().is_mid_step() {
            return;
        }
        for (index, seat) in self.seats.iter_mut().enumerate() {
            if let Seat::Computer(pilot, choice) = seat {
                *choice = pilot.drive(&mut self.run, index);
            }
        }
        self.pass_on_boosts();
    }
}

/// The seats that these turns would crash on the next pulse.
fn crashing(game: &Game, turns: Turns) -> impl Iterator<Item = usize> {
    let moves = game.board().snakes.iter().zip(game.plan(turns)).enumerate();
    moves.filter_map(|(index, (snake, planned))| {
        (planned?.crash.is_some() && game.moves_next(index)).then_some(snake.seat)
    })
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
        let mut moves = self.game().plan(turns);
        for (index, planned) in moves.iter_mut().enumerate() {
            planned.take_if(|_| !self.game().moves_next(index));
        }
        let stepped = self.run.pulse(turns);
        let is_over = self.is_at_end();
        let snakes = &self.run.game().board().snakes;
        for ((seat, planned), snake) in self.seats.iter_mut().zip(&moves).zip(snakes) {
            match seat {
                // Turns meant for a head that is now the tail would only surprise.
                Seat::Person(queue) if planned.is_some_and(|to| to.landing != snake.head()) => {
                    queue.clear();
                }
                Seat::Person(queue) if is_over || !snake.is_alive() => queue.clear(),
                Seat::Person(queue) if planned.is_some() => queue.pop(),
                Seat::Person(_) | Seat::Computer(..) => {}
            }
        }
        self.think();
        stepped
    }

    fn delay(&self) -> f64 {
        let is_a_person = |seat: usize| matches!(self.seats[seat], Seat::Person(_));
        let kills_a_person = crashing(self.game(), self.next_turns()).any(is_a_person);
        if kills_a_person && !self.is_turn_based() { GRACE_MS } else { 0.0 }
    }

    fn effort(&self, stepped: Stepped) -> usize {
        let thinking = self.seats.iter().map(|seat| match seat {
            Seat::Computer(pilot, _) if !self.game().is_mid_step() => pilot.effort(),
            Seat::Computer(..) | Seat::Person(_) => 0,
        });
        self.game().effort(stepped) + thinking.sum::<usize>()
    }
}
