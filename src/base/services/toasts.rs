//! Short messages that show over any scene, one at a time.

use crate::keys::{Lang, Text};
use crate::platform;
use std::collections::VecDeque;

const SECONDS: f32 = 4.0;
const MOST_WAITING: usize = 8;

pub struct Toasts {
    waiting: VecDeque<Text<'static>>,
    age: Option<f32>,
    spoken: String,
}

impl Default for Toasts {
    fn default() -> Self {
        Self {
            waiting: VecDeque::with_capacity(MOST_WAITING),
            age: None,
            spoken: String::with_capacity(512),
        }
    }
}

impl Toasts {
    pub fn show(&mut self, text: Text<'static>) {
        if !self.waiting.contains(&text) && self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(text);
        }
    }

    pub fn current(&self) -> Option<Text<'static>> {
        self.waiting.front().copied()
    }

    /// Rises to 1 as the toast arrives and falls to 0 as it leaves.
    pub fn presence(&self) -> f32 {
        self.age
            .map_or(0.0, |age| (age.min(SECONDS - age) * 6.0).min(1.0))
    }

    pub(crate) fn tick(&mut self, dt: f32, lang: Lang) {
        let Some(text) = self.current() else { return };
        if self.age.is_none() {
            self.spoken.clear();
            text.write(lang, &mut self.spoken);
            platform::announce(&self.spoken);
        }
        self.age = Some(self.age.unwrap_or(0.0) + dt).filter(|&age| age < SECONDS);
        if self.age.is_none() {
            self.waiting.pop_front();
        }
    }
}
