//! One step of a game: the snakes move and eat, food is served, and the twists have their turn.

use super::MILESTONES;
use crate::engine::item::{Role, SCRAP};
use crate::engine::sound::Sound;
use crate::engine::twists::Pickup;
use crate::engine::{Cell, Crash, Dir, Game, MAX_SNAKES, Meal, Move, Pace, Snake};

/// What a meal adds to a step's effort, and again for each twist.
const MEAL_EFFORT: usize = 40;

/// What happened on one step that a player should hear.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stepped {
    pub ate: bool,
    pub picked_up: Option<Role>,
    /// A twist's own sound.
    pub sound: Option<&'static Sound>,
}

impl Stepped {
    /// What happened on two pulses together.
    pub(crate) fn and(self, later: Self) -> Self {
        Self {
            ate: self.ate || later.ate,
            picked_up: later.picked_up.or(self.picked_up),
            sound: later.sound.or(self.sound),
        }
    }
}

impl Game {
    /// Takes one step of a game for one player.
    #[inline]
    pub fn go(&mut self, turn: Option<Dir>) -> Stepped {
        self.step([turn])
    }

    /// Takes one step, or what is left of one, unless the game is over. `turns` are in seat order.
    #[inline]
    pub fn step(&mut self, turns: impl AsRef<[Option<Dir>]>) -> Stepped {
        let turns = turns.as_ref();
        if self.is_before_halfway() {
            return self.first_pulse(turns).and(self.last_pulse(turns));
        }
        self.last_pulse(turns)
    }

    /// Takes one pulse, unless the game is over. Without `boost=on`, that is a whole step.
    pub fn pulse(&mut self, turns: impl AsRef<[Option<Dir>]>) -> Stepped {
        let turns = turns.as_ref();
        if self.is_before_halfway() { self.first_pulse(turns) } else { self.last_pulse(turns) }
    }

    /// The snakes that boost take their extra cell.
    fn first_pulse(&mut self, turns: &[Option<Dir>]) -> Stepped {
        if self.outcome.is_some() {
            return Stepped::default();
        }
        let moves = &mut [None; MAX_SNAKES][..self.board.snakes.len()];
        self.plan_into(turns, moves, Snake::is_boosting);
        let mut stepped = self.make(moves);
        self.twists.iter_mut().for_each(|twist| twist.halfway(&mut self.board));
        self.is_mid_step = true;
        stepped.sound = self.board.sound.take();
        stepped
    }

    fn last_pulse(&mut self, turns: &[Option<Dir>]) -> Stepped {
        // With the count known to be one, the compiler drops the loops over the snakes.
        match self.board.snakes.len() {
            1 => self.finish_step(turns, &mut [None]),
            count => self.finish_step(turns, &mut [None; MAX_SNAKES][..count]),
        }
    }

    /// `moves` has an empty entry for each snake.
    #[inline(always)]
    fn finish_step(&mut self, turns: &[Option<Dir>], moves: &mut [Option<Move>]) -> Stepped {
        if self.outcome.is_some() {
            return Stepped::default();
        }
        if let [Some(turn), ..] = *turns {
            self.turns_taken += u32::from(self.board.snakes[0].would_turn(turn));
        }
        self.plan_into(turns, moves, |snake| self.takes_last_pulse(snake));
        self.board.step += 1;
        let mut stepped = self.make(moves);
        if self.rules.has_scraps() {
            self.is_mid_step = false;
            self.shed();
            self.bring_back();
            self.settle();
            self.clear_away();
        } else {
            self.settle();
        }
        self.outcome = self.judge();
        stepped.sound = self.board.sound.take();
        stepped
    }

    /// Lets a pulse's time pass, and makes its moves.
    #[inline(always)]
    fn make(&mut self, moves: &mut [Option<Move>]) -> Stepped {
        let mut stepped = Stepped::default();
        self.board.extra_cost = 0;
        self.board.elapsed += u64::from(self.pulse_ms());
        if moves.iter().flatten().any(|planned| planned.crash.is_some()) {
            self.stop_crashed(moves);
        }
        self.advance(moves);
        if moves.iter().flatten().any(|planned| planned.eats || planned.picks_up) {
            self.collect(moves, &mut stepped);
        }
        if stepped.ate || self.board.food.is_empty() {
            self.serve_food();
        }
        stepped
    }

