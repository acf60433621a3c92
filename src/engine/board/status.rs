//! Effects that last on one snake for some steps.

/// A kind of effect. Each is a `static`, so a twist can bring its own.
#[derive(Debug, PartialEq, Eq)]
pub struct Status {
    pub name: &'static str,
}

/// The player has lost the steering.
pub static DAZED: Status = Status { name: "dazed" };

/// The snake has just come back. It passes through other snakes, and they through it.
pub static SHIELDED: Status = Status { name: "shielded" };

/// The effects on a snake, each with the step on which it ends.
#[derive(Clone, Default)]
pub struct Statuses(Vec<(&'static Status, u32)>);

impl Statuses {
    /// Makes an effect last until step `end`, whatever was left of it before.
    pub(crate) fn set(&mut self, status: &'static Status, end: u32) {
        self.0.retain(|&(other, _)| other != status);
        self.0.push((status, end));
    }

    /// For how many more steps an effect lasts, once `step` steps have been taken.
    pub fn steps_left(&self, status: &Status, step: u32) -> u32 {
        let found = self.0.iter().find(|&&(other, _)| other == status);
        found.map_or(0, |&(_, end)| end.saturating_sub(step))
    }
}
