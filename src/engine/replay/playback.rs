//! A position in a replay. Cloning one makes a bookmark to come back to.

use crate::engine::code::Reader;
use crate::engine::{Game, MAX_SNAKES, Replay, Stepped, Turns};

#[derive(Clone)]
pub struct Playback {
    game: Game,
    /// How much of the replay's turn text has been played.
    position: usize,
    last_turn_step: u32,
    /// No turn comes before this step, so until then the text need not be read.
    quiet_until: u64,
}

impl Playback {
    pub fn new(replay: &Replay) -> Self {
        Self {
            game: Game::new(&replay.rules, replay.seed),
            position: 0,
            last_turn_step: 0,
            quiet_until: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn into_game(self) -> Game {
        self.game
    }

    pub fn is_at_end(&self, replay: &Replay) -> bool {
        self.game.steps() >= replay.steps || self.game.outcome().is_some()
    }

    /// Makes the replay end here.
    pub(super) fn cut(&self, replay: &mut Replay) {
        replay.turns.truncate(self.position);
        (replay.steps, replay.last_turn_step) = (self.game.steps(), self.last_turn_step);
    }

    /// Needed once the turns after this position may change.
    pub(super) fn forget_what_is_ahead(&mut self) {
        self.quiet_until = 0;
    }

    /// The turns that the next step takes.
    pub fn next_turns(&self, replay: &Replay) -> Turns {
        self.read_turns(replay).0
    }

    /// The next step's turns, the position after them, and the step of the turn after those.
    fn read_turns(&self, replay: &Replay) -> (Turns, usize, u64) {
        let mut turns = [None; MAX_SNAKES];
        let step = self.game.steps();
        let (mut position, mut last_turn_step) = (self.position, self.last_turn_step);
        let mut input = Reader(&replay.turns()[position..]);
        while let Ok(turn) = replay.read_turn(&mut input, last_turn_step) {
            if turn.step > u64::from(step) {
                return (turns, position, turn.step);
            }
            turns[turn.seat] = Some(turn.dir);
            (position, last_turn_step) = (replay.turns().len() - input.0.len(), step);
        }
        (turns, position, u64::MAX)
    }

    /// Takes one step, unless the replay is at its end.
    pub fn step(&mut self, replay: &Replay) -> Stepped {
        if self.is_at_end(replay) {
            return Stepped::default();
        }
        let mut turns = [None; MAX_SNAKES];
        if u64::from(self.game.steps()) >= self.quiet_until {
            let before = self.position;
            (turns, self.position, self.quiet_until) = self.read_turns(replay);
            if self.position > before {
                self.last_turn_step = self.game.steps();
            }
        }
        self.game.step(turns)
    }

    /// Plays up to `step`, but stops early once it has done about `effort` plain steps' worth of
    /// work. Returns the effort that is left.
    pub fn run_to(&mut self, replay: &Replay, step: u32, mut effort: usize) -> usize {
        while effort > 0 && self.game.steps() < step && !self.is_at_end(replay) {
            let stepped = self.step(replay);
            effort = effort.saturating_sub(self.game.effort(stepped));
        }
        effort
    }
}