    /// A snake that crashes does not move, and nor does its twin.
    #[cold]
    fn stop_crashed(&mut self, moves: &mut [Option<Move>]) {
        // All are judged first, so that two snakes can kill each other.
        let crashes: Vec<_> = (0..moves.len()).map(|index| self.crash(index, moves)).collect();
        let mut crashed_seats = 0_u32;
        for (index, crash) in crashes.into_iter().enumerate() {
            let Some(crash) = crash else { continue };
            let snake = &mut self.board.snakes[index];
            snake.heading = crash.toward.unwrap_or(snake.heading);
            snake.crash = Some(crash);
            crashed_seats |= 1 << snake.seat;
            if let Some(by) = crash.by {
                self.note_kill(by, index);
            }
        }
        for (snake, planned) in self.board.snakes.iter().zip(moves) {
            planned.take_if(|_| crashed_seats >> snake.seat & 1 == 1);
        }
    }

    fn crash(&self, index: usize, moves: &[Option<Move>]) -> Option<Crash> {
        let planned = moves[index]?;
        let (cause, time) = (planned.crash?, self.board.elapsed);
        Some(Crash { cause, toward: Some(planned.dir), time, by: self.killer(index, moves) })
    }

    #[inline(always)]
    fn advance(&mut self, moves: &[Option<Move>]) {
        for (index, planned) in moves.iter().enumerate() {
            if planned.as_ref().is_some_and(|planned| planned.eats) {
                self.board.team(index).for_each(|snake| snake.growth += 1);
            }
        }
        for (index, planned) in moves.iter().enumerate() {
            if let Some(planned) = planned {
                self.board.snakes[index].advance(planned.landing, planned.dir);
            }
        }
        self.twists.iter_mut().for_each(|twist| twist.moved(&mut self.board, moves));
    }

    /// Takes what the heads ran into off the board.
    fn collect(&mut self, moves: &[Option<Move>], stepped: &mut Stepped) {
        for (snake, planned) in moves.iter().enumerate() {
            let Some(planned) = planned else { continue };
            let (cell, score) = (planned.entered, self.board.snakes[snake].score);
            let role = if planned.eats {
                self.eat(snake, cell);
                stepped.ate = true;
                Role::Food
            } else if planned.picks_up
                && let Some(piece) = self.board.piece(cell)
            {
                self.board.clear(cell);
                let pickup = Pickup { snake, cell, piece };
                self.twists.iter_mut().for_each(|twist| twist.picked_up(&mut self.board, pickup));
                stepped.picked_up = Some(piece.item.role);
                piece.item.role
            } else {
                continue;
            };
            let (step, time) = (self.board.step, self.board.elapsed);
            let eater = &mut self.board.snakes[snake];
            eater.remember(Meal {
                step,
                time,
                cell,
                role,
                dir: planned.dir,
                points: eater.score - score,
            });
        }
    }

    fn eat(&mut self, snake: usize, cell: Cell) {
        let is_scrap = self.board.item(cell) == Some(&SCRAP);
        self.board.empty(cell);
        self.board.team(snake).for_each(|snake| snake.score += u64::from(self.rules.points));
        // A snake could shed and eat the same scrap for ever, so it counts towards nothing.
        if is_scrap {
            return;
        }
        self.board.eaten += 1;
        self.board.fed_on = Some(self.board.step);
        if let Some(split) = MILESTONES.iter().position(|&foods| foods == self.board.eaten) {
            self.splits[split] = Some(self.board.elapsed);
        }
        self.twists.iter_mut().for_each(|twist| twist.ate(&mut self.board, snake));
    }

    #[inline(always)]
    pub(super) fn settle(&mut self) {
        self.tick = self.rules.tick;
        for twist in &mut self.twists {
            twist.settle(&mut self.board);
            if self.rules.pace == Pace::Live {
                self.tick = twist.tick(&self.board, self.tick);
            }
        }
    }

    /// Roughly what the last step cost, as a number of plain steps. The page uses it to limit the
    /// work in a frame, since under some twists one meal means going over the whole board.
    pub fn effort(&self, stepped: Stepped) -> usize {
        let board = &self.board;
        let (snakes, twists) = (board.snakes.len(), self.twists.len());
        let meal = if stepped.ate { (MEAL_EFFORT + board.food.len()) * (1 + twists) } else { 0 };
        // Each head is checked against each snake.
        1 + snakes * snakes.div_ceil(2) + twists + meal + board.extra_cost
    }
}
