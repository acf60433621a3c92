//! Watching a replay.

mod bookmarks;
mod view;

use std::rc::Rc;

use maud::Markup;

use crate::app::controls::{Contact, Intent, Pointer};
use crate::app::game_loop::{FRAME_EFFORT, GameLoop, Recorded, Source, Speed, WAITING_EFFORT};
use crate::app::render::Scene;
use crate::app::screen::{ActionResult, GameReport, InputMode, Screen};
use crate::app::setup::{Date, Setup, daily, is_arena};
use crate::app::shell::{Context, Next, Route, Shareable, links};
use crate::app::storage::Marks;
use crate::app::ui::{Command, Ui, verdict};
use crate::engine::{Dir, Game, Replay};
use bookmarks::Bookmarks;

/// How long an embedded replay rests on its end before it begins again.
const REST_MS: f64 = 2000.0;

pub struct Viewer {
    player: GameLoop<Recorded>,
    /// The date whose daily game it was.
    day: Option<Date>,
    is_playing: bool,
    /// Whether a finger or a mouse button is down, and whether it has hold of the slider.
    is_touched: bool,
    is_held: bool,
    /// Whether it is the run that a link has sent.
    is_challenge: bool,
    marks: Marks,
    shows_category: bool,
    speed: Speed,
    /// The seat that the camera follows, in an arena.
    follows: Option<usize>,
    /// The step that a seek is still on its way to.
    target: Option<u32>,
    bookmarks: Bookmarks,
}

pub enum Action {
    Toggle,
    Step(i32),
    /// To the step that the slider gives, or without one to the start.
    Seek,
    Speed(i8),
    /// The snake this many seats on.
    Follow(isize),
    FollowLeader,
    Race,
    Share,
    ToggleCategory,
}

impl Viewer {
    pub fn new(replay: Rc<Replay>, cx: &mut Context) -> Self {
        let day = daily::date_of(&replay, cx.today());
        let is_challenge = cx.challenge.as_ref().is_some_and(|it| it.is_run(&replay));
        let marks = links::marks_of(&replay, cx);
        let follows = is_arena(&replay.rules).then_some(0);
        let start = Recorded::new(replay);
        let mut bookmarks = Bookmarks::new(&start);
        bookmarks.scout(FRAME_EFFORT);
        Self {
            bookmarks,
            player: GameLoop::new(start, cx),
            day,
            is_playing: true,
            is_touched: false,
            is_held: false,
            is_challenge,
            marks,
            shows_category: false,
            speed: Speed::default(),
            follows,
            target: None,
        }
    }

    fn game(&self) -> &Game {
        self.player.source.game()
    }

    fn replay(&self) -> &Rc<Replay> {
        &self.player.source.replay
    }

    /// The step that is on show, or on its way.
    fn position(&self) -> u32 {
        self.target.unwrap_or(self.game().steps())
    }

    fn is_over(&self) -> bool {
        self.player.source.is_at_end()
    }

    fn loops(&self, cx: &Context) -> bool {
        self.is_playing && cx.embedded.is_some()
    }

    fn play(&mut self, cx: &mut Context) {
        let moves = self.is_playing && !self.is_held;
        self.player.begin_frame(cx.now, if moves { self.speed.factor() } else { 0.0 });
        while let Some(stepped) = self.player.step() {
            if !self.speed.is_hurried() && cx.embedded.is_none() {
                cx.sound_step(self.game(), stepped, self.follows);
            }
        }
        self.bookmarks.scout(self.player.effort_left());
    }

    /// Goes as far towards a step as one frame allows.
    fn seek(&mut self, step: u32, cx: &mut Context) {
        let target = step.min(self.replay().steps);
        self.bookmarks.approach(&mut self.player.source, target, WAITING_EFFORT);
        self.target = (self.game().steps() < target && !self.is_over()).then_some(target);
        self.player.cut(cx);
    }
}

impl Screen for Viewer {
    type Action = Action;

    fn view(&self, ui: &Ui<Action>) -> Markup {
        view::screen(ui, self)
    }

