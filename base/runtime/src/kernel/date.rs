//! Days of the calendar.

use std::fmt;
use std::str::FromStr;

/// A day in the player's time zone. `cx.today()` gives one.
///
/// ```
/// use game::kernel::Date;
///
/// let date: Date = "2027-01-31".parse().unwrap();
/// assert_eq!(date.days_since_1970(), 20_849);
/// let new_year: Date = "2028-01-01".parse().unwrap();
/// assert_eq!(new_year.day_before().to_string(), "2027-12-31");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    /// In full, as in 2030.
    pub year: u32,
    /// 1 to 12.
    pub month: u32,
    /// 1 to 31.
    pub day: u32,
}

impl Date {
    /// It goes up by one each day, so it can seed a daily run.
    pub fn days_since_1970(self) -> u64 {
        let days_in_year = |year| (1..=12).map(|month| days_in(year, month)).sum::<u32>();
        let years: u32 = (1970..self.year).map(days_in_year).sum();
        let months: u32 = (1..self.month).map(|month| days_in(self.year, month)).sum();
        (years + months + self.day.saturating_sub(1)).into()
    }

    /// The last day of the month or the year before, if need be.
    pub fn day_before(self) -> Self {
        let (year, month) = match (self.month, self.day) {
            (_, 2..) => {
                return Self {
                    day: self.day - 1,
                    ..self
                };
            }
            (2.., _) => (self.year, self.month - 1),
            _ => (self.year.saturating_sub(1), 12),
        };
        let day = days_in(year, month);
        Self { year, month, day }
    }

    fn read(text: &str) -> Option<Self> {
        let mut numbers = text.splitn(3, '-').map(|number| number.parse().ok());
        let year = numbers.next()??;
        let month = numbers.next()??;
        let day = numbers.next()??;
        let exists = (1970..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day);
        exists.then_some(Self { year, month, day })
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::read(text)
            .ok_or_else(|| format!("{text:?} is not a day from 1970 on; write one like 2027-01-31"))
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 if is_leap => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
