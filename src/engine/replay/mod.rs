//! A run as it is kept and shared: rules, seed and turns. Everything else follows from them.

mod entry;
pub mod playback;
pub mod run;

use self::entry::Entry;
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
    /// The last of them.
    last: Entry,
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
            last: Entry::default(),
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
            let entry = Entry::read(&mut input, replay.last, &replay.rules)?;
            // Within a slot, boost comes first, then a turn, then one for a boost's second cell. So
            // no one step can hold millions of entries.
            let slot = entry.slot(&replay.rules);
            let place = match entry.dir {
                None => 0,
                Some(_) if before == Some((slot, 1)) => 2,
                Some(_) => 1,
            };
            let is_in_order = before.replace((slot, place)) < Some((slot, place));
            if entry.step >= steps || !is_in_order || (place != 1 && !replay.rules.boost) {
                return Err(CodeError::Damaged);
            }
            replay.last = entry;
        }
        Ok(replay)
    }

    /// Notes a turn on the step that is being taken or, with no direction, a change of boost.
    pub(super) fn add(&mut self, seat: usize, dir: Option<Dir>) {
        let entry = Entry { step: self.steps.into(), seat, dir };
        self.turns.number(entry.number(self.last, &self.rules));
        self.last = entry;
    }
}