    fn update(&mut self, action: Action, value: &str, cx: &mut Context) -> ActionResult {
        match action {
            Action::Toggle if self.is_over() && !self.loops(cx) => {
                self.seek(0, cx);
                self.is_playing = true;
            }
            Action::Toggle => {
                self.is_playing = !self.is_playing;
                self.player.resume(cx.now);
            }
            Action::Step(by) => {
                self.is_playing = false;
                self.seek(self.position().saturating_add_signed(by), cx);
            }
            Action::Seek => {
                self.is_held = self.is_touched;
                self.seek(value.parse().unwrap_or(0), cx);
            }
            Action::ToggleCategory => self.shows_category = !self.shows_category,
            Action::Speed(by) => self.speed = self.speed.changed(by),
            Action::Follow(by) => {
                let players = self.replay().rules.players as isize;
                let next = |seat: usize| (seat as isize + by).rem_euclid(players) as usize;
                self.follows = self.follows.map(next);
            }
            Action::FollowLeader => self.follows = Some(self.game().ranking()[0].seat),
            Action::Race => {
                return Ok(Next::Open(Route::play(Setup::race(self.replay().clone(), cx.today()))));
            }
            Action::Share => {
                return Ok(Next::Open(Route::Share(Shareable::Run(self.replay().clone(), None))));
            }
        }
        Ok(Next::Stay)
    }

    fn on_intent(&self, intent: Intent) -> Option<Command<Action>> {
        Some(Command::Act(match intent {
            Intent::Confirm | Intent::Pause => Action::Toggle,
            Intent::Steer(_, Dir::Left) | Intent::Undo => Action::Step(-1),
            Intent::Steer(_, Dir::Right) => Action::Step(1),
            Intent::Steer(_, Dir::Up) => Action::Speed(1),
            Intent::Steer(_, Dir::Down) => Action::Speed(-1),
            Intent::Restart => Action::Seek,
            Intent::Cancel if self.shows_category => Action::ToggleCategory,
            Intent::Cancel if self.is_playing && !self.is_over() => Action::Toggle,
            Intent::Cancel => return Some(Command::Back),
            Intent::Swipe(..) | Intent::Mute | Intent::FullScreen => return None,
        }))
    }

    fn on_pointer(&mut self, pointer: Pointer, _: &mut Context) {
        if pointer.contact != Contact::Moved {
            (self.is_touched, self.is_held) = (pointer.contact == Contact::Down, false);
        }
    }

    fn input_mode(&self, _: &Context) -> InputMode {
        InputMode::Cursor
    }

    fn needs_frames(&self, cx: &Context) -> bool {
        let moves = if self.is_over() { !self.player.is_still(cx.now) } else { self.is_playing };
        moves || self.loops(cx) || self.target.is_some() || !self.bookmarks.are_complete()
    }

    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let (steps, was_over) = (self.game().steps(), self.is_over());
        let knew_end = self.bookmarks.are_complete();
        match self.target {
            Some(target) => self.seek(target, cx),
            None if was_over && self.loops(cx) && self.player.since_end(cx.now) >= REST_MS => {
                self.seek(0, cx)
            }
            None => self.play(cx),
        }
        if self.is_over() && !was_over && !self.loops(cx) {
            cx.announce(verdict::headline(self.game(), None, cx.lang()));
        }
        // A seek may be the last thing to need a frame, so its step is shown at once.
        let has_stepped = self.game().steps() != steps;
        let shows_step = self.player.is_view_due(has_stepped) || (has_stepped && !self.is_playing);
        (shows_step || self.bookmarks.are_complete() != knew_end).then_some(Next::Stay)
    }

    fn scene(&self, cx: &Context) -> Option<Scene<'_>> {
        Some(Scene { follows: self.follows, ..self.player.main_scene(cx) })
    }

    fn status(&self, cx: &Context) -> Option<GameReport<'_>> {
        let phase = match (self.is_over(), self.is_playing) {
            (true, _) => "over",
            (false, true) => "playing",
            (false, false) => "paused",
        };
        let best = cx.storage.best(&self.replay().rules, self.day).unwrap_or(0);
        Some(GameReport { game: self.game(), replay: self.replay(), phase, best })
    }

    fn pause(&mut self, _: &mut Context) {
        self.is_playing = false;
    }

    /// A replay may run on beside other work, since nothing can be lost in it.
    fn on_away(&mut self, _: &mut Context) {}
}
