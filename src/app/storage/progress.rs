//! What stays earned when a run or a record is deleted: the days of the streak, and high marks.

use std::ops::Range;

use super::Storage;
use super::entry::{Entry, Subject};
use super::journal::Numbers;
use super::number_set::NumberSet;
use super::writing::Worth;
use crate::app::setup::Date;
use crate::engine::code::{CodeError, Kind, Reader, Writer};

#[derive(Clone, Default, PartialEq)]
pub struct Progress {
    /// The days whose game was begun on the day.
    days: NumberSet,
    peaks: Numbers,
}

impl Progress {
    pub const KIND: Kind = Kind(b'G');

    pub fn mark_day(&mut self, day: Date) {
        self.days.insert(day.0.into());
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn merge(&mut self, other: &Self) {
        self.days.merge(&other.days);
        self.peaks.merge(&other.peaks);
    }

    pub fn code(&self) -> String {
        let mut out = Writer::default();
        self.days.write(&mut out);
        self.peaks.write(&mut out);
        out.seal(Self::KIND)
    }

    pub fn read(input: &mut Reader) -> Result<Self, CodeError> {
        Ok(Self { days: NumberSet::read(input)?, peaks: Numbers::read(input)? })
    }
}

impl Storage {
    fn progress(&self) -> Option<&Progress> {
        match self.catalog.get(&Subject::Progress)? {
            Entry::Progress(progress) => Some(progress),
            _ => None,
        }
    }

    fn days(&self) -> impl Iterator<Item = Range<u64>> {
        self.progress().into_iter().flat_map(|progress| progress.days.ranges())
    }

    /// Counts a day for the streak: its game has been begun on that day.
    pub fn mark_day(&mut self, day: Date) {
        let mut progress = Progress::default();
        progress.mark_day(day);
        self.update(Entry::Progress(progress), Worth::AnyReplay);
    }

    pub fn day_counts(&self, day: Date) -> bool {
        self.progress().is_some_and(|progress| progress.days.contains(day.0.into()))
    }

    /// Days in a row that count. The streak stands until today is over.
    pub fn streak(&self, today: Date) -> u32 {
        let today = u64::from(today.0);
        let current = self.days().find(|days| days.start <= today && today <= days.end);
        current.map_or(0, |days| (days.end.min(today + 1) - days.start) as u32)
    }

    pub fn longest_streak(&self) -> u64 {
        self.days().map(|days| days.end - days.start).max().unwrap_or(0)
    }

    pub fn days_counted(&self) -> u64 {
        self.progress().map_or(0, |progress| progress.days.count())
    }

    /// The highest values that [`Self::raise_peaks`] has been given.
    pub fn peaks(&self) -> Numbers {
        self.progress().map(|progress| progress.peaks.clone()).unwrap_or_default()
    }

    pub fn raise_peaks(&mut self, peaks: Numbers) {
        let progress = Progress { peaks, ..Progress::default() };
        if !progress.is_empty() {
            self.update(Entry::Progress(progress), Worth::PlainReplays);
        }
    }
}
