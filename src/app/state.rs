//! The state object as the page gives it: the engine's, with the phase, the best and the replay.

use super::App;
use super::play::Phase;
use super::screen::Screen;

impl App {
    /// One line of JSON. A menu gives the board that plays behind the start page.
    pub fn state(&self) -> String {
        let stored_best = |rules| self.cx.storage.best(rules, None).unwrap_or(0);
        let (game, replay, phase, best) = match (self.screen(), &self.screens[0]) {
            (Screen::Play(play), _) => {
                let phase = match play.phase {
                    Phase::Ready => "ready",
                    Phase::Playing => "playing",
                    Phase::Paused | Phase::Resuming(_) => "paused",
                    Phase::Over(_) => "over",
                };
                (play.game(), play.run.replay(), phase, play.best())
            }
            (Screen::Viewer(viewer), _) => {
                let phase = match (viewer.is_over(), viewer.is_playing) {
                    (true, _) => "over",
                    (false, true) => "playing",
                    (false, false) => "paused",
                };
                (viewer.game(), &viewer.replay, phase, stored_best(&viewer.replay.rules))
            }
            (_, Screen::Home(demo)) => {
                let run = &demo.run;
                (run.game(), run.replay(), "menu", stored_best(run.game().rules()))
            }
            _ => unreachable!("the start page is never closed"),
        };
        let mut state = game.state();
        state.word("phase", phase).number("best", &best).word("replay", &replay.code()).finish()
    }
}
