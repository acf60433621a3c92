//! A game that writes down its own replay.

use crate::engine::{Dir, Game, Playback, Replay, Rules, Stepped};

/// How many steps in a row can be undone before the run must be played again from its start.
const UNDO_REACH: u32 = 200;

#[derive(Clone)]
pub struct Run {
    game: Game,
    replay: Replay,
    /// A little before the last step that was undone.
    bookmark: Option<Box<Playback>>,
}

impl Run {
    pub fn new(rules: &Rules, seed: u32) -> Self {
        Self { game: Game::new(rules, seed), replay: Replay::new(rules, seed), bookmark: None }
    }

    /// Carries on from the end of a replay, playing whatever `playback` has not reached.
    pub fn resume(replay: Replay, mut playback: Playback) -> Self {
        playback.run_to(&replay, replay.steps, usize::MAX);
        Self { game: playback.into_game(), replay, bookmark: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn mark_helped(&mut self) {
        self.replay.helped = true;
    }

    /// Ends the game here. That is no part of its rules, so its replay is left unfinished.
    pub fn cut_off(&mut self) {
        self.game.cut_off();
    }

    /// Takes back the last step, even one that ended the game. The replay keeps no trace of it.
    pub fn undo(&mut self) {
        let Some(step) = self.replay.steps.checked_sub(1) else { return };
        let bookmark = self.bookmark.take().filter(|bookmark| bookmark.game().steps() <= step);
        let mut bookmark = bookmark.unwrap_or_else(|| Box::new(Playback::new(&self.replay)));
        bookmark.run_to(&self.replay, step.saturating_sub(UNDO_REACH), usize::MAX);
        let mut playback = Playback::clone(&bookmark);
        playback.run_to(&self.replay, step, usize::MAX);
        playback.cut(&mut self.replay);
        bookmark.forget_what_is_ahead();
        (self.game, self.bookmark) = (playback.into_game(), Some(bookmark));
    }

    /// Takes one step of a game for one player.
    pub fn go(&mut self, turn: Option<Dir>) -> Stepped {
        self.step([turn])
    }

    /// Takes one step, unless the game is over. `turns` are in seat order.
    pub fn step(&mut self, turns: impl AsRef<[Option<Dir>]>) -> Stepped {
        if self.game.outcome().is_some() {
            return Stepped::default();
        }
        let snakes = &self.game.board().snakes[..self.replay.rules.players];
        for (seat, (snake, turn)) in snakes.iter().zip(turns.as_ref()).enumerate() {
            if let Some(dir) = turn.filter(|&dir| snake.is_alive() && snake.would_turn(dir)) {
                self.replay.add_turn(seat, dir);
            }
        }
        self.replay.steps += 1;
        self.game.step(turns)
    }
}
