//! A run being played: ready, playing, paused and over.

mod actions;
mod ghost;
mod queue;
mod seats;

pub use actions::PlayAction;

use super::clock::{Clock, FRAME_EFFORT, Speed};
use super::context::Context;
use super::plan::Plan;
use super::render::{ENDING_MS, Moment, Scene};
use super::storage::{Record, Saver, Setting, TIME_TO_WIN};
use super::{Effect, verdict};
use crate::engine::{Cell, Game, Moves, Outcome, Run, Stepped, text};
use ghost::Ghost;
use seats::Seats;

/// How long a fatal step waits for a saving turn.
const GRACE_MS: f64 = 60.0;
/// How long a result shows before the game restarts by itself.
const RESULT_MS: f64 = 2500.0;
/// The autopilot can eat on every frame, and fill the store with one run.
const PILOT_SAVE_MS: f64 = 1000.0;
const PILOT_SAVE_LETTERS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Ready,
    Playing,
    Paused,
    /// Counting down to this time.
    Resuming(f64),
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ending {
    at: f64,
    pub is_shown: bool,
    pub is_new_best: bool,
    /// Whether the next run will be set up unasked.
    pub restarts: bool,
}

pub struct Play {
    pub plan: Box<Plan>,
    pub run: Run,
    pub phase: Phase,
    /// The record under these rules, as last stored.
    pub record: Option<Box<Record>>,
    /// Its best times as this run began.
    pub times_to_beat: [Option<u64>; TIME_TO_WIN + 1],
    /// Whether the autopilot has been switched on or off in this run.
    pub has_changed_hands: bool,
    pub speed: Speed,
    pub take: u32,
    seats: Seats,
    clock: Clock,
    ghost: Option<Box<Ghost>>,
    hint: Vec<Cell>,
    saver: Saver,
    saved_at: f64,
}

impl Play {
    pub fn new(plan: Box<Plan>, cx: &mut Context) -> Box<Self> {
        let seed = plan.seed.unwrap_or_else(|| cx.fresh_seed());
        let run = Run::new(&plan.rules, seed);
        Self::resume(plan, run, Saver::default(), cx)
    }

    pub fn resume(plan: Box<Plan>, run: Run, saver: Saver, cx: &mut Context) -> Box<Self> {
        let mut play = Box::new(Self {
            phase: Phase::Ready,
            record: None,
            times_to_beat: [None; TIME_TO_WIN + 1],
            // A run that is only watched is always saved as parked.
            has_changed_hands: plan.people() == 0 && run.game().steps() > 0 && !saver.is_parked,
            speed: Speed::default(),
            take: 0,
            seats: Seats::default(),
            clock: Clock::default(),
            ghost: None,
            hint: Vec::new(),
            saver,
            saved_at: cx.now,
            plan,
            run,
        });
        play.take_up_run(cx);
        play
    }

    fn take_up_run(&mut self, cx: &mut Context) {
        self.phase = if self.game().steps() == 0 { Phase::Ready } else { Phase::Paused };
        (self.take, self.clock.into_tick) = (cx.serial(), 0.0);
        self.seats.fill(&self.plan, self.run.game());
        self.ghost = self.plan.ghost.clone().map(Ghost::new);
        self.hint.clear();
        self.read_record(cx);
        if let Some(record) = &self.record {
            self.times_to_beat.copy_from_slice(&record.fewest[..=TIME_TO_WIN]);
        }
        self.follow_ghost();
        if self.game().outcome().is_some() {
            self.end(cx);
        } else if self.phase == Phase::Ready && self.plan.people() == 0 {
            self.begin(cx);
        }
    }

