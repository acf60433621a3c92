//! What the player can do to a run.

use super::{Phase, Play};
use crate::app::clock::Speed;
use crate::app::context::Context;
use crate::app::controls::{Hands, Intent};
use crate::app::editor::Editor;
use crate::app::plan::Plan;
use crate::app::screen::{Next, Screen};
use crate::app::share::Share;
use crate::app::sound::Cue;
use crate::app::viewer::Viewer;
use crate::engine::Dir;
use crate::engine::level::BUILT_IN;
use crate::pilot::{Pilot, Skill};

const COUNTDOWN_MS: f64 = 900.0;
/// A Space that was meant to pause, but came just too late, must not dismiss the result.
const SETTLING_MS: f64 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    Steer(Dir),
    /// Start, pause or resume.
    Toggle,
    Restart,
    /// Close the result, or bring it back.
    ToggleResult,
    /// Hand over to the autopilot, or take over from it.
    TogglePilot,
    Hint,
    Speed(i8),
    Watch,
    Share,
    EditLevel,
}

impl Play {
    pub fn act(&mut self, action: PlayAction, cx: &mut Context) -> Next {
        match action {
            PlayAction::Steer(dir) => self.steer(Hands::Person(0), dir, cx),
            PlayAction::Toggle => self.toggle(cx),
            PlayAction::Restart => self.restart(cx),
            PlayAction::ToggleResult => {
                if let Phase::Over(ending) = &mut self.phase {
                    (ending.is_shown, ending.restarts) = (!ending.is_shown, false);
                }
            }
            PlayAction::TogglePilot => {
                self.set_driver((!self.is_piloted()).then_some(Skill::Best));
                if self.phase != Phase::Playing {
                    self.toggle(cx);
                }
            }
            PlayAction::Hint => self.give_hint(cx),
            PlayAction::Speed(by) => self.speed = self.speed.changed(by),
            PlayAction::Watch => {
                return Viewer::open(self.run.replay().clone(), cx);
            }
            PlayAction::Share => return Next::Open(Screen::Share(Share::of_play(self, cx))),
            PlayAction::EditLevel => {
                if let Some(level) = &self.plan.rules.level {
                    return Next::Open(Screen::Editor(Editor::copy_of(level, cx)));
                }
            }
        }
        Next::Stay
    }

    pub fn obey(&mut self, intent: Intent, cx: &mut Context) -> Next {
        match (intent, self.phase) {
            (Intent::Steer(hands, dir), _) => self.steer(hands, dir, cx),
            (Intent::Restart, _) => self.restart(cx),
            (Intent::Confirm | Intent::Pause, Phase::Over(_)) => match self.next_level() {
                Some(place) => return Next::Start(Plan::built_in(place)),
                None => self.restart(cx),
            },
            (Intent::Cancel, Phase::Over(ending)) if ending.is_shown => {
                return self.act(PlayAction::ToggleResult, cx);
            }
            (Intent::Cancel, Phase::Ready | Phase::Over(_)) => return Next::Back,
            (Intent::Confirm, Phase::Playing | Phase::Resuming(_)) => {}
            (Intent::Confirm | Intent::Cancel | Intent::Pause, _) => self.toggle(cx),
            (Intent::Mute | Intent::FullScreen, _) => {}
        }
        Next::Stay
    }

    pub fn has_just_ended(&self, now: f64) -> bool {
        matches!(self.phase, Phase::Over(ending) if now < ending.at + SETTLING_MS)
    }

    /// What is left of the countdown, from 3 to 1.
    pub fn countdown(&self, now: f64) -> Option<u64> {
        let Phase::Resuming(until) = self.phase else { return None };
        Some((1 + ((until - now) * 3.0 / COUNTDOWN_MS) as u64).min(3))
    }

    /// The place of the built-in level after the one that has just been completed.
    pub fn next_level(&self) -> Option<usize> {
        let place = (self.has_won() && self.counts()).then(|| self.plan.built_in_level())??;
        Some(place + 1).filter(|&next| next < BUILT_IN.len())
    }

    fn toggle(&mut self, cx: &mut Context) {
        match self.phase {
            Phase::Ready => self.begin(cx),
            Phase::Paused if self.plan.people() == 0 => self.begin(cx),
            Phase::Paused => self.phase = Phase::Resuming(cx.now + COUNTDOWN_MS),
            Phase::Playing | Phase::Resuming(_) => self.pause(cx),
            Phase::Over(_) => {}
        }
    }

    fn steer(&mut self, hands: Hands, dir: Dir, cx: &mut Context) {
        if matches!(self.phase, Phase::Paused | Phase::Over(_)) {
            return;
        }
        if self.is_piloted() {
            self.set_driver(None);
        }
        let seat = match hands {
            _ if self.plan.people() == 1 => self.plan.seats_of_people().next(),
            Hands::Keys(seat) => self.plan.seats_of_people().find(|&taken| taken == seat),
            Hands::Person(nth) => self.plan.seats_of_people().nth(nth),
        };
        let Some(seat) = seat else { return };
        let game = self.run.game();
        if self.seats.steer(seat, dir, game, self.clock.progress(game.tick()) >= 1.0) {
            cx.sound(Cue::Turn);
        }
        if self.phase == Phase::Ready {
            self.begin(cx);
        }
    }

    fn set_driver(&mut self, driver: Option<Skill>) {
        if self.is_over() {
            return;
        }
        (self.plan.drivers[0], self.has_changed_hands) = (driver, true);
        self.seats.fill(&self.plan, self.run.game());
        self.run.mark_helped();
        if self.speed != Speed::default() {
            // The person who takes over gets a whole tick, at the game's own pace.
            (self.speed, self.clock.into_tick) = (Speed::default(), 0.0);
        }
    }

    fn give_hint(&mut self, cx: &mut Context) {
        if self.is_over() {
            return;
        }
        self.run.mark_helped();
        self.save(cx, false);
        let (mut pilot, game) = (Pilot::new(Skill::Best), self.run.game());
        let dir = pilot.choose(&game.sight(), 0);
        self.hint = pilot.route().to_vec();
        if self.hint.is_empty() {
            self.hint.extend(game.board().next(game.board().snakes[0].head(), dir));
        }
    }
}
