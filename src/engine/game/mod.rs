//! A game in progress, and the one `step` that everything goes through.

mod closing;
pub mod moves;
pub mod sight;
pub mod start;
pub mod state;

use self::closing::Closing;
use crate::engine::item::{Cause, FOOD, Role};
use crate::engine::twists::{Pickup, Twist};
use crate::engine::{Board, Cell, Crash, Dice, Dir, MAX_SNAKES, Meal, Move, Rules, Text, text};

/// A run ends here, so that its replay can always be opened.
pub const MAX_STEPS: u32 = 10_000_000;
/// A run also ends after this many turns, so that its code stays under 8 MB.
const MAX_TURNS: u32 = 7_000_000;

/// The food counts at which a run's time is noted.
pub const MILESTONES: [u32; 3] = [25, 50, 100];

/// What a meal adds to a step's effort, for each snake and twist.
const MEAL_EFFORT: usize = 40;

// What each set of dice is for. A twist's is `TWIST_DICE` plus its id.
const FOOD_DICE: u32 = 0;
const START_DICE: u32 = 1;
const TWIST_DICE: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The level's goal is met, the board is full where there is no goal, or this seat is the last one alive.
    Won {
        seat: usize,
    },
    Died(&'static Cause),
    /// There is no room for more food, and the level's goal has not been met.
    Stuck,
    /// The last rivals died together.
    Draw,
    /// The run is as long as a replay can be.
    Limit,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Won { .. } => "won",
            Self::Died(cause) => cause.name,
            Self::Stuck => "stuck",
            Self::Draw => "draw",
            Self::Limit => "limit",
        }
    }

    /// How the game ended, in words for the player.
    pub fn told(self) -> Text {
        match self {
            Self::Won { .. } => text!("You filled the board!", "填满棋盘，大获全胜！"),
            Self::Died(cause) => cause.told,
            Self::Stuck => text!("No room left to reach the goal", "没有空位了，目标未达成"),
            Self::Draw => text!("A draw", "平局"),
            Self::Limit => text!("The longest run possible", "已达单局步数上限"),
        }
    }
}

/// What was taken off the board on one step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stepped {
    pub ate: bool,
    pub picked_up: Option<Role>,
}

#[derive(Clone)]
pub struct Game {
    pub(super) rules: Rules,
    pub(in crate::engine) board: Board,
    pub(super) twists: Vec<Box<dyn Twist>>,
    food_dice: Dice,
    turns_taken: u32,
    tick: u32,
    splits: [Option<u64>; MILESTONES.len()],
    outcome: Option<Outcome>,
}

impl Game {
    pub fn new(rules: &Rules, seed: u32) -> Self {
        let mut board = start::lay_out(rules, seed, Dice::new(seed, START_DICE));
        let mut twists = Vec::new();
        for (id, spec) in rules.twists.specs() {
            twists.push((spec.begin)(&mut board, rules, Dice::new(seed, TWIST_DICE + id)));
        }
        if rules.players > 1 {
            twists.push(Box::new(Closing::new(&board)));
        }
        let mut game = Self {
            rules: rules.clone(),
            board,
            twists,
            food_dice: Dice::new(seed, FOOD_DICE),
            turns_taken: 0,
            tick: 0,
            splits: [None; MILESTONES.len()],
            outcome: None,
        };
        game.serve_food();
        game.settle();
        game
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn steps(&self) -> u32 {
        self.board.step
    }

    /// The first seat's score.
    pub fn score(&self) -> u64 {
        self.board.snakes[0].score
    }

    /// The length of the current step, in milliseconds.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The sum of the ticks so far, in milliseconds.
    pub fn elapsed(&self) -> u64 {
        self.board.elapsed
    }

    /// The time at which each of the [`MILESTONES`] was reached.
    pub fn splits(&self) -> [Option<u64>; MILESTONES.len()] {
        self.splits
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The seat that won a round among rivals.
    pub fn winner(&self) -> Option<usize> {
        match self.outcome {
            Some(Outcome::Won { seat }) if self.rules.players > 1 => Some(seat),
            _ => None,
        }
    }

    /// Whether a lone player has eaten the level's goal or, where there is none, filled the board.
    pub fn met_goal(&self) -> bool {
        self.rules.players == 1 && matches!(self.outcome, Some(Outcome::Won { .. }))
    }

    /// The stars earned on a level: one to three once its goal is met, and otherwise none.
    pub fn stars(&self) -> usize {
        let completed = self.rules.level.as_ref().filter(|_| self.met_goal());
        completed.map_or(0, |level| level.stars_for(self.steps()))
    }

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

    fn serve_food(&mut self) {
        while self.board.food.len() < self.board.food_wanted() {
            let mut roll = self.food_dice.roll(self.board.served);
            let suits =
                |board: &Board, cell| self.twists.iter().all(|twist| twist.suits_food(board, cell));
            let Some(cell) = self.board.prefer(&mut roll, suits) else { return };
            self.board.serve(cell, &FOOD, 0);
            self.twists.iter_mut().for_each(|twist| twist.served(&mut self.board, cell));
        }
    }

    #[inline(always)]
    fn settle(&mut self) {
        self.tick = self.rules.tick;
        for twist in &mut self.twists {
            twist.settle(&mut self.board);
            self.tick = twist.tick(&self.board, self.tick);
        }
    }

    #[inline(always)]
    fn judge(&self) -> Option<Outcome> {
        let board = &self.board;
        if self.rules.players > 1 {
            let mut living = board.living();
            return match (living.next(), living.next()) {
                (None, _) => Some(Outcome::Draw),
                (Some(last), None) => Some(Outcome::Won { seat: last.seat }),
                _ => None,
            };
        }
        if let Some(crash) = board.snakes.iter().find_map(|snake| snake.crash) {
            Some(Outcome::Died(crash.cause))
        } else if self.rules.goal().map_or(board.food.is_empty(), |goal| board.eaten >= goal) {
            Some(Outcome::Won { seat: 0 })
        } else if board.food.is_empty() {
            Some(Outcome::Stuck)
        } else {
            (board.step >= MAX_STEPS || self.turns_taken >= MAX_TURNS).then_some(Outcome::Limit)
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
