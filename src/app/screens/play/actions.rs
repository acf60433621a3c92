//! What the player can do to a run.

use std::rc::Rc;

use super::{Phase, Play, ready, turns};
use crate::app::achievements::Reward;
use crate::app::controls::Hands;
use crate::app::game_loop::{Source, Speed};
use crate::app::screen::{ActionResult, Screen};
use crate::app::setup::journey::LevelId;
use crate::app::setup::{Arena, Setup};
use crate::app::shell::{Context, Cue, EditorStart, Next, Route, Shareable};
use crate::app::storage::{Id, Setting};
use crate::engine::{Dir, Level};
use crate::pilot::Skill;

pub enum Action {
    Steer(Hands, Dir),
    /// With a swipe or the on-screen pad.
    SteerByTouch(Hands, Dir),
    /// Start, pause or resume.
    Toggle,
    Restart,
    Undo,
    ChooseArena(Arena),
    /// Close the result, or bring it back.
    ToggleResult,
    StopRestarting,
    /// Hand over to the autopilot, or take over from it.
    TogglePilot,
    Hint,
    Speed(i8),
    Watch,
    Share,
    Race(Id),
    PlayLevel(LevelId),
    ShowLevels,
    EditLevel,
    Wear(Reward),
}

impl Play {
    pub fn act(&mut self, action: Action, cx: &mut Context) -> ActionResult {
        if self.follow_today(cx) {
            return Ok(Next::Stay);
        }
        let open = |route| Ok(Next::Open(route));
        match action {
            Action::SteerByTouch(hands, dir) if self.would_start_backwards(hands, dir, cx) => {
                self.briefing.was_steered_backwards = true;
                cx.announce(ready::ANOTHER_WAY.get(cx.lang()).to_owned());
            }
            Action::Steer(hands, dir) | Action::SteerByTouch(hands, dir) => {
                self.steer(hands, dir, cx)
            }
            Action::Toggle => self.toggle(cx),
            Action::Restart if self.is_between_rounds() => {
                return open(Route::NewMatch(self.setup.clone().into()));
            }
            Action::Restart => self.restart(cx),
            Action::Undo => self.undo(cx),
            Action::ChooseArena(arena) => {
                cx.choose_arena(arena);
                return open(Route::play(arena.setup()));
            }
            Action::ToggleResult => {
                if let Phase::Over(ending) = &mut self.phase {
                    (ending.is_shown, ending.restarts) = (!ending.is_shown, false);
                }
            }
            Action::StopRestarting => {
                cx.set(Setting::AutoRestart, Context::auto_restart(self.setup.rules.preset, false));
                self.pause(cx);
            }
            Action::TogglePilot => {
                self.set_driver((!self.is_piloted()).then_some(Skill::Best));
                if self.phase != Phase::Playing {
                    self.toggle(cx);
                }
            }
            Action::Wear(reward) => {
                cx.wear(reward);
                self.pause(cx);
            }
            Action::Hint => self.give_hint(cx),
            Action::Speed(by) => self.speed = self.speed.changed(by),
            Action::Watch => return open(Route::Replay(Rc::new(self.run().replay().clone()))),
            Action::Share => {
                let day = self.setup.day.filter(|_| self.is_over() && self.counts());
                let result = day.map(|day| (day, self.game().score()));
                let replay = Rc::new(self.run().replay().clone());
                return open(Route::Share(Shareable::Run(replay, result)));
            }
            Action::Race(id) => {
                return open(Route::play(Setup::race(cx.storage.replay(id)?.into(), cx.today())));
            }
            Action::PlayLevel(id) => return open(Route::play(id.setup())),
            Action::ShowLevels => return open(Route::Levels),
            Action::EditLevel => {
                if let Some(level) = &self.setup.rules.level {
                    return open(Route::Editor(EditorStart::CopyOf(Level::clone(level).into())));
                }
            }
        }
        Ok(Next::Stay)
    }

    /// What follows a result: the next built-in level if one has been completed, a step back
    /// from a crash that can be undone, or a restart.
    pub fn way_on(&self) -> Action {
        match self.next_level() {
            Some((action, _)) => action,
            _ if self.has_crash_to_undo() => Action::Undo,
            _ => Action::Restart,
        }
    }

    /// An arena or a timed match is too long to lose by a slip, so it must be paused first.
    pub fn offers_restart(&self) -> bool {
        let is_long = self.setup.is_arena() || self.game().time_left().is_some();
        !(is_long && matches!(self.phase, Phase::Playing | Phase::Resuming(_)))
    }

    fn toggle(&mut self, cx: &mut Context) {
        match self.phase {
            Phase::Ready => self.start(cx),
            Phase::Paused if self.setup.people() == 0 || self.is_turn_based() => self.begin(cx),
            Phase::Paused => self.count_down(cx),
            Phase::Playing | Phase::Resuming(_) => self.pause(cx),
            Phase::Over(_) => {}
        }
    }

    /// Whether the snake would set off at once, the opposite way to `dir`. A match counts down
    /// first, which leaves time for another turn.
    fn would_start_backwards(&self, hands: Hands, dir: Dir, cx: &Context) -> bool {
        let dir = self.player.main_scene(cx).orientation().board_dir(dir);
        let neck = self.seat_of(hands).and_then(|seat| self.game().board().snakes[seat].neck());
        self.phase == Phase::Ready && !self.setup.is_versus() && neck == Some(dir)
    }

    fn steer(&mut self, hands: Hands, dir: Dir, cx: &mut Context) {
        if matches!(self.phase, Phase::Paused | Phase::Over(_)) {
            return;
        }
        if self.is_piloted() {
            self.set_driver(None);
        }
        let Some(seat) = self.seat_of(hands) else { return };
        if self.is_opening() {
            // People try out their keys while they wait.
            self.player.source.drop_turns(seat);
        }
        self.presses.push(dir);
        let dir = self.player.main_scene(cx).orientation().board_dir(dir);
        let is_late = self.player.is_due();
        if self.player.source.is_waiting() {
            // No frames have been running.
            self.player.resume(cx.now);
        }
        if self.player.source.steer(seat, dir, is_late) {
            cx.sound(Cue::Turn);
        } else if self.is_turn_based() {
            cx.announce(turns::NO_WAY_BACK.get(cx.lang()).to_owned());
        }
        if self.phase == Phase::Ready {
            self.start(cx);
        }
    }

    pub fn seat_of(&self, hands: Hands) -> Option<usize> {
        let mut seats = self.setup.seats_of_people();
        match hands {
            _ if self.setup.people() == 1 => seats.next(),
            Hands::Keys(seat) => seats.find(|&taken| taken == seat),
            Hands::Person(nth) => seats.nth(nth),
        }
    }

    fn set_driver(&mut self, driver: Option<Skill>) {
        if self.is_over() {
            return;
        }
        (self.setup.drivers[0], self.has_changed_hands) = (driver, true);
        self.player.source.seat(&self.setup.drivers);
        self.player.source.run.mark_helped();
        if std::mem::take(&mut self.speed) != Speed::default() || self.is_turn_based() {
            // The person who takes over gets a whole tick, at the game's own pace.
            self.player.restart_tick();
        }
    }
}
