//! One step of a game: the snakes move and eat, food is served, and the twists have their turn.

use super::MILESTONES;
use crate::engine::item::Role;
use crate::engine::sound::Sound;
use crate::engine::twists::Pickup;
use crate::engine::{Cell, Crash, Dir, Game, MAX_SNAKES, Meal, Move};

/// What a meal adds to a step's effort, for each snake and twist.
const MEAL_EFFORT: usize = 40;

/// What happened on one step that a player should hear.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stepped {
    pub ate: bool,
    pub picked_up: Option<Role>,
    /// A twist's own sound.
    pub sound: Option<&'static Sound>,
}

impl Game {
    /// Takes one step of a game for one player.
    #[inline]
    pub fn go(&mut self, turn: Option<Dir>) -> Stepped {
        self.step([turn])
    }

    /// Takes one step, unless the game is over. `turns` are in seat order.
    #[inline]
    pub fn step(&mut self, turns: impl AsRef<[Option<Dir>]>) -> Stepped {
        self.step_all(turns.as_ref())
    }

    fn step_all(&mut self, turns: &[Option<Dir>]) -> Stepped {
        // With the count known to be one, the compiler drops the loops over the snakes.
        match self.board.snakes.len() {
            1 => self.step_with(turns, &mut [None]),
            count => self.step_with(turns, &mut [None; MAX_SNAKES][..count]),
        }
    }

    /// `moves` has an empty entry for each snake.
    #[inline(always)]
    fn step_with(&mut self, turns: &[Option<Dir>], moves: &mut [Option<Move>]) -> Stepped {
        let mut stepped = Stepped::default();
        if self.outcome.is_some() {
            return stepped;
        }
        if let [Some(turn), ..] = *turns {
            self.turns_taken += u32::from(self.board.snakes[0].would_turn(turn));
        }
        self.plan_into(turns, moves);
        self.board.step += 1;
        self.board.extra_cost = 0;
        self.board.elapsed += u64::from(self.tick);
        self.stop_crashed(moves);
        self.advance(moves);
        if moves.iter().flatten().any(|planned| planned.eats || planned.picks_up) {
            self.collect(moves, &mut stepped);
        }
        if stepped.ate || self.board.food.is_empty() {
            self.serve_food();
        }
        self.settle();
        self.outcome = self.judge();
        stepped.sound = self.board.sound.take();
        stepped
    }

    /// A snake that crashes does not move, and nor does its twin.
    #[inline(always)]
    fn stop_crashed(&mut self, moves: &mut [Option<Move>]) {
        let snakes = &mut self.board.snakes;
        let mut crashed_seats = 0_u32;
        for (snake, planned) in snakes.iter_mut().zip(&*moves) {
            if let Some(planned) = planned
                && let Some(cause) = planned.crash
            {
                snake.heading = planned.dir;
                snake.crash =
                    Some(Crash { cause, toward: Some(planned.dir), time: self.board.elapsed });
                crashed_seats |= 1 << snake.seat;
            }
        }
        if crashed_seats != 0 {
            for (snake, planned) in snakes.iter().zip(moves) {
                planned.take_if(|_| crashed_seats >> snake.seat & 1 == 1);
            }
        }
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
        self.board.empty(cell);
        self.board.eaten += 1;
        self.board.fed_on = Some(self.board.step);
        self.board.team(snake).for_each(|snake| snake.score += u64::from(self.rules.points));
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
            self.tick = twist.tick(&self.board, self.tick);
        }
    }

    /// Roughly what the last step cost, as a number of plain steps. The page uses it to limit the
    /// work in a frame, since under some twists one meal means going over the whole board.
    pub fn effort(&self, stepped: Stepped) -> usize {
        let board = &self.board;
        let rules_at_work = board.snakes.len() + self.twists.len();
        let meal = if stepped.ate { (MEAL_EFFORT + board.food.len()) * rules_at_work } else { 0 };
        1 + rules_at_work + meal + board.extra_cost
    }
}
