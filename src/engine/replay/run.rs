//! A game that writes down its own replay.

use crate::engine::{Dir, Game, Playback, Replay, Rules, Stepped};

#[derive(Clone)]
pub struct Run {
    game: Game,
    replay: Replay,
}

impl Run {
    pub fn new(rules: &Rules, seed: u32) -> Self {
        Self { game: Game::new(rules, seed), replay: Replay::new(rules, seed) }
    }

    /// Carries on from the end of a replay, playing whatever `playback` has not reached.
    pub fn resume(replay: Replay, mut playback: Playback) -> Self {
        playback.run_to(&replay, replay.steps, usize::MAX);
        Self { game: playback.into_game(), replay }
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
