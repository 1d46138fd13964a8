//! Presses on their way to the menus, which get one a frame, in order.

use super::guard::Guard;
use super::haste::Haste;
use super::{ERASE, UiInput};
use crate::kernel::{Actions, Control, Device, Key};
use crate::platform::Phase;
use crate::rules::own_actions;
use std::collections::VecDeque;

const MOST_WAITING: usize = 256;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Press {
    pub ui: UiInput,
    pub typed: Option<char>,
    /// It came from a device, and does something in play.
    pub plays: bool,
    /// The key or button before it was still down.
    pub overlaps: bool,
}

impl Press {
    fn edits_text(&self) -> bool {
        matches!(self.ui.control, Some(Control::Key(key)) if key.edits_text())
    }

    fn erases(&self) -> bool {
        self.ui.control == Some(Control::Key(Key::Backspace))
    }

    fn is_only_a_letter(&self) -> bool {
        self.typed.is_some() && self.ui == UiInput::default()
    }

    fn is_a_move(&self) -> bool {
        matches!(self.ui.pointer, Some((Phase::Moved, _)))
    }
}

pub(super) struct MenuQueue {
    waiting: VecDeque<Press>,
    pub guard: Guard,
    pub haste: Haste,
    /// The guard has kept a press from this frame.
    pub has_refused: bool,
    pub ui: UiInput,
    pub typed: String,
    /// A text field has the focus, so its keys are not actions.
    pub typing: bool,
    /// These two last for one frame.
    pub offers_pause: bool,
    pub asks_for_a_rest: bool,
}

impl Default for MenuQueue {
    fn default() -> Self {
        Self {
            waiting: VecDeque::with_capacity(MOST_WAITING),
            guard: Guard::default(),
            haste: Haste::default(),
            has_refused: false,
            ui: UiInput::default(),
            typed: String::with_capacity(MOST_WAITING * char::MAX_LEN_UTF8),
            typing: false,
            offers_pause: false,
            asks_for_a_rest: false,
        }
    }
}

impl MenuQueue {
    pub fn push(&mut self, mut press: Press) {
        // X11 reports a letter before its key. See `push_letter`.
        if press.edits_text()
            && !press.erases()
            && let Some(letter) = self.waiting.pop_back_if(|last| last.is_only_a_letter())
        {
            press.typed = letter.typed;
        }
        let outdates_a_move = matches!(press.ui.pointer, Some((Phase::Began | Phase::Moved, _)));
        if outdates_a_move && self.waiting.back().is_some_and(Press::is_a_move) {
            self.waiting.pop_back();
        }
        let is_empty = press.ui == UiInput::default() && press.typed.is_none();
        if !is_empty && self.room() > 0 {
            self.waiting.push_back(press);
        }
    }

    /// A letter stays with its key, so that the S that moves the focus down
    /// to a text field is not typed there.
    pub fn push_letter(&mut self, letter: char) {
        match self.waiting.back_mut() {
            Some(key) if key.edits_text() && key.typed.is_none() => key.typed = Some(letter),
            _ => self.push(Press {
                typed: Some(letter),
                plays: true,
                ..Press::default()
            }),
        }
    }

    pub fn room(&self) -> usize {
        MOST_WAITING - self.waiting.len()
    }

    /// `device` is the one used last.
    pub fn begin_frame(&mut self, dt: f64, device: Device, in_gameplay: bool) {
        self.guard.tick(dt);
        self.haste.tick(dt);
        self.ui = UiInput::default();
        self.typed.clear();
        self.offers_pause = false;
        self.has_refused = false;
        self.asks_for_a_rest = false;
        let typing = std::mem::take(&mut self.typing);
        while let Some(&next) = self.waiting.front() {
            let is_text = next.is_only_a_letter() || (typing && next.edits_text());
            // What was typed must reach the field before Enter or a click leaves it.
            if typing && !is_text && !self.typed.is_empty() {
                break;
            }
            self.waiting.pop_front();
            self.haste.note(next, in_gameplay);
            if !self.guard.admits(next, device, in_gameplay) {
                self.has_refused = true;
                continue;
            }
            if is_text {
                self.take_text(next);
            } else if self.take_press(next.ui, in_gameplay) {
                break;
            }
        }
    }

    fn take_text(&mut self, press: Press) {
        if press.erases() {
            self.typed.push(ERASE);
        }
        self.typed.extend(press.typed);
    }

    /// True if that is all for this frame. Presses that only the rules want do not hold up the queue.
    fn take_press(&mut self, next: UiInput, in_gameplay: bool) -> bool {
        self.ui = UiInput {
            pressed: self.ui.pressed | next.pressed,
            control: next.control.or(self.ui.control),
            ..next
        };
        let only_plays =
            next.pressed != Actions::NONE && next.pressed - own_actions() == Actions::NONE;
        let is_for_a_menu = next.control.is_some() && !in_gameplay;
        is_for_a_menu || !only_plays
    }
}
