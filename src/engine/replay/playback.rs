//! A position in a replay. Cloning one makes a bookmark to come back to.

use super::entry::Entry;
use crate::engine::code::Reader;
use crate::engine::{Game, MAX_SNAKES, Replay, Stepped, Turns};

#[derive(Clone)]
pub struct Playback {
    game: Game,
    cursor: Cursor,
}

/// A place in a replay's turns, between two steps.
#[derive(Clone, Copy, Default)]
struct Cursor {
    /// How much of the text has been played.
    position: usize,
    last: Entry,
    /// No entry comes before this step, so until then the text need not be read.
    quiet_until: u64,
}

/// What a replay holds for one step.
struct NotedStep {
    turns: Turns,
    /// The turns into the second cell, of snakes that boost.
    second_turns: Turns,
    boost_changes: [bool; MAX_SNAKES],
    end: Cursor,
}

impl Playback {
    pub fn new(replay: &Replay) -> Self {
        let game = Game::new(&replay.rules, replay.seed);
        let mut playback = Self { game, cursor: Cursor::default() };
        playback.set_boosts(replay);
        playback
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
        replay.turns.truncate(self.cursor.position);
        (replay.steps, replay.last) = (self.game.steps(), self.cursor.last);
    }

    /// Needed once the turns after this position may change.
    pub(super) fn forget_what_is_ahead(&mut self) {
        self.cursor.quiet_until = 0;
    }

    /// The turns that the next pulse takes.
    pub fn next_turns(&self, replay: &Replay) -> Turns {
        self.turns_of(&self.read_step(replay))
    }

    fn turns_of(&self, noted: &NotedStep) -> Turns {
        let mut turns = noted.turns;
        if self.game.is_mid_step() {
            for snake in self.game.board().snakes.iter().filter(|snake| snake.is_boosting()) {
                turns[snake.seat] = noted.second_turns[snake.seat];
            }
        }
        turns
    }

    fn read_step(&self, replay: &Replay) -> NotedStep {
        let mut noted = NotedStep {
            turns: [None; MAX_SNAKES],
            second_turns: [None; MAX_SNAKES],
            boost_changes: [false; MAX_SNAKES],
            end: Cursor { quiet_until: u64::MAX, ..self.cursor },
        };
        let mut input = Reader(&replay.turns()[self.cursor.position..]);
        while let Ok(entry) = Entry::read(&mut input, noted.end.last, &replay.rules) {
            if entry.step > u64::from(self.game.steps()) {
                noted.end.quiet_until = entry.step;
                break;
            }
            match (entry.dir, noted.turns[entry.seat]) {
                (None, _) => noted.boost_changes[entry.seat] = true,
                (dir, None) => noted.turns[entry.seat] = dir,
                (dir, Some(_)) => noted.second_turns[entry.seat] = dir,
            }
            (noted.end.position, noted.end.last) = (replay.turns().len() - input.0.len(), entry);
        }
        noted
    }

    /// Boost is set as soon as a step begins, so that the picture shows it from the first frame.
    fn set_boosts(&mut self, replay: &Replay) {
        if !replay.rules.boost || self.is_quiet() {
            return;
        }
        let changes = self.read_step(replay).boost_changes;
        for seat in (0..replay.rules.players).filter(|&seat| changes[seat]) {
            self.game.hold_boost(seat, !self.game.board().snakes[seat].holds_boost);
        }
    }

    fn is_quiet(&self) -> bool {
        u64::from(self.game.steps()) < self.cursor.quiet_until
    }

    /// Takes one step, or what is left of one, unless the replay is at its end.
    pub fn step(&mut self, replay: &Replay) -> Stepped {
        let stepped = self.pulse(replay);
        if self.game.is_mid_step() { stepped.and(self.pulse(replay)) } else { stepped }
    }

    /// Takes one pulse, unless the replay is at its end.
    pub fn pulse(&mut self, replay: &Replay) -> Stepped {
        if self.is_at_end(replay) {
            return Stepped::default();
        }
        let stepped = if self.is_quiet() {
            self.game.pulse([])
        } else {
            let noted = self.read_step(replay);
            if !self.game.is_before_halfway() {
                self.cursor = noted.end;
            }
            self.game.pulse(self.turns_of(&noted))
        };
        if !self.game.is_mid_step() {
            self.set_boosts(replay);
        }
        stepped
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
