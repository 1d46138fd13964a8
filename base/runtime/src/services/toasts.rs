//! Short messages that show over any scene, one at a time.

use super::i18n::I18n;
use crate::pack::{Words, push_plain};
use crate::platform;
use crate::typed::{Has, Keys, Program};
use std::collections::VecDeque;

const LEAST_SECONDS: f32 = 4.0;
/// A long message stays for as long as it takes to read.
const SECONDS_A_LETTER: f32 = 0.05;
const SLIDE_SECONDS: f32 = 1.0 / 6.0;
const MOST_WAITING: usize = 8;
/// Stands in the queue for [`Toasts::answer`]'s words.
const ANSWER: Words = Words::new(None, &[]);

/// The queue of passing messages. They show at the top of the screen.
pub struct Toasts {
    waiting: VecDeque<Words<'static>>,
    /// `None` until the first in the queue has been shown.
    age: Option<f32>,
    seconds: f32,
    words: String,
    marked: String,
    answer: String,
}

impl Default for Toasts {
    fn default() -> Self {
        Self {
            waiting: VecDeque::with_capacity(MOST_WAITING),
            age: None,
            seconds: LEAST_SECONDS,
            words: String::with_capacity(512),
            marked: String::with_capacity(512),
            answer: String::new(),
        }
    }
}

impl Toasts {
    /// Queues a message, unless the same one is waiting already.
    pub fn show(&mut self, text: impl Into<Words<'static>>) {
        let text = text.into();
        if !self.waiting.contains(&text) && self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(text);
        }
    }

    /// Takes back a message that is no longer true.
    pub fn withdraw(&mut self, text: impl Into<Words<'static>>) {
        let text = text.into();
        if self.waiting.front() == Some(&text) {
            self.age = None;
        }
        self.waiting.retain(|waiting| *waiting != text);
    }

    /// Says at once what came of the player's last change, in place of the answer before.
    /// With no words, it only takes that back.
    pub(crate) fn answer(&mut self, words: String) {
        self.withdraw(ANSWER);
        if !words.is_empty() {
            self.waiting.push_front(ANSWER);
            self.age = None;
        }
        self.answer = words;
    }

    /// The message on show.
    pub fn current<G: Keys>(&self) -> Option<G::Text<'static>>
    where
        Program: Has<G>,
    {
        self.waiting.front().map(|&words| words.into())
    }

    /// Rises to 1 as the toast arrives and falls to 0 as it leaves.
    pub fn presence(&self) -> f32 {
        let Some(age) = self.age else { return 0.0 };
        let nearest_end = age.min(self.seconds - age);
        (nearest_end / SLIDE_SECONDS).min(1.0)
    }

    /// The words on show, from the end of the frame that they arrive in.
    pub fn words(&self) -> Option<&str> {
        self.age.map(|_| self.words.as_str())
    }

    /// Like `words`, for drawing.
    pub(crate) fn marked(&self) -> Option<&str> {
        self.age.map(|_| self.marked.as_str())
    }

    pub(crate) fn tick(&mut self, dt: f32, i18n: &I18n) {
        if let Some(age) = &mut self.age {
            *age += dt;
            if *age >= self.seconds {
                self.age = None;
                self.waiting.pop_front();
            }
        }
        let Some(text) = self.waiting.front() else {
            return;
        };
        i18n.rewrite(&mut self.marked, text);
        if *text == ANSWER {
            self.marked += &self.answer;
        }
        self.words.clear();
        push_plain(&self.marked, &mut self.words);
        if self.age.is_none() {
            self.age = Some(0.0);
            self.seconds = LEAST_SECONDS.max(self.words.chars().count() as f32 * SECONDS_A_LETTER);
            platform::announce(&self.words);
        }
    }
}
