//! Runs, scores and levels that came from someone else, so that they can be found again.

use std::cmp::Reverse;

use super::entry::{Entry, Subject};
use super::writing::Worth;
use super::{Id, Marks, Storage, Tally, section};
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
    /// A result that came without its run. The replay has no steps: it gives the rules, the seed
    /// and whether there was help.
    Claim(Replay, Tally),
    Level(Rules),
}

impl Gift {
    pub fn rules(&self) -> &Rules {
        match self {
            Self::Run(replay) | Self::Claim(replay, _) => &replay.rules,
            Self::Level(rules) => rules,
        }
    }

    pub fn code(&self) -> String {
        match self {
            Self::Run(replay) | Self::Claim(replay, _) => replay.code(),
            Self::Level(rules) => rules.level.as_deref().map(Level::code).unwrap_or_default(),
        }
    }

    /// A claim's score, its time short of the goal, and its time to the goal.
    fn figures(&self) -> [Option<u64>; 3] {
        match self {
            Self::Claim(_, tally) => {
                [Some(tally.score), tally.time.filter(|_| !tally.is_finished), tally.finish()]
            }
            Self::Run(_) | Self::Level(_) => [None; 3],
        }
    }
}

impl Received {
    pub const KIND: Kind = Kind(b'F');

    /// What [`Storage::delete_received`] takes.
    pub fn key(&self) -> Id {
        let mut identity = self.gift.code();
        // Two people may send results for the same game.
        if matches!(self.gift, Gift::Claim(..)) {
            let figures = self.gift.figures().map(|it| it.unwrap_or(0).to_string());
            identity += &format!(" {} {}", figures.join(" "), self.by);
        }
        Id::of(&identity)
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
        let [score, time, finish] = self.gift.figures();
        out.optionals(&[self.marks.to_number(), score, time, finish]);
        section::write(&self.gift.code(), &mut out);
        out.seal(Self::KIND)
    }

    pub(super) fn read(input: &mut Reader) -> Result<Self, CodeError> {
        let (when, by, mut values) = (input.number()?, excerpt(&input.text()?), [None; 4]);
        input.optionals(&mut values)?;
        let [marks, score, time, finish] = values;
        let code = Code::find(section::read(input)?.0).map_err(|_| CodeError::Damaged)?;
        let gift = match (code.kind, score) {
            (Replay::KIND, None) => Gift::Run(Replay::from_code(&code)?),
            (Replay::KIND, Some(score)) => {
                let tally = Tally { score, time: finish.or(time), is_finished: finish.is_some() };
                Gift::Claim(Replay::from_code(&code)?, tally)
            }
            _ => {
                let rules = Level::from_code(&code)?.into_options().rules();
                Gift::Level(rules.map_err(|_| CodeError::Damaged)?)
            }
        };
        Ok(Self { when, by, marks: Marks::from_number(marks), gift })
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
        let is_long_run = matches!(&gift, Gift::Run(replay) if replay.turns().len() > MOST_BYTES);
        if is_long_run || gift.code().len() > MOST_BYTES {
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
