//! Runs and levels that came from someone else, so that they can be found again.

use std::cmp::Reverse;

use super::entry::{Entry, Subject};
use super::writing::Worth;
use super::{Id, Marks, Storage, section};
use crate::engine::code::{Code, CodeError, Kind, Reader, Writer};
use crate::engine::options::excerpt;
use crate::engine::{Level, Replay, Rules};

const MOST_KEPT: usize = 30;
/// A longer one came as a file, which the player still has.
const MOST_BYTES: usize = 20_000;

#[derive(Clone)]
pub struct Received {
    /// When it was last opened.
    pub when: u64,
    /// Who sent it, or nothing.
    pub by: String,
    pub marks: Marks,
    pub gift: Gift,
}

#[derive(Clone)]
pub enum Gift {
    Run(Replay),
    Level(Rules),
}

impl Gift {
    pub fn rules(&self) -> &Rules {
        match self {
            Self::Run(replay) => &replay.rules,
            Self::Level(rules) => rules,
        }
    }

    pub fn code(&self) -> String {
        match self {
            Self::Run(replay) => replay.code(),
            Self::Level(rules) => rules.level.as_deref().map(Level::code).unwrap_or_default(),
        }
    }
}

impl Received {
    pub const KIND: Kind = Kind(b'F');

    /// What [`Storage::delete_received`] takes.
    pub fn key(&self) -> Id {
        Id::of(&self.gift.code())
    }

    /// The same link may come again, with or without its sender's name.
    pub(super) fn merge(&mut self, other: &Self) {
        self.when = self.when.max(other.when);
        self.by = self.by.clone().max(other.by.clone());
        self.marks = self.marks.max(other.marks);
    }

    pub(super) fn code(&self) -> String {
        let mut out = Writer::default();
        out.number(self.when);
        out.text(&self.by);
        out.optionals(&[self.marks.to_number()]);
        section::write(&self.gift.code(), &mut out);
        out.seal(Self::KIND)
    }

    pub(super) fn read(input: &mut Reader) -> Result<Self, CodeError> {
        let (when, by, mut marks) = (input.number()?, excerpt(&input.text()?), [None]);
        input.optionals(&mut marks)?;
        let code = Code::find(section::read(input)?.0).map_err(|_| CodeError::Damaged)?;
        let gift = match code.kind {
            Replay::KIND => Gift::Run(Replay::from_code(&code)?),
            _ => {
                let rules = Level::from_code(&code)?.into_options().rules();
                Gift::Level(rules.map_err(|_| CodeError::Damaged)?)
            }
        };
        Ok(Self { when, by, marks: Marks::from_number(marks[0]), gift })
    }
}

impl Storage {
    /// The last opened first.
    pub fn received(&self) -> Vec<&Received> {
        let mut received: Vec<_> = self.catalog.received().collect();
        received.sort_by_key(|received| Reverse(received.when));
        received
    }

    /// Keeps the last few. Opening a link is never worth a replay.
    pub fn keep_received(&mut self, gift: Gift, by: &str, marks: Marks) {
        if gift.code().len() > MOST_BYTES {
            return;
        }
        let received = Received { when: self.now, by: excerpt(by.trim()), marks, gift };
        self.update(Entry::Received(received), Worth::FreeRoom);
        let too_old: Vec<Id> = self.received().iter().skip(MOST_KEPT).map(|it| it.key()).collect();
        too_old.into_iter().for_each(|key| self.delete_received(key));
    }

    pub fn delete_received(&mut self, key: Id) {
        self.delete_for_good(&Subject::Received(key));
    }
}
