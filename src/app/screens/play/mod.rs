//! A run being played: ready, playing, paused and over.

mod actions;
mod arena;
mod boost;
mod countdown;
mod hint;
mod legend;
mod level;
mod loading;
mod news;
mod paused;
mod phases;
mod prizes;
mod progress;
mod race;
mod ready;
mod result;
mod rival;
mod saving;
mod sidebar;
mod speedrun;
mod surroundings;
mod turns;
mod versus;
mod view;

pub use loading::open;

use maud::Markup;

use crate::app::achievements::Achievement;
use crate::app::controls::{Intent, KeyPress};
use crate::app::game_loop::{GameLoop, Live, Source, Speed};
use crate::app::render::Scene;
use crate::app::screen::{ActionResult, GameReport, InputMode, RunState, Screen};
use crate::app::setup::Setup;
use crate::app::shell::{Context, Next};
use crate::app::storage::{Record, Saver, Setting, Tally, Times};
use crate::app::ui::rewards::Catwalk;
use crate::app::ui::{Command, Ui};
use crate::engine::{Game, Run};
use actions::Action;
use arena::Scoreboard;
use hint::Hint;
use phases::{Ending, Phase};
use race::Race;
use ready::Briefing;
use speedrun::Presses;

/// A Space that was meant to pause, but came just too late, must not dismiss the result.
const SETTLING_MS: f64 = 500.0;

struct Play {
    setup: Setup,
    player: GameLoop<Live>,
    phase: Phase,
    /// The number that a countdown has reached.
    beat: u32,
    /// The record under these rules, as last stored.
    record: Option<Record>,
    /// Its best times as this run began.
    times_to_beat: Times,
    /// Whether it has been played on after a pause. Its result needs this once `saver` is gone.
    was_paused: bool,
    presses: Presses,
    /// Whether the autopilot has been switched on or off in this run.
    has_changed_hands: bool,
    speed: Speed,
    briefing: Briefing,
    /// Shows what has been earned, so it is made only then.
    catwalk: Option<Catwalk>,
    race: Option<Race>,
    /// Whether this was today's daily game when it was set up.
    was_todays: bool,
    /// Whether it is a level, under that level's own rules.
    has_level_rules: bool,
    scoreboard: Scoreboard,
    hint: Hint,
    /// The achievements earned since a result was last shown.
    earned: Vec<&'static Achievement>,
    saver: Saver,
    saved_at: f64,
}

impl Play {
    fn new(setup: Setup, cx: &mut Context) -> Self {
        let run = Run::new(&setup.rules, setup.seed.unwrap_or_else(|| cx.fresh_seed()));
        Self::resume(setup, run, Saver::default(), cx)
    }

    fn resume(setup: Setup, run: Run, saver: Saver, cx: &mut Context) -> Self {
        let has_begun = run.game().steps() > 0;
        let record = cx.storage.record(&setup.rules, setup.day).cloned();
        let mut play = Self {
            phase: if has_begun { Phase::Paused } else { Phase::Ready },
            times_to_beat: record.as_ref().map(|record| record.times.clone()).unwrap_or_default(),
            beat: 0,
            was_paused: saver.was_paused,
            presses: Presses::default(),
            record,
            // A run that is only watched is always saved as parked.
            has_changed_hands: setup.people() == 0 && has_begun && !saver.is_parked(),
            speed: Speed::default(),
            scoreboard: Scoreboard::of(run.game()),
            player: GameLoop::new(Live::new(run, &setup.drivers), cx),
            briefing: if has_begun { Briefing::default() } else { Briefing::new(&setup, cx) },
            catwalk: None,
            race: setup.ghost.clone().map(Race::new),
            was_todays: setup.day == Some(cx.today()) && setup.ghost.is_none(),
            has_level_rules: setup.rules.follows_level(),
            hint: Hint::default(),
            earned: Vec::new(),
            saver,
            saved_at: cx.now,
            setup,
        };
        play.follow_ghost();
        if !has_begun && play.setup.people() > 0 && !play.setup.is_trial {
            cx.storage.check_room_for(play.run().replay());
        }
        if play.game().outcome().is_some() {
            play.end(cx);
        } else if !has_begun && play.setup.people() == 0 {
            play.begin(cx);
        } else if play.is_turn_based() {
            play.wait_for_step(cx);
        }
        play
    }

    fn run(&self) -> &Run {
        &self.player.source.run
    }

    fn game(&self) -> &Game {
        self.player.source.game()
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    /// Whether it is the autopilot on show in another page: silent, and for ever.
    fn loops(&self, cx: &Context) -> bool {
        cx.embedded.is_some() && self.setup.people() == 0
    }

    fn is_piloted(&self) -> bool {
        !self.setup.is_versus() && self.setup.drivers[0].is_some()
    }

    /// Whether this run counts towards a record.
    fn counts(&self) -> bool {
        !(self.setup.is_versus() || self.setup.is_trial || self.run().replay().helped)
    }

    fn score(&self) -> u64 {
        Tally::of(self.game()).score
    }

    fn stored_best(&self) -> u64 {
        self.record.as_ref().map_or(0, |record| record.best.score)
    }

    fn best(&self) -> u64 {
        self.stored_best().max(if self.counts() { self.score() } else { 0 })
    }

    /// Moves a race on, and says whether the score to beat has just become known.
    fn follow_ghost(&mut self) -> bool {
        let Some(race) = &mut self.race else { return false };
        let was_known = race.to_beat().is_some();
        race.follow(self.player.time());
        !was_known && race.to_beat().is_some()
    }
}

impl Screen for Play {
    type Action = Action;

