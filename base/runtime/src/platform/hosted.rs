//! Stands in for `desktop::windowing` where a browser or Android manages the window.

use super::{Event, WindowState};
use crate::kernel::Key;
use macroquad::miniquad::KeyMods;

pub const IS_DESKTOP: bool = false;

#[derive(Default)]
pub struct Pacer {}

impl Pacer {
    pub fn wait_for_frame(&mut self) {}

    pub fn nap(&mut self) -> bool {
        true
    }
}

#[derive(Default)]
pub struct Capture {}

impl Capture {
    pub fn pass(&mut self, event: Event, send: &mut impl FnMut(Event)) {
        send(event);
    }

    pub fn poll(&mut self, _send: &mut dyn FnMut(Event)) {}
}

pub fn poll(_send: &mut dyn FnMut(Event)) {}

pub fn key_by_place(reported: Option<Key>, _down: bool) -> Option<Key> {
    reported
}

pub fn compose_key(_key: Option<Key>, _held: KeyMods) -> Option<char> {
    None
}

pub fn compose_letter(letter: char) -> Option<char> {
    Some(letter)
}

pub fn pasted_by(_key: Key, _held: KeyMods) -> Option<String> {
    None
}

pub fn is_mistaken(_event: &Event) -> bool {
    false
}

pub fn state() -> WindowState {
    WindowState::default()
}

pub fn maximise() {}

pub fn allow_input_method(_allowed: bool) {}

pub fn borrow_console() {}

pub fn alert_on_failure() {}

pub fn alert(_why: &str) {}