    pub fn game(&self) -> &Game {
        self.run.game()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    pub fn has_won(&self) -> bool {
        matches!(self.game().outcome(), Some(Outcome::Won { .. }))
    }

    pub fn is_piloted(&self) -> bool {
        !self.plan.is_versus() && self.plan.drivers[0].is_some()
    }

    fn is_only_watched(&self) -> bool {
        self.plan.people() == 0 && !self.has_changed_hands
    }

    /// Whether this run counts towards a record.
    pub fn counts(&self) -> bool {
        !(self.plan.is_versus() || self.plan.is_trial || self.run.replay().helped)
    }

    pub fn best(&self) -> u64 {
        let stored = self.record.as_ref().map_or(0, |record| record.best.score);
        if self.counts() { stored.max(self.game().score()) } else { stored }
    }

    /// How many points the player is ahead of the ghost.
    pub fn lead(&self) -> Option<i64> {
        Some(self.game().score() as i64 - self.ghost.as_ref()?.game().score() as i64)
    }

    pub fn read_record(&mut self, cx: &Context) {
        self.record = cx.storage.record(&self.plan.rules, self.plan.day);
    }

    pub fn needs_frames(&self, now: f64) -> bool {
        match self.phase {
            Phase::Playing | Phase::Resuming(_) => true,
            Phase::Over(ending) => ending.restarts || now < ending.at + f64::from(ENDING_MS),
            Phase::Ready | Phase::Paused => {
                self.ghost.as_ref().is_some_and(|ghost| ghost.is_behind())
            }
        }
    }

    /// Lets time pass, and says whether anything but the picture has changed.
    pub fn frame(&mut self, cx: &mut Context) -> bool {
        let (phase, steps) = (self.phase, self.game().steps());
        match phase {
            Phase::Playing => self.take_due_steps(cx),
            Phase::Resuming(until) if cx.now >= until => self.begin(cx),
            Phase::Over(ending) if ending.restarts && cx.now >= ending.at + RESULT_MS => {
                self.restart(cx);
                return true;
            }
            Phase::Over(_) => return false,
            _ => {}
        }
        self.follow_ghost();
        phase != Phase::Playing || self.game().steps() != steps
    }

    fn begin(&mut self, cx: &mut Context) {
        if self.game().steps() == 0 {
            self.plan.is_on_time = self.plan.day == Some(cx.today());
        }
        if self.is_piloted() {
            self.run.mark_helped();
        }
        self.phase = Phase::Playing;
        self.clock.start(cx.now);
    }

    fn take_due_steps(&mut self, cx: &mut Context) {
        let snakes = &self.game().board().snakes;
        let only_computers_live =
            snakes.iter().all(|snake| !snake.is_alive() || self.plan.drivers[snake.seat].is_some());
        let hurry = if self.plan.is_versus() && only_computers_live { 3.0 } else { 1.0 };
        self.clock.run(cx.now, self.speed.factor() * hurry);

        let (mut effort, mut ate) = (FRAME_EFFORT, false);
        while self.phase == Phase::Playing && self.clock.progress(self.game().tick()) >= 1.0 {
            let moves = self.game().plan(self.seats.turns());
            let grace = if self.seats.dooms_a_person(&moves, self.game()) { GRACE_MS } else { 0.0 };
            if !self.clock.take(self.game().tick(), grace) {
                break;
            }
            let stepped = self.step(&moves, cx);
            ate |= stepped.ate;
            effort = effort.saturating_sub(self.game().effort(stepped) + self.seats.effort());
            if effort == 0 {
                self.clock.into_tick = 0.0;
            }
        }
        if ate && (!self.is_piloted() || cx.now >= self.saved_at + PILOT_SAVE_MS) {
            self.save(cx, false);
        }
    }

    fn step(&mut self, moves: &Moves, cx: &mut Context) -> Stepped {
        let stepped = self.run.step(self.seats.turns());
        let game = self.run.game();
        self.seats.advance(moves, game);
        if self.hint.first() == Some(&game.board().snakes[0].head()) {
            self.hint.remove(0);
        } else {
            self.hint.clear();
        }
        if !self.speed.is_hurried() || game.outcome().is_some() {
            cx.sound_step(game, stepped);
        }
        if game.outcome().is_some() {
            self.end(cx);
        } else if stepped.ate && !self.plan.is_versus() && !self.is_piloted() {
            cx.vibrate(12);
            cx.announce(text!("Score {0}", "{0} 分").fill(cx.lang(), &[&game.score()]));
        }
        stepped
    }

    fn follow_ghost(&mut self) {
        let game = self.run.game();
        let time = game.elapsed() as f64 + self.clock.into_tick.min(f64::from(game.tick() - 1));
        if let Some(ghost) = &mut self.ghost {
            ghost.follow(time);
        }
    }

    fn end(&mut self, cx: &mut Context) {
        self.read_record(cx);
        let best_before = self.record.as_ref().map_or(0, |record| record.best.score);
        let outcome = self.game().outcome();
        let has_crashed = matches!(outcome, Some(Outcome::Died(_)));
        let is_new_best = self.counts() && self.game().score() > best_before;
        if is_new_best {
            cx.effects.push(Effect::Persist);
        }
        self.phase = Phase::Over(Ending {
            at: cx.now,
            is_shown: true,
            is_new_best,
            restarts: has_crashed && cx.restarts_by_itself(self.plan.rules.preset),
        });
        self.clock.into_tick = 0.0;
        self.file(cx);
        if self.plan.is_versus() {
            if let Some(Outcome::Won { seat }) = outcome {
                self.plan.wins[seat] += 1;
            }
            self.save(cx, false);
        }
        if self.plan.people() > 0 {
            cx.vibrate(90);
        }
        cx.announce(verdict::in_full(self, cx.lang()));
    }

    /// Counts the run towards its record, and forgets it as unfinished.
    fn file(&mut self, cx: &mut Context) {
        if self.counts() && self.game().steps() > 0 {
            cx.storage.file(&self.run, self.plan.day, self.plan.is_on_time);
        }
        cx.storage.clear_run(&mut self.saver);
        self.read_record(cx);
    }

    /// The run that follows this one. Rounds have consecutive seeds, which rotate the seats.
    fn next_run(&self, cx: &mut Context) -> Run {
        let seed = if self.plan.is_versus() {
            self.run.replay().seed.wrapping_add(self.is_over().into())
        } else {
            self.plan.seed.unwrap_or_else(|| cx.fresh_seed())
        };
        Run::new(&self.plan.rules, seed)
    }

    fn restart(&mut self, cx: &mut Context) {
        if !self.is_over() {
            self.file(cx);
        }
        cx.hush();
        self.run = self.next_run(cx);
        if self.plan.champion().is_some() || self.phase == Phase::Ready {
            self.plan.wins.fill(0);
        }
        self.has_changed_hands = false;
        self.take_up_run(cx);
    }

    fn save(&mut self, cx: &mut Context, is_parked: bool) {
        self.saved_at = cx.now;
        let is_mid_match = self.plan.wins != [0; 4] && self.plan.champion().is_none();
        let is_mid_run = self.game().steps() > 0 && !self.is_over();
        let is_too_long = self.is_piloted() && self.run.replay().turns().len() > PILOT_SAVE_LETTERS;
        if self.plan.is_trial || is_too_long || !(is_mid_run || is_mid_match) {
            return;
        }
        let next_round = self.is_over().then(|| self.next_run(cx));
        let run = next_round.as_ref().unwrap_or(&self.run);
        let is_parked = is_parked || self.is_only_watched();
        cx.storage.save_run(&mut self.saver, &self.plan, run, is_parked);
    }

    /// Stops the clock, because the player asked or cannot see the board.
    pub fn pause(&mut self, cx: &mut Context) {
        match &mut self.phase {
            Phase::Playing | Phase::Resuming(_) => self.phase = Phase::Paused,
            Phase::Over(ending) => ending.restarts = false,
            Phase::Ready | Phase::Paused => {}
        }
        self.save(cx, false);
    }

    /// Puts the run away for later, in the player's hands. One that was only watched is dropped.
    pub fn leave(&mut self, cx: &mut Context) {
        if self.is_only_watched() {
            cx.storage.clear_run(&mut self.saver);
        } else {
            if self.is_piloted() {
                self.plan.drivers[0] = None;
            }
            self.save(cx, true);
        }
        cx.storage.refresh();
    }

    pub fn scene<'a>(&'a self, cx: &Context) -> Scene<'a> {
        let game = self.game();
        let next = game.plan(self.seats.turns());
        let moment = Moment { game, next, progress: self.clock.progress(game.tick()) };

        let shows_route = self.is_piloted() && cx.is_on(Setting::Route);
        Scene {
            ghost: self.ghost.as_deref().map(Ghost::moment),
            route: if shows_route { self.seats.route() } else { &self.hint },
            since_end: match self.phase {
                Phase::Over(ending) => (cx.now - ending.at) as f32,
                _ => 0.0,
            },
            ..cx.scene(moment, self.take)
        }
    }
}
