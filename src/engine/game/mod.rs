//! A game in progress. `step` has the one step that everything goes through.

pub mod aim;
mod boost;
mod closing;
mod comeback;
pub mod exit;
pub mod food;
pub mod hindrance;
pub mod moves;
pub mod outcome;
pub mod plots;
pub mod position;
pub mod ranking;
pub mod rehearsal;
pub mod sight;
mod stars;
pub mod start;
pub mod state;
pub mod step;
mod still;

use self::closing::Closing;
use crate::engine::twists::{Twist, TwistSet};
use crate::engine::{Aim, Board, Cell, Dice, Kill, Outcome, Rules};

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
    /// What follows from the rules, kept so that no step need go over a level's cells.
    twists_at_work: TwistSet,
    aim: Aim,
    serves_food: bool,
    /// How many of the first foods a level placed.
    placed_food: u32,
    is_exit_open: bool,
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
        let twists_at_work = rules.twists_at_work();
        for (id, spec) in twists_at_work.specs() {
            let (level, dice) = (rules.level.as_deref(), Dice::new(seed, TWIST_DICE + id));
            let placed =
                level.and_then(|level| level.place(&mut board, spec, rules.twists.has(id)));
            twists.push(placed.unwrap_or_else(|| (spec.begin)(&mut board, rules, dice)));
        }
        if rules.has_closing_walls() {
            twists.push(Box::new(Closing::new(&board)));
        }
        let mut game = Self {
            rules: rules.clone(),
            board,
            twists,
            twists_at_work,
            aim: rules.aim(),
            serves_food: rules.level.as_ref().is_none_or(|level| level.serves_food()),
            placed_food: 0,
            is_exit_open: false,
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
        game.place_food();
        game.serve_food();
        game.settle();
        game.shield_starts();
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
