//! How a run begins, moves, ends and gives way to the next.

use super::{Play, arena, result};
use crate::app::game_loop::Speed;
use crate::app::screen::Screen;
use crate::app::setup::Setup;
use crate::app::shell::{Context, Cue, Effect};
use crate::app::storage::Saver;
use crate::app::ui::rewards::Catwalk;
use crate::engine::{Match, Outcome, Run, Stepped, text};

/// How long a result shows before the game restarts by itself.
const RESULT_MS: f64 = 2500.0;
/// How much faster a round runs once only computers are left in it.
const HURRY: f64 = 3.0;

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
    pub is_shown: bool,
    pub is_new_best: bool,
    /// Whether there is something to celebrate.
    pub is_triumph: bool,
    /// Whether the next run will be set up unasked.
    pub restarts: bool,
}

impl Play {
    /// Lets time pass, and says whether anything but the picture has changed.
    pub fn advance(&mut self, cx: &mut Context) -> bool {
        let (phase, steps) = (self.phase, self.game().steps());
        let since_end = self.player.since_end(cx.now);
        match phase {
            Phase::Ready if self.briefing.frame(cx) => return true,
            Phase::Playing => self.take_due_steps(cx),
            Phase::Resuming(until) => self.go_on_counting(until, cx),
            Phase::Over(ending) if ending.restarts && since_end >= RESULT_MS => self.restart(cx),
            Phase::Ready | Phase::Paused | Phase::Over(_) => {}
        }
        let knows_ghosts_score = self.follow_ghost();
        if knows_ghosts_score && self.is_over() {
            cx.announce(result::spoken(self, cx));
        }
        let counts_down = matches!(phase, Phase::Resuming(_));
        let has_news = self.search_for_hint(cx) || knows_ghosts_score;
        let shows_step = self.player.is_view_due(self.game().steps() != steps);
        has_news || counts_down || shows_step || self.phase != phase
    }

    /// Leaves the ready board.
    pub fn start(&mut self, cx: &mut Context) {
        if self.setup.is_versus() { self.count_down(cx) } else { self.begin(cx) }
    }

    /// Stops between two steps, which is where a saved run comes back, and with no boost held.
    pub fn come_to_rest(&mut self, cx: &mut Context) {
        if self.phase == Phase::Playing
            && let Some(stepped) = self.player.finish_step()
        {
            self.after_step(stepped, cx);
        }
        self.player.source.release_boosts();
    }

    pub fn begin(&mut self, cx: &mut Context) {
        self.count_day(cx);
        self.was_paused |= self.game().steps() > 0;
        self.saver.was_paused = self.was_paused;
        if self.is_piloted() {
            self.player.source.run.mark_helped();
        }
        self.phase = Phase::Playing;
        self.player.resume(cx.now);
    }

    fn take_due_steps(&mut self, cx: &mut Context) {
        let only_computers_live =
            self.game().board().living().all(|snake| self.setup.drivers[snake.seat].is_some());
        let is_a_round = self.setup.rules.players > 1 && self.setup.rules.match_kind == Match::Last;
        let hurry = if is_a_round && only_computers_live { HURRY } else { 1.0 };
        self.hold_boosts(cx);
        self.player.begin_frame(cx.now, self.speed.factor() * hurry * self.eagerness());
        let mut ate = false;
        while let Some(stepped) = self.player.step() {
            self.after_step(stepped, cx);
            ate |= stepped.ate;
        }
        if self.player.source.is_stalled() {
            self.pause(cx);
            cx.tell(text!(
                "The autopilot cannot find a way on from here.",
                "自动驾驶找不到前进的办法了。"
            ));
        } else if ate {
            self.save_after_meal(cx);
        }
    }

    fn after_step(&mut self, stepped: Stepped, cx: &mut Context) {
        let game = self.player.source.run.game();
        self.hint.follow(game.board().snakes[0].head());
        if (!self.speed.is_hurried() || game.outcome().is_some()) && !self.loops(cx) {
            cx.sound_step(game, stepped, self.setup.is_arena().then_some(0));
        }
        if game.outcome().is_some() {
            self.end(cx);
        } else if self.setup.is_arena() {
            self.after_arena_step(cx);
        } else if self.is_turn_based() {
            self.say_step(stepped, cx);
        } else if stepped.ate && !self.setup.is_versus() && !self.is_piloted() {
            cx.vibrate(12);
            cx.announce(text!("Score {0}", "{0} 分").fill(cx.lang(), &[&game.score()]));
        }
    }

