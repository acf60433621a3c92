//! A game that writes down its own replay.

use crate::engine::{Dir, Game, Playback, Replay, Rules, Snake, Stepped};

/// How many steps in a row can be undone before the run must be played again from its start.
const UNDO_REACH: u32 = 200;

#[derive(Clone)]
pub struct Run {
    game: Game,
    replay: Replay,
    seats: Vec<SeatNotes>,
    /// A little before the last step that was undone.
    bookmark: Option<Box<Playback>>,
}

/// What must be remembered of a seat, to write down a step with boost.
#[derive(Clone)]
struct SeatNotes {
    /// As the replay has it so far.
    holds_boost: bool,
    /// The heading before the step's first pulse, and the turn made on that pulse.
    heading: Dir,
    first_turn: Option<Dir>,
}

impl Run {
    pub fn new(rules: &Rules, seed: u32) -> Self {
        Self::of(Game::new(rules, seed), Replay::new(rules, seed))
    }

    fn of(game: Game, replay: Replay) -> Self {
        let notes = |snake: &Snake| SeatNotes {
            holds_boost: snake.holds_boost,
            heading: snake.heading,
            first_turn: None,
        };
        let seats = game.board().snakes.iter().map(notes).collect();
        Self { game, replay, seats, bookmark: None }
    }

    /// Carries on from the end of a replay, playing whatever `playback` has not reached.
    pub fn resume(replay: Replay, mut playback: Playback) -> Self {
        playback.run_to(&replay, replay.steps, usize::MAX);
        Self::of(playback.into_game(), replay)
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
    /// It is for `pace=turns`, which has no boost.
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

    /// See [`Game::hold_boost`].
    pub fn hold_boost(&mut self, seat: usize, is_held: bool) {
        self.game.hold_boost(seat, is_held);
    }

    /// Takes one step, or what is left of one, unless the game is over. `turns` are in seat order.
    pub fn step(&mut self, turns: impl AsRef<[Option<Dir>]>) -> Stepped {
        let stepped = self.pulse(&turns);
        if self.game.is_mid_step() { stepped.and(self.pulse(turns)) } else { stepped }
    }

    /// Takes one pulse, unless the game is over. The replay gains only whole steps.
    pub fn pulse(&mut self, turns: impl AsRef<[Option<Dir>]>) -> Stepped {
        if self.game.outcome().is_some() {
            return Stepped::default();
        }
        let (game, turns) = (&self.game, turns.as_ref());
        for (seat, snake) in game.board().snakes[..game.rules().players].iter().enumerate() {
            let asked = turns.get(seat).copied().flatten();
            let turn = asked.filter(|&dir| game.moves_next(seat) && snake.would_turn(dir));
            let notes = &mut self.seats[seat];
            if game.is_before_halfway() {
                (notes.heading, notes.first_turn) = (snake.heading, turn);
                continue;
            }
            if std::mem::replace(&mut notes.holds_boost, snake.holds_boost) != snake.holds_boost {
                self.replay.add(seat, None);
            }
            // A turn into the second cell is known by coming second, so something must come first.
            let straight_on = (snake.is_boosting() && turn.is_some()).then_some(notes.heading);
            for dir in notes.first_turn.or(straight_on).into_iter().chain(turn) {
                self.replay.add(seat, Some(dir));
            }
        }
        self.replay.steps += u32::from(!game.is_before_halfway());
        self.game.pulse(turns)
    }
}
