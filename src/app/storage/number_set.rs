//! A set of numbers that mostly come in rows: the runs of a visit, or the days of a streak.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::engine::code::{CodeError, Reader, Writer};

/// Each range's start and end. No two ranges touch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NumberSet(BTreeMap<u64, u64>);

impl NumberSet {
    pub fn ranges(&self) -> impl Iterator<Item = Range<u64>> {
        self.0.iter().map(|(&start, &end)| start..end)
    }

    pub fn range_of(&self, number: u64) -> Option<Range<u64>> {
        let (&start, &end) = self.0.range(..=number).next_back()?;
        (number < end).then_some(start..end)
    }

    pub fn contains(&self, number: u64) -> bool {
        self.range_of(number).is_some()
    }

    pub fn count(&self) -> u64 {
        self.ranges().map(|range| range.end - range.start).sum()
    }

    pub fn insert(&mut self, number: u64) {
        self.insert_range(number..number + 1);
    }

    pub fn insert_range(&mut self, mut range: Range<u64>) {
        while let Some((&start, &end)) = self.0.range(..=range.end).next_back()
            && end >= range.start
        {
            self.0.remove(&start);
            range = range.start.min(start)..range.end.max(end);
        }
        if !range.is_empty() {
            self.0.insert(range.start, range.end);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.ranges().for_each(|range| self.insert_range(range));
    }

    pub fn write(&self, out: &mut Writer) {
        out.number(self.0.len() as u64);
        let mut last_end = 0;
        for range in self.ranges() {
            out.number(range.start - last_end);
            out.number(range.end - range.start);
            last_end = range.end;
        }
    }

    pub fn read(input: &mut Reader) -> Result<Self, CodeError> {
        let (mut set, mut end) = (Self::default(), 0);
        for _ in 0..input.number()? {
            let start = end + input.number()?;
            end = start + input.number()?;
            if end > MAX_NUMBER {
                return Err(CodeError::Damaged);
            }
            set.insert_range(start..end);
        }
        Ok(set)
    }
}

/// The largest number that a code holds.
pub const MAX_NUMBER: u64 = 52 * 10u64.pow(16) - 1;

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::engine::Dice;

    #[test]
    fn it_agrees_with_a_plain_set() {
        for seed in 0..200 {
            let mut roll = Dice::new(seed, 0).roll(0);
            let (mut set, mut plain) = (NumberSet::default(), BTreeSet::new());
            for _ in 0..12 {
                let start = roll.below(60) as u64;
                let range = start..start + roll.below(8) as u64;
                set.insert_range(range.clone());
                plain.extend(range);
            }
            assert!((0..70).all(|number| set.contains(number) == plain.contains(&number)));
            assert_eq!(set.count(), plain.len() as u64);
            assert!(set.ranges().all(|range| !plain.contains(&range.end)), "two ranges touch");
            let mut out = Writer::default();
            set.write(&mut out);
            assert_eq!(NumberSet::read(&mut Reader(out.as_str())), Ok(set));
        }
    }
}