    pub fn end(&mut self, cx: &mut Context) {
        self.refresh(cx);
        let going_on = self.can_undo().then(|| {
            self.save(cx);
            self.saver.for_going_on()
        });
        let outcome = self.game().outcome();
        let is_highest = self.counts() && self.score() > self.stored_best();
        if is_highest {
            cx.effects.push(Effect::Persist);
        }
        // A first score has beaten nothing.
        let is_new_best =
            (is_highest && self.stored_best() > 0) || (self.is_speedrun() && self.has_best_time());
        let is_triumph = match self.standing(cx) {
            Some(standing) => standing.is_gt(),
            None if self.race.is_some() || self.challenge(cx).is_some() => false,
            None if self.setup.is_arena() => is_new_best || arena::result::is_first(self.game()),
            None => is_new_best,
        };
        let has_crashed = matches!(outcome, Some(Outcome::Died(_)));
        let loops = self.loops(cx);
        let restarts = loops || (has_crashed && self.restarts_by_itself(cx));
        let ending = Ending { is_shown: !loops, is_new_best, is_triumph, restarts };
        self.phase = Phase::Over(ending);
        self.file(cx);
        // The end of a chapter is the greatest news, and shows only once the run is filed.
        self.earned.sort_by_key(|achievement| achievement.chapter().is_none());
        if is_triumph || self.is_level_triumph(cx) {
            self.phase = Phase::Over(Ending { is_triumph: true, ..ending });
            cx.sound(Cue::Fanfare);
        }
        self.saver = going_on.unwrap_or_default();
        self.catwalk = (!self.earned.is_empty()).then(|| Catwalk::new(cx));
        if let Some(seat) = self.game().winner().filter(|_| self.setup.is_versus()) {
            self.setup.wins[seat] += 1;
        }
        self.save(cx);
        if self.setup.people() > 0 {
            cx.vibrate(90);
        }
        if !loops {
            cx.announce(result::spoken(self, cx));
        }
    }

    /// A crash that can be undone waits for the player.
    pub fn restarts_by_itself(&self, cx: &Context) -> bool {
        !self.is_turn_based() && cx.restarts_by_itself(self.setup.rules.preset)
    }

    /// The run that follows this one. Rounds have consecutive seeds, which rotate the seats.
    pub fn next_run(&self, cx: &mut Context) -> Run {
        let seed = if self.setup.is_versus() {
            self.run().replay().seed.wrapping_add(self.is_over().into())
        } else {
            self.setup.seed.unwrap_or_else(|| cx.fresh_seed())
        };
        Run::new(&self.setup.rules, seed)
    }

    pub fn restart(&mut self, cx: &mut Context) {
        if self.has_crash_to_undo() {
            self.park(cx);
        }
        if self.is_over() {
            self.earned.clear();
        } else {
            self.file(cx);
        }
        cx.hush();
        let mut setup = self.setup.clone();
        if setup.champion().is_some() || self.phase == Phase::Ready {
            setup.wins.fill(0);
        }
        if self.has_changed_hands {
            // The autopilot had only borrowed the last run.
            (setup.drivers[0], self.speed) = (None, Speed::default());
        }
        // A match is saved as one, from round to round.
        let saver =
            if setup.is_versus() { std::mem::take(&mut self.saver) } else { Saver::default() };
        let run = self.next_run(cx);
        let Self { speed, was_todays, .. } = *self;
        let earned = std::mem::take(&mut self.earned);
        *self = Self { speed, was_todays, earned, ..Self::resume(setup, run, saver, cx) };
        self.follow_today(cx);
    }

    /// After midnight, a board that waits with yesterday's game gets today's. Says whether it did.
    pub fn follow_today(&mut self, cx: &mut Context) -> bool {
        let is_outdated =
            self.was_todays && self.phase == Phase::Ready && self.setup.day != Some(cx.today());
        if is_outdated {
            *self = Self::new(Setup::daily(cx.today()), cx);
        }
        is_outdated
    }
}
