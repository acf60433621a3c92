//! Watching a replay.

use super::clock::{Clock, FRAME_EFFORT, Speed};
use super::context::Context;
use super::controls::Intent;
use super::plan::Plan;
use super::render::{ENDING_MS, Moment, Scene};
use super::screen::{Next, Screen};
use super::share::Share;
use super::verdict;
use crate::engine::{Dir, Game, Playback, Replay};

/// A seek plays on from the bookmark before it. Each holds a whole board, so they are few.
const BOOKMARKS: u32 = 48;
const FEWEST_STEPS_BETWEEN: u32 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewerAction {
    Toggle,
    Step(i32),
    /// To the step that the slider gives.
    Seek,
    Speed(i8),
    Race,
    Share,
}

pub struct Viewer {
    pub replay: Replay,
    pub is_playing: bool,
    pub speed: Speed,
    /// The step that a seek is still on its way to.
    target: Option<u32>,
    playback: Playback,
    /// Runs ahead, a little on each frame, and leaves the bookmarks.
    scout: Playback,
    bookmarks: Vec<Playback>,
    clock: Clock,
    ended_at: f64,
    take: u32,
}

impl Viewer {
    pub fn open(replay: Replay, cx: &mut Context) -> Next {
        let (playback, mut clock) = (Playback::new(&replay), Clock::default());
        clock.start(cx.now);
        let viewer = Box::new(Self {
            replay,
            is_playing: true,
            speed: Speed::default(),
            target: None,
            scout: playback.clone(),
            bookmarks: vec![playback.clone()],
            playback,
            clock,
            ended_at: cx.now,
            take: cx.serial(),
        });
        Next::Open(Screen::Viewer(viewer))
    }

    pub fn game(&self) -> &Game {
        self.playback.game()
    }

    /// The step that is on show, or on its way.
    pub fn place(&self) -> u32 {
        self.target.unwrap_or(self.game().steps())
    }

    pub fn is_over(&self) -> bool {
        self.playback.is_at_end(&self.replay)
    }

    pub fn needs_frames(&self, now: f64) -> bool {
        let is_showing = if self.is_over() {
            now < self.ended_at + f64::from(ENDING_MS)
        } else {
            self.is_playing
        };
        is_showing || self.target.is_some() || !self.scout.is_at_end(&self.replay)
    }

    /// Lets time pass, and says whether anything but the picture has changed.
    pub fn frame(&mut self, cx: &mut Context) -> bool {
        let (steps, was_over) = (self.game().steps(), self.is_over());
        let effort = match self.target {
            Some(target) => self.approach(target, cx),
            None => self.play(cx),
        };
        self.scout(effort);
        if self.is_over() && !was_over {
            self.ended_at = cx.now;
            cx.announce(verdict::headline(self.game(), None, cx.lang()));
        }
        self.game().steps() != steps
    }

    /// Takes the steps that are due, and returns the effort that is left.
    fn play(&mut self, cx: &mut Context) -> usize {
        let mut effort = FRAME_EFFORT;
        self.clock.run(cx.now, if self.is_playing { self.speed.factor() } else { 0.0 });
        while !self.is_over() && self.clock.take(self.game().tick(), 0.0) {
            let stepped = self.playback.step(&self.replay);
            if !self.speed.is_hurried() {
                cx.sound_step(self.game(), stepped);
            }
            effort = effort.saturating_sub(self.game().effort(stepped));
            if effort == 0 {
                self.clock.into_tick = 0.0;
            }
        }
        effort
    }

    fn spacing(&self) -> u32 {
        FEWEST_STEPS_BETWEEN.max(self.replay.steps / BOOKMARKS)
    }

    fn scout(&mut self, mut effort: usize) {
        while effort > 0 && !self.scout.is_at_end(&self.replay) {
            let due = self.bookmarks.len() as u32 * self.spacing();
            effort = self.scout.run_to(&self.replay, due, effort);
            if self.scout.game().steps() == due {
                self.bookmarks.push(self.scout.clone());
            }
        }
    }

    /// Goes some way towards a step, and returns the effort that is left.
    fn approach(&mut self, target: u32, cx: &mut Context) -> usize {
        let (place, effort) = ((target / self.spacing()) as usize, 8 * FRAME_EFFORT);
        if place >= self.bookmarks.len() {
            self.scout(effort);
        }
        let bookmark = &self.bookmarks[place.min(self.bookmarks.len() - 1)];
        if !(bookmark.game().steps()..=target).contains(&self.game().steps()) {
            self.playback = bookmark.clone();
        }
        if place < self.bookmarks.len() || self.scout.is_at_end(&self.replay) {
            self.playback.run_to(&self.replay, target, effort);
        }
        self.target = (self.game().steps() < target && !self.is_over()).then_some(target);
        (self.take, self.clock.into_tick) = (cx.serial(), 0.0);
        self.clock.start(cx.now);
        0
    }

    fn seek(&mut self, step: u32, cx: &mut Context) {
        self.ended_at = cx.now;
        self.approach(step.min(self.replay.steps), cx);
    }

    pub fn act(&mut self, action: ViewerAction, value: &str, cx: &mut Context) -> Next {
        match action {
            ViewerAction::Toggle if self.is_over() => {
                self.seek(0, cx);
                self.is_playing = true;
            }
            ViewerAction::Toggle => {
                self.is_playing = !self.is_playing;
                self.clock.start(cx.now);
            }
            ViewerAction::Step(by) => {
                self.is_playing = false;
                self.seek(self.place().saturating_add_signed(by), cx);
            }
            ViewerAction::Seek => self.seek(value.parse().unwrap_or(0), cx),
            ViewerAction::Speed(by) => self.speed = self.speed.changed(by),
            ViewerAction::Race => return Next::Start(Plan::race(self.replay.clone())),
            ViewerAction::Share => {
                return Next::Open(Screen::Share(Share::of_replay(&self.replay, cx)));
            }
        }
        Next::Stay
    }

    pub fn obey(&mut self, intent: Intent, cx: &mut Context) -> Next {
        let action = match intent {
            Intent::Confirm | Intent::Pause => ViewerAction::Toggle,
            Intent::Steer(_, Dir::Left) => ViewerAction::Step(-1),
            Intent::Steer(_, Dir::Right) => ViewerAction::Step(1),
            Intent::Steer(_, Dir::Up) => ViewerAction::Speed(1),
            Intent::Steer(_, Dir::Down) => ViewerAction::Speed(-1),
            Intent::Restart => ViewerAction::Seek,
            Intent::Cancel if self.is_playing && !self.is_over() => ViewerAction::Toggle,
            Intent::Cancel => return Next::Back,
            Intent::Mute | Intent::FullScreen => return Next::Stay,
        };
        self.act(action, "0", cx)
    }

    pub fn scene<'a>(&'a self, cx: &Context) -> Scene<'a> {
        let game = self.game();
        let next = game.plan(self.playback.next_turns(&self.replay));
        let (progress, since_end) = match self.is_over() {
            true => (0.0, (cx.now - self.ended_at) as f32),
            false => (self.clock.progress(game.tick()), 0.0),
        };
        Scene { since_end, ..cx.scene(Moment { game, next, progress }, self.take) }
    }
}
