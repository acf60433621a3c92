//! A run as it is kept and shared: rules, seed and turns. Everything else follows from them.

pub mod playback;
pub mod run;

use crate::engine::code::{Code, CodeError, Kind, Reader, Writer};
use crate::engine::{Dir, MAX_STEPS, Rules};

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub rules: Rules,
    pub seed: u32,
    pub steps: u32,
    /// Whether the autopilot steered or gave a hint.
    pub helped: bool,
    /// Kept as they are written in a code, so that saving a run only copies text.
    turns: Writer,
    last_turn_step: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Turn {
    /// How many steps had been taken when the turn was made.
    pub step: u64,
    pub seat: usize,
    pub dir: Dir,
}

impl Replay {
    pub const KIND: Kind = Kind(b'R');

    pub(super) fn new(rules: &Rules, seed: u32) -> Self {
        Self {
            rules: rules.clone(),
            seed,
            steps: 0,
            helped: false,
            turns: Writer::default(),
            last_turn_step: 0,
        }
    }

    /// The replay in a code, a link or a message that holds one.
    pub fn find(text: &str) -> Result<Self, CodeError> {
        Self::from_code(&Code::find(text)?)
    }

    pub fn from_code(code: &Code) -> Result<Self, CodeError> {
        Self::read(code.open(Self::KIND)?)
    }

    pub fn code(&self) -> String {
        let mut out = Writer::default();
        self.write_head(&mut out);
        out.numbers(self.turns());
        out.seal(Self::KIND)
    }

    /// Writes all but the turns, which follow it to the end of a code.
    pub fn write_head(&self, out: &mut Writer) {
        self.rules.write(out);
        out.number(self.seed.into());
        out.flag(self.helped);
        out.number(self.steps.into());
    }

    /// The turns so far. Later turns only add to the end.
    pub fn turns(&self) -> &str {
        self.turns.as_str()
    }

    pub fn read(mut input: Reader) -> Result<Self, CodeError> {
        let mut replay = Self::new(&Rules::read(&mut input)?, input.up_to(u32::MAX)?);
        replay.helped = input.flag()?;
        let steps = input.number()?;
        if steps > u64::from(MAX_STEPS) {
            return Err(CodeError::TooManySteps);
        }
        replay.steps = steps as u32;
        replay.turns.numbers(input.0);
        let mut before = None;
        while !input.is_done() {
            let turn = replay.read_turn(&mut input, replay.last_turn_step)?;
            // A seat turns at most once a step, so no one step can hold millions of turns.
            let is_in_order = before.replace((turn.step, turn.seat)) < Some((turn.step, turn.seat));
            if turn.step >= steps || !is_in_order {
                return Err(CodeError::Damaged);
            }
            replay.last_turn_step = turn.step as u32;
        }
        Ok(replay)
    }

    /// Notes a turn on the step that is about to be taken.
    pub(super) fn add_turn(&mut self, seat: usize, dir: Dir) {
        let gap = u64::from(self.steps - self.last_turn_step);
        self.turns.number((gap * self.rules.players as u64 + seat as u64) * 4 + dir as u64);
        self.last_turn_step = self.steps;
    }

    pub(super) fn read_turn(
        &self,
        input: &mut Reader,
        last_turn_step: u32,
    ) -> Result<Turn, CodeError> {
        let (number, players) = (input.number()?, self.rules.players as u64);
        Ok(Turn {
            step: u64::from(last_turn_step) + number / 4 / players,
            seat: (number / 4 % players) as usize,
            dir: Dir::ALL[(number % 4) as usize],
        })
    }
}
