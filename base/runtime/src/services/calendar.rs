//! What day it is: the player's own, or the one that `--date` gives.

use crate::kernel::{Date, LocalTime};
use crate::platform;

pub(crate) struct Calendar {
    pub pretended: Option<Date>,
}

impl Calendar {
    pub fn today(&self) -> Date {
        self.pretended.unwrap_or_else(real_today)
    }

    /// Seconds from the real day to the pretended one.
    pub fn shift(&self) -> i64 {
        let Some(pretended) = self.pretended else {
            return 0;
        };
        let days = pretended.days_since_1970() as i64 - real_today().days_since_1970() as i64;
        days * 24 * 60 * 60
    }
}

fn real_today() -> Date {
    let LocalTime {
        year, month, day, ..
    } = platform::local_time(platform::unix_time());
    Date { year, month, day }
}
