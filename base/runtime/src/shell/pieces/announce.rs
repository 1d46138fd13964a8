//! Tells a screen reader what has the focus, whenever that changes.

use crate::pack::push_plain;
use crate::platform;

/// Longer words allocate, the first time that they are told.
const LONGEST: usize = 1024;

/// Both keep their memory from frame to frame.
#[derive(Default)]
pub(in crate::shell) struct Announcer {
    last: String,
    now: String,
}

impl Announcer {
    /// Something else has had the player's ear, so all is told again.
    pub fn start_over(&mut self) {
        self.last.clear();
    }

    /// `focus` writes what has the focus. `intro` writes what is told before that, the first time.
    pub fn tell(&mut self, intro: &dyn Fn(&mut String), focus: &dyn Fn(&mut String)) {
        self.now.clear();
        self.now.reserve(LONGEST);
        focus(&mut self.now);
        if self.last.is_empty() && !self.now.is_empty() {
            self.last.reserve(LONGEST);
            intro(&mut self.last);
            add_line(&self.now, &mut self.last);
            platform::announce(&self.last);
        } else if self.last != self.now {
            platform::announce(&self.now);
        }
        std::mem::swap(&mut self.last, &mut self.now);
    }
}

pub(in crate::shell) fn add_line(marked: &str, told: &mut String) {
    add('\n', marked, told);
}

pub(in crate::shell) fn add_words(marked: &str, told: &mut String) {
    add(' ', marked, told);
}

fn add(separator: char, marked: &str, told: &mut String) {
    if !told.is_empty() && !marked.is_empty() {
        told.push(separator);
    }
    push_plain(marked, told);
}
