//! A game in progress. `step` has the one step that everything goes through.

mod boost;
mod closing;
mod comeback;
pub mod food;
pub mod moves;
pub mod outcome;
pub mod plots;
pub mod ranking;
pub mod rehearsal;
pub mod sight;
pub mod start;
pub mod state;
pub mod step;
mod still;

use self::closing::Closing;
use crate::engine::twists::Twist;
use crate::engine::{Board, Cell, Dice, Kill, Outcome, Rules};

/// The food counts at which a run's time is noted.
pub const MILESTONES: [u32; 3] = [25, 50, 100];

// What each set of dice is for. A twist's is `TWIST_DICE` plus its id.
const FOOD_DICE: u32 = 0;
const START_DICE: u32 = 1;
const SERVING_DICE: u32 = 2;
const COMEBACK_DICE: u32 = 3;
const TWIST_DICE: u32 = 16;

#[derive(Clone)]
pub struct Game {
    pub(super) rules: Rules,
    pub(in crate::engine) board: Board,
    pub(super) twists: Vec<Box<dyn Twist>>,
    food_dice: Dice,
    serving_dice: Dice,
    comeback_dice: Dice,
    /// Where the numbered foods after the present one lie, in order.
    waiting: Vec<Cell>,
    /// The latest kills, oldest first.
    kills: Vec<Kill>,
    /// Whether the first of a step's two pulses has been taken.
    is_mid_step: bool,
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
        if rules.has_closing_walls() {
            twists.push(Box::new(Closing::new(&board)));
        }
        let mut game = Self {
            rules: rules.clone(),
            board,
            twists,
            food_dice: Dice::new(seed, FOOD_DICE),
            serving_dice: Dice::new(seed, SERVING_DICE),
            comeback_dice: Dice::new(seed, COMEBACK_DICE),
            waiting: Vec::new(),
            kills: Vec::new(),
            is_mid_step: false,
            turns_taken: 0,
            tick: 0,
            splits: [None; MILESTONES.len()],
            outcome: None,
        };
        game.serve_food();
        game.settle();
        // Setting up is silent.
        game.board.sound = None;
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
}
