//! Which runs have ended, and running totals.
//!
//! One total could not be merged, so each visit counts in a row of its own, and the rows are
//! added up. The journal grows for ever, so it is cut into pages by the time in each id.

use std::collections::BTreeMap;

use super::Storage;
use super::entry::{Entry, Subject};
use super::number_set::{MAX_NUMBER, NumberSet};
use super::writing::Worth;
use crate::engine::code::{CodeError, Kind, Reader, Writer};

/// A page holds the ids of about 24 days.
const PAGE_BITS: u32 = 47;

/// Numbers that only ever rise, each under a key that its user chooses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Numbers(BTreeMap<u32, u64>);

impl Numbers {
    pub fn get(&self, key: u32) -> u64 {
        self.0.get(&key).copied().unwrap_or(0)
    }

    pub fn raise(&mut self, key: u32, value: u64) {
        if value > self.get(key) {
            self.0.insert(key, value.min(MAX_NUMBER));
        }
    }

    pub fn add(&mut self, key: u32, more: u64) {
        self.raise(key, self.get(key).saturating_add(more));
    }

    fn add_all(&mut self, other: &Self) {
        other.0.iter().for_each(|(&key, &more)| self.add(key, more));
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(&key, &value)| self.raise(key, value));
    }

    pub(super) fn write(&self, out: &mut Writer) {
        out.number(self.0.len() as u64);
        for (&key, &value) in &self.0 {
            out.number(key.into());
            out.number(value);
        }
    }

    pub(super) fn read(input: &mut Reader) -> Result<Self, CodeError> {
        let mut numbers = Self::default();
        for _ in 0..input.number()? {
            numbers.raise(input.up_to(u32::MAX)?, input.number()?);
        }
        Ok(numbers)
    }
}

#[derive(Clone, Default)]
pub struct Journal {
    pub page: u64,
    pub ended: NumberSet,
    /// Versions of runs that were ended by a tab that had not played them.
    pub cut_short: NumberSet,
    /// By visit, or by run for a run that more than one page could end.
    pub rows: BTreeMap<u64, Numbers>,
}

impl Journal {
    pub const KIND: Kind = Kind(b'J');

    /// The empty page on which an id belongs.
    pub fn page_for(id: u64) -> Self {
        Self { page: id >> PAGE_BITS, ..Self::default() }
    }

    pub fn merge(&mut self, other: &Self) {
        self.ended.merge(&other.ended);
        self.cut_short.merge(&other.cut_short);
        for (&id, row) in &other.rows {
            self.rows.entry(id).or_default().merge(row);
        }
    }

    pub fn code(&self) -> String {
        let mut out = Writer::default();
        out.number(self.page);
        self.ended.write(&mut out);
        self.cut_short.write(&mut out);
        let mut last = 0;
        for (&id, row) in &self.rows {
            out.number(id - std::mem::replace(&mut last, id));
            row.write(&mut out);
        }
        out.seal(Self::KIND)
    }

    pub fn read(input: &mut Reader) -> Result<Self, CodeError> {
        let mut journal = Self {
            page: input.number()?,
            ended: NumberSet::read(input)?,
            cut_short: NumberSet::read(input)?,
            rows: BTreeMap::new(),
        };
        let mut id = 0;
        while !input.is_done() {
            id += input.number()?;
            if id > MAX_NUMBER {
                return Err(CodeError::Damaged);
            }
            journal.rows.insert(id, Numbers::read(input)?);
        }
        Ok(journal)
    }
}

impl Storage {
    /// The page on which an id belongs, if anything is on it.
    pub(super) fn journal_page(&self, id: u64) -> Option<&Journal> {
        match self.catalog.get(&Subject::Journal(id >> PAGE_BITS))? {
            Entry::Journal(journal) => Some(journal),
            _ => None,
        }
    }

    /// The page for this visit's row, with these counts added to the row.
    pub(super) fn visit_with(&self, counts: &Numbers) -> Journal {
        let row = self.journal_page(self.visit).and_then(|page| page.rows.get(&self.visit));
        let mut row = row.cloned().unwrap_or_default();
        row.add_all(counts);
        Journal { rows: [(self.visit, row)].into(), ..Journal::page_for(self.visit) }
    }

    /// The sums of all that has been counted, in every tab and on every device.
    pub fn totals(&self) -> Numbers {
        let mut totals = Numbers::default();
        let rows = self.catalog.journal().flat_map(|page| page.rows.values());
        rows.for_each(|row| totals.add_all(row));
        totals
    }

    pub(super) fn write_journal(&mut self, page: Journal) {
        self.update(Entry::Journal(page), Worth::PlainReplays);
    }
}
