//! Calendar dates.

use std::fmt;

use crate::engine::code::{CodeError, Reader};
use crate::engine::plain;

const MS_A_DAY: u64 = 86_400_000;
/// Days from 1 March of the year 0. Years that begin in March have their leap day last.
const DAYS_BEFORE_1970: u32 = 719_468;
const LAST: Date = Date::new(9999, 12, 31);

/// Days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(pub u32);

const fn first_of_march(year: u32) -> u32 {
    year * 365 + year / 4 - year / 100 + year / 400
}

impl Date {
    pub const fn new(year: u32, month: u32, day: u32) -> Self {
        let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
        Self(first_of_march(year) + (153 * month + 2) / 5 + day - 1 - DAYS_BEFORE_1970)
    }

    /// The date at a moment, where clocks are this many minutes ahead of UTC.
    pub fn at(epoch_ms: u64, utc_offset_minutes: i32) -> Self {
        let local = epoch_ms.saturating_add_signed(i64::from(utc_offset_minutes) * 60_000);
        Self((local / MS_A_DAY).min(LAST.0.into()) as u32)
    }

    /// Reads `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = plain(text);
        let mut numbers = text.split(['-', '/', '.']).map(|number| number.parse().ok());
        let parts @ (year @ 1970..=9999, month @ 1..=12, day @ 1..=31) =
            (numbers.next()??, numbers.next()??, numbers.next()??)
        else {
            return None;
        };
        Some(Self::new(year, month, day))
            .filter(|date| date.parts() == parts && numbers.next().is_none())
    }

    /// Year, month and day.
    pub fn parts(self) -> (u32, u32, u32) {
        let days = self.0 + DAYS_BEFORE_1970;
        let mut year = days / 365;
        while first_of_march(year) > days {
            year -= 1;
        }
        let day_of_year = days - first_of_march(year);
        let month = (5 * day_of_year + 2) / 153;
        let day = day_of_year - (153 * month + 2) / 5 + 1;
        if month < 10 { (year, month + 3, day) } else { (year + 1, month - 9, day) }
    }

    pub fn first_of_month(self) -> Self {
        Self(self.0 + 1 - self.parts().2)
    }

    /// 0 for Monday.
    pub fn weekday(self) -> u32 {
        (self.0 + 3) % 7
    }

    /// How codes store a date that may be absent.
    pub fn to_number(date: Option<Self>) -> u64 {
        date.map_or(0, |date| u64::from(date.0) + 1)
    }

    pub fn read(input: &mut Reader) -> Result<Option<Self>, CodeError> {
        Ok(input.up_to(LAST.0 + 1)?.checked_sub(1).map(Self))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_survive_being_written_and_read() {
        for day in (0..=LAST.0).step_by(97) {
            assert_eq!(Date::parse(&Date(day).to_string()), Some(Date(day)));
        }
    }

    #[test]
    fn only_real_dates_are_read() {
        assert_eq!(Date::parse("２０２８－２－２９"), Some(Date(21_243)));
        for text in
            ["2027-02-29", "2100-02-29", "1969-12-31", "2027-13-01", "2027-01", "2027-1-2-3"]
        {
            assert_eq!(Date::parse(text), None, "{text}");
        }
    }

    #[test]
    fn the_day_turns_at_local_midnight() {
        let four_pm_utc = 1_798_905_600_000;
        assert_eq!(Date::at(four_pm_utc - 1, 8 * 60).to_string(), "2027-01-02");
        assert_eq!(Date::at(four_pm_utc, 8 * 60).to_string(), "2027-01-03");
        assert_eq!(Date::at(four_pm_utc, 8 * 60).weekday(), 6);
    }
}
