//! Types a line out, a page at a time.

use crate::gfx::{Block, Excerpt, Style, letters_on};
use crate::shell::units;
use macroquad::math::Rect;
use std::ops::Range;

/// In the time of this many letters.
const REST_AFTER_A_SENTENCE: f32 = 8.0;
const REST_AFTER_A_CLAUSE: f32 = 3.0;
const LETTERS_A_SOUND: usize = 3;

pub(super) struct Page {
    /// All of the line's words.
    pub marked: String,
    style: Style,
    lines_a_page: usize,
    pages: usize,
    number: usize,
    /// One past the page's last cluster. Finding it takes breaking the whole line again.
    end: usize,
    /// How many of the line's clusters are typed, and how many more are due.
    typed: usize,
    due: f32,
}

impl Default for Page {
    fn default() -> Self {
        Self {
            marked: String::with_capacity(1024),
            style: units::body(),
            lines_a_page: 1,
            pages: 1,
            number: 0,
            end: 0,
            typed: 0,
            due: 0.0,
        }
    }
}

impl Page {
    /// Call it whenever the words may have changed. `area` is in units.
    pub fn fit(&mut self, area: Rect) {
        self.style.width = area.w;
        let block = Block::of(&self.marked, &self.style);
        // Rounding must not cost a line.
        self.lines_a_page = (((area.h + 0.01) / block.line_height) as usize).max(1);
        self.pages = block.lines.div_ceil(self.lines_a_page);
        self.turn_to(self.number.min(self.pages - 1));
    }

    pub fn start(&mut self) {
        self.turn_to(0);
        self.typed = 0;
        self.due = 0.0;
    }

    pub fn skip_to_the_end(&mut self) {
        self.turn_to(self.pages - 1);
        self.typed = usize::MAX;
    }

    /// Types up to this many more letters. True if that should make a sound.
    pub fn type_on(&mut self, letters: f32) -> bool {
        if self.is_typed() {
            return false;
        }
        self.due += letters;
        let mut makes_a_sound = false;
        let mut page = letters_on(&self.marked, &self.style, self.lines()).peekable();
        while let Some((place, letter)) = page.next() {
            if place >= self.typed && self.due >= 1.0 {
                self.typed = place + 1;
                self.due -= 1.0 + rest_after(letter, page.peek().map(|&(_, next)| next));
                makes_a_sound |= place % LETTERS_A_SOUND == 0 && letter != ' ';
            }
        }
        makes_a_sound
    }

    /// Finishes the page, or else turns it. True if there was nothing left to read.
    pub fn read_on(&mut self) -> bool {
        self.due = 0.0;
        if !self.is_typed() {
            self.typed = self.end;
        } else if self.number + 1 < self.pages {
            self.turn_to(self.number + 1);
        } else {
            return true;
        }
        false
    }

    pub fn is_typed(&self) -> bool {
        self.typed >= self.end
    }

    pub fn is_all_read(&self) -> bool {
        self.number + 1 == self.pages && self.is_typed()
    }

    pub fn style(&self) -> Style {
        self.style
    }

    pub fn excerpt(&self) -> Excerpt {
        Excerpt {
            lines: self.lines(),
            typed: self.typed,
        }
    }

    fn lines(&self) -> Range<usize> {
        self.number * self.lines_a_page..(self.number + 1) * self.lines_a_page
    }

    fn turn_to(&mut self, number: usize) {
        self.number = number;
        let last = letters_on(&self.marked, &self.style, self.lines()).last();
        self.end = last.map_or(0, |(place, _)| place + 1);
    }
}

fn rest_after(letter: char, next: Option<char>) -> f32 {
    match (letter, next) {
        ('.' | '!' | '?' | '…' | '؟' | '।', Some(' ' | '\n')) | ('。' | '！' | '？', _) => {
            REST_AFTER_A_SENTENCE
        }
        (',' | ';' | ':' | '،', Some(' ')) | ('、' | '，', _) => REST_AFTER_A_CLAUSE,
        _ => 0.0,
    }
}
