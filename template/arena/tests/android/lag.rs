//! `Frames` on a model of miniquad's loop, which takes one message at a time from one queue.

use arena::platform::android_parts::frames::{Fallback, Frames};
use std::collections::VecDeque;

#[derive(PartialEq)]
enum Message {
    Frame,
    Resize,
    Touch,
}

#[derive(Default)]
struct Phone {
    queue: VecDeque<Message>,
    frames: Frames,
    fallbacks: Vec<Fallback>,
    resized: bool,
    hidden: bool,
}

impl Phone {
    fn started() -> Self {
        Self {
            queue: [Message::Frame].into(),
            ..Self::default()
        }
    }

    /// Time passes for the fallbacks only while the loop has nothing to do.
    fn handle_next(&mut self) -> Option<Message> {
        if self.queue.is_empty() {
            for fallback in self.fallbacks.drain(..) {
                fallback.ask_if_none_came(|| self.queue.push_back(Message::Frame));
            }
        }
        let message = self.queue.pop_front()?;
        match message {
            Message::Frame => self.run_frame(),
            Message::Resize => {
                self.resized = true;
                self.queue.push_back(Message::Frame);
            }
            Message::Touch => {}
        }
        Some(message)
    }

    fn run_frame(&mut self) {
        self.frames.begin();
        if std::mem::take(&mut self.resized) {
            self.frames.expect_spares();
        }
        if !self.hidden {
            let ask = || self.queue.push_back(Message::Frame);
            self.fallbacks.extend(self.frames.ask_for_next(ask));
        }
    }

    fn run(&mut self, messages: usize) {
        for _ in 0..messages {
            assert!(self.handle_next().is_some(), "the frames stopped");
        }
    }

    fn frames_ahead_of_a_touch(&mut self) -> usize {
        self.queue.push_back(Message::Touch);
        let handled = std::iter::from_fn(|| self.handle_next());
        handled.take_while(|next| *next != Message::Touch).count()
    }
}

#[test]
fn resizes_leave_no_lag_however_they_are_spaced() {
    for gap in 0..5 {
        let mut phone = Phone::started();
        assert_eq!(phone.frames_ahead_of_a_touch(), 1);
        for _ in 0..30 {
            phone.queue.push_back(Message::Resize);
            phone.run(gap);
        }
        phone.run(100);
        assert_eq!(phone.frames_ahead_of_a_touch(), 1, "with a gap of {gap}");
        assert!(phone.fallbacks.is_empty(), "it still waits between frames");
    }
}

/// A request with no surface to draw on would spin a core.
#[test]
fn a_game_hidden_just_after_a_resize_asks_for_nothing() {
    let mut phone = Phone::started();
    phone.queue.push_back(Message::Resize);
    phone.run(3);
    assert_eq!(phone.fallbacks.len(), 1);
    phone.hidden = true;
    phone.run(1);
    assert!(phone.handle_next().is_none());
}