    fn view(&self, ui: &Ui<Action>) -> Markup {
        view::screen(ui, self)
    }

    fn update(&mut self, action: Action, _: &str, cx: &mut Context) -> ActionResult {
        self.act(action, cx)
    }

    fn on_intent(&self, intent: Intent) -> Option<Command<Action>> {
        Some(Command::Act(match (intent, self.phase) {
            (Intent::Steer(hands, dir), _) => Action::Steer(hands, dir),
            (Intent::Swipe(hands, dir), _) => Action::SteerByTouch(hands, dir),
            (Intent::Restart, _) => self.offers_restart().then_some(Action::Restart)?,
            (Intent::Undo, _) => Action::Undo,
            (Intent::Confirm | Intent::Pause, Phase::Over(_)) => self.way_on(),
            (Intent::Cancel, Phase::Over(Ending { is_shown: true, .. })) => Action::ToggleResult,
            (Intent::Cancel, Phase::Ready | Phase::Over(_)) => return Some(Command::Back),
            (Intent::Confirm, Phase::Playing | Phase::Resuming(_)) => return None,
            (Intent::Confirm | Intent::Cancel | Intent::Pause, _) => Action::Toggle,
            (Intent::Mute | Intent::FullScreen, _) => return None,
        }))
    }

    fn on_key(&self, press: &KeyPress, cx: &Context) -> Option<Action> {
        (self.is_turn_based() && turns::is_undo_key(press, cx)).then_some(Action::Undo)
    }

    fn input_mode(&self, cx: &Context) -> InputMode {
        let state = match self.phase {
            Phase::Ready => RunState::Ready,
            Phase::Resuming(_) => RunState::Resuming,
            Phase::Playing if self.is_turn_based() => RunState::Ready,
            Phase::Playing => RunState::Moving,
            Phase::Over(_) if self.player.since_end(cx.now) < SETTLING_MS => RunState::JustEnded,
            Phase::Paused | Phase::Over(_) => RunState::Stopped,
        };
        InputMode::Run { state, people: self.setup.people() }
    }

    fn needs_frames(&self, cx: &Context) -> bool {
        let moves = match self.phase {
            Phase::Playing => !self.player.is_still(cx.now),
            Phase::Resuming(_) => true,
            Phase::Over(ending) => ending.restarts || !self.player.is_still(cx.now),
            Phase::Ready => self.briefing.needs_frames(cx),
            Phase::Paused => false,
        };
        moves || self.hint.is_on_its_way() || self.race.as_ref().is_some_and(Race::needs_frames)
    }

    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        self.advance(cx).then_some(Next::Stay)
    }

    fn scene(&self, cx: &Context) -> Option<Scene<'_>> {
        let shows_route = self.is_piloted() && cx.is_on(Setting::Route);
        Some(Scene {
            ghost: self.shown_race().map(Race::ghost),
            route: if shows_route { self.player.source.route() } else { &self.hint.route },
            ..self.player.main_scene(cx)
        })
    }

    fn previews(&self, cx: &Context) -> Vec<Scene<'_>> {
        match self.phase {
            Phase::Ready => self.briefing.previews(&self.setup, cx),
            Phase::Over(_) => prizes::previews(self, cx),
            _ => Vec::new(),
        }
    }

    fn status(&self, _: &Context) -> Option<GameReport<'_>> {
        let phase = match self.phase {
            Phase::Ready => "ready",
            Phase::Playing => "playing",
            Phase::Resuming(_) if self.is_opening() => "playing",
            Phase::Paused | Phase::Resuming(_) => "paused",
            Phase::Over(_) => "over",
        };
        Some(GameReport {
            game: self.game(),
            replay: self.run().replay(),
            phase,
            best: self.best(),
        })
    }

    fn pause(&mut self, cx: &mut Context) {
        self.come_to_rest(cx);
        match &mut self.phase {
            Phase::Playing | Phase::Resuming(_) => self.phase = Phase::Paused,
            Phase::Over(ending) => ending.restarts = false,
            Phase::Ready | Phase::Paused => {}
        }
        self.save(cx);
    }

    /// Every direction has changed its meaning under the player's thumb.
    fn on_board_turned(&mut self, cx: &mut Context) {
        if self.setup.people() > 0 && self.input_mode(cx).is_moving() {
            self.pause(cx);
        }
    }

    fn on_away(&mut self, cx: &mut Context) {
        if self.is_turn_based() {
            self.save(cx);
        } else if !self.loops(cx) {
            self.pause(cx);
        }
    }

    fn close(&mut self, cx: &mut Context) {
        self.park(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.follow_today(cx);
        self.record = cx.storage.record(&self.setup.rules, self.setup.day).cloned();
    }

    fn has_left_address(&self) -> bool {
        self.has_changed_hands
    }
}
