//! Tells a screen reader the focused row whenever it changes; when the menu appears or comes
//! back, the title and labels too.

use super::Row;
use crate::platform;
use std::fmt::Write;

#[derive(Default)]
pub(super) struct Announcer {
    last: String,
    /// Kept from frame to frame, so that comparing allocates nothing.
    now: String,
}

impl Announcer {
    /// Something else has had the player's ear, so the whole menu is told again.
    pub fn start_over(&mut self) {
        self.last.clear();
    }

    pub fn tell(&mut self, title: &str, rows: &[Row], focus: usize) {
        let Some(row) = rows.get(focus) else { return };
        self.now.clear();
        if let Some(number) = row.number {
            _ = write!(self.now, "{number}. ");
        }
        _ = write!(self.now, "{} {}", row.label, row.value);
        if self.last.is_empty() {
            let mut lines = vec![title];
            for row in rows.iter().filter(|row| !row.takes_focus()) {
                lines.extend([row.label.as_str(), row.value.as_str()]);
            }
            lines.push(self.now.trim_end());
            lines.retain(|line| !line.is_empty());
            platform::announce(&lines.join("\n"));
        } else if self.last != self.now {
            platform::announce(self.now.trim_end());
        }
        std::mem::swap(&mut self.last, &mut self.now);
    }
}
