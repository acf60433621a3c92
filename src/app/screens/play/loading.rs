//! A saved run on its way back. A long one takes several frames, so that the page never freezes.

use std::convert::Infallible;

use maud::{Markup, html};

use super::Play;
use crate::app::game_loop::WAITING_EFFORT;
use crate::app::screen::{ActionResult, AnyScreen, Screen, mount};
use crate::app::setup::Setup;
use crate::app::shell::{Context, Next, PlayStart, Route, received};
use crate::app::storage::Saver;
use crate::app::ui::Ui;
use crate::engine::{Playback, Replay, Run, text};

struct Loading {
    setup: Setup,
    replay: Replay,
    saver: Saver,
    playback: Playback,
}

/// The screen for a run: at once, or by way of a progress bar.
pub fn open(start: PlayStart, cx: &mut Context) -> Option<Box<dyn AnyScreen>> {
    match start {
        PlayStart::Game(setup) => {
            let setup = cx.fit_to_device(setup);
            let is_resumable = setup.ghost.is_none() && !setup.is_trial;
            let saved = cx.storage.unfinished_under(&setup).filter(|_| is_resumable);
            saved.and_then(|key| load(key, cx)).or_else(|| Some(mount(Play::new(setup, cx))))
        }
        PlayStart::Afresh(setup) => {
            if let Some(key) = cx.storage.unfinished_under(&setup).filter(|_| !setup.is_trial) {
                cx.storage.delete_run(key);
            }
            Some(mount(Play::new(Setup { wins: Default::default(), ..setup }, cx)))
        }
        PlayStart::Saved(key) => load(key, cx),
        PlayStart::Loaded(setup, run, saver) => Some(mount(Play::resume(setup, *run, *saver, cx))),
    }
}

fn load(key: u64, cx: &mut Context) -> Option<Box<dyn AnyScreen>> {
    let (setup, replay, saver) = cx.storage.load(key)?;
    received::recall(&replay, setup.ghost.as_deref(), cx);
    let mut loading = Loading { playback: Playback::new(&replay), setup, replay, saver };
    match loading.advance() {
        Some(loaded) => open(loaded, cx),
        None => Some(mount(loading)),
    }
}

impl Loading {
    /// Does a frame's work, and gives the run if that was the last.
    fn advance(&mut self) -> Option<PlayStart> {
        self.playback.run_to(&self.replay, self.replay.steps, WAITING_EFFORT);
        self.playback.is_at_end(&self.replay).then(|| {
            let run = Run::resume(self.replay.clone(), self.playback.clone());
            PlayStart::Loaded(
                self.setup.clone(),
                run.into(),
                std::mem::take(&mut self.saver).into(),
            )
        })
    }
}

impl Screen for Loading {
    type Action = Infallible;

    fn view(&self, ui: &Ui<Infallible>) -> Markup {
        let title = ui.say(text!("Bringing back your run…", "正在恢复对局……"));
        let bar = html! {
            progress aria-label=(title) max=(self.replay.steps) value=(self.playback.game().steps()) {}
        };
        ui.page("loading", title, bar, None)
    }

    fn update(&mut self, action: Infallible, _: &str, _: &mut Context) -> ActionResult {
        match action {}
    }

    fn needs_frames(&self, _: &Context) -> bool {
        true
    }

    fn frame(&mut self, _: &mut Context) -> Option<Next> {
        Some(self.advance().map_or(Next::Stay, |loaded| Next::Replace(Route::Play(loaded.into()))))
    }
}
