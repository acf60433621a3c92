//! Moves a game on in fixed ticks as frames go by, and gives the scene to draw between them.
//!
//! A run that is played, a replay and a demonstration all go through this one loop.

mod demo;
mod laps;
mod live;
mod recorded;
mod speed;
mod turn_queue;

pub use demo::Demo;
pub use laps::Laps;
pub use live::Live;
pub use recorded::Recorded;
pub use speed::Speed;

use super::render::{ENDING_MS, Moment, Scene, should_turn};
use super::setup::is_arena;
use super::shell::Context;
use crate::engine::{Game, Stepped, Turns};

/// After a stall, the game carries on from where the player last saw it.
const LONGEST_FRAME_MS: f64 = 250.0;

/// The work that one frame may do, in plain steps: a few milliseconds, so that a phone keeps up.
pub const FRAME_EFFORT: usize = 30_000;
/// The work that a frame may do while the player waits for it: to seek, to load or to solve.
pub const WAITING_EFFORT: usize = 8 * FRAME_EFFORT;

/// A game, and where its turns come from.
pub trait Source {
    fn game(&self) -> &Game;

    /// The turns that the next step would take as things stand.
    fn next_turns(&self) -> Turns;

    fn is_at_end(&self) -> bool;

    /// Takes a step or, with boost on, one of its two pulses.
    fn step(&mut self) -> Stepped;

    /// Whether a person asks for each step, so that the clock alone takes none.
    fn is_turn_based(&self) -> bool {
        false
    }

    /// Whether the next step has yet to be asked for.
    fn is_waiting(&self) -> bool {
        false
    }

    /// How many milliseconds the next step waits after it is due.
    fn delay(&self) -> f64 {
        0.0
    }

    /// Roughly what the last step cost, in plain steps.
    fn effort(&self, stepped: Stepped) -> usize {
        self.game().effort(stepped)
    }

    fn moment(&self, progress: f32) -> Moment<'_> {
        let (game, progress) = (self.game(), if self.is_at_end() { 0.0 } else { progress });
        Moment { game, next: game.plan(self.next_turns()), progress }
    }
}

pub struct GameLoop<S> {
    pub source: S,
    pub scene_id: u32,
    /// Game time since the last step, in milliseconds.
    into_tick: f64,
    last_frame: f64,
    /// What this frame may still spend.
    effort: usize,
    last_step_at: f64,
    /// Whether a step has been taken that the view has yet to show.
    is_view_late: bool,
}

impl<S: Source> GameLoop<S> {
    pub fn new(source: S, cx: &mut Context) -> Self {
        let (scene_id, now) = (cx.serial(), cx.now);
        Self {
            source,
            scene_id,
            into_tick: 0.0,
            last_frame: now,
            effort: 0,
            last_step_at: now,
            is_view_late: false,
        }
    }

    /// Starts afresh after the source has jumped to another step.
    pub fn cut(&mut self, cx: &mut Context) {
        self.scene_id = cx.serial();
        self.last_step_at = cx.now;
        self.restart_tick();
        self.resume(cx.now);
    }

    /// Runs on from `now`, whatever time has passed since the last frame.
    pub fn resume(&mut self, now: f64) {
        self.last_frame = now;
    }

    pub fn restart_tick(&mut self) {
        self.into_tick = 0.0;
    }

    /// Lets a frame's time pass. [`Self::step`] then takes the steps that have come due.
    pub fn begin_frame(&mut self, now: f64, speed: f64) {
        if !self.source.is_waiting() {
            self.into_tick += (now - self.last_frame).clamp(0.0, LONGEST_FRAME_MS) * speed;
        }
        self.last_frame = now;
        self.effort = FRAME_EFFORT;
    }

    /// Takes a step if one is due. A frame that runs out of effort drops the time that it owes.
    pub fn step(&mut self) -> Option<Stepped> {
        let tick = f64::from(self.source.game().pulse_ms());
        if self.source.is_at_end() || !self.is_due() || self.into_tick < tick + self.source.delay()
        {
            return None;
        }
        let stepped = self.source.step();
        self.effort = self.effort.saturating_sub(self.source.effort(stepped));
        let stops = self.effort == 0 || self.source.is_at_end() || self.source.is_waiting();
        self.into_tick = if stops { 0.0 } else { self.into_tick - tick };
        self.last_step_at = self.last_frame;
        Some(stepped)
    }

    /// Takes the rest of a step that is half done, unless that would crash a person.
    pub fn finish_step(&mut self) -> Option<Stepped> {
        let game = self.source.game();
        if !game.is_mid_step() {
            return None;
        }
        self.into_tick = f64::from(game.pulse_ms());
        self.step()
    }

    /// Whether the view should be written on this frame. An arena's step is work enough for one
    /// frame on a slow phone, so its view follows on the next.
    pub fn is_view_due(&mut self, has_stepped: bool) -> bool {
        let waits = is_arena(self.source.game().rules()) && !self.source.is_at_end();
        std::mem::replace(&mut self.is_view_late, has_stepped && waits) || (has_stepped && !waits)
    }

    pub fn is_due(&self) -> bool {
        self.progress() >= 1.0
    }

    pub fn effort_left(&self) -> usize {
        self.effort
    }

    fn progress(&self) -> f32 {
        (self.into_tick / f64::from(self.source.game().pulse_ms())).min(1.0) as f32
    }

    /// The run's time in milliseconds. It stops just short of a step that is late.
    pub fn time(&self) -> f64 {
        let game = self.source.game();
        game.elapsed() as f64 + self.into_tick.min(f64::from(game.pulse_ms() - 1))
    }

    /// Milliseconds since the end, or 0 before it.
    pub fn since_end(&self, now: f64) -> f64 {
        if self.source.is_at_end() { now - self.last_step_at } else { 0.0 }
    }

    /// Whether no step is on its way, and what the last one did has played out.
    pub fn is_still(&self, now: f64) -> bool {
        (self.source.is_at_end() || self.source.is_waiting()) && self.since_step(now) == ENDING_MS
    }

    /// It stops at the time that a step takes to play out.
    fn since_step(&self, now: f64) -> f32 {
        ((now - self.last_step_at) as f32).min(ENDING_MS)
    }

    /// Starts afresh after a step has been taken back. The one before it is not shown again.
    pub fn cut_back(&mut self, cx: &mut Context) {
        self.cut(cx);
        self.last_step_at -= f64::from(ENDING_MS);
    }

    /// The scene for a screen's own board, which is turned by a quarter if it fits better so.
    pub fn main_scene(&self, cx: &Context) -> Scene<'_> {
        let rules = self.source.game().rules();
        // A level is a picture, and has a right way up.
        let is_turned =
            rules.level.is_none() && !is_arena(rules) && should_turn(cx.room, rules.grid);
        Scene { is_turned, ..self.scene(cx) }
    }

    /// The game as it is now, with nothing else on its board.
    pub fn scene(&self, cx: &Context) -> Scene<'_> {
        Scene {
            moment: self.source.moment(self.progress()),
            ghost: None,
            route: &[],
            since_end: self.since_end(cx.now) as f32,
            since_step: self.source.is_turn_based().then(|| self.since_step(cx.now)),
            look: cx.look_under(self.source.game().rules()),
            reduced_motion: cx.device.prefers_stillness,
            is_turned: false,
            follows: is_arena(self.source.game().rules()).then_some(0),
            lang: cx.lang(),
            scene_id: self.scene_id,
        }
    }
}
