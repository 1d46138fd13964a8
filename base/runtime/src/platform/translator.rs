//! Turns miniquad's input events into [`Event`]s. It reads the stream of events because
//! macroquad's `is_key_down` and `touches` lose quick taps.

use super::wheel::Wheel;
use super::{Event, Phase, os, windowing};
use crate::kernel::{Key, with_keys};
use macroquad::math::vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, date};

/// In characters. No field takes more, and a clipboard may hold a book.
const LONGEST_PASTE: usize = 256;

/// Calls `send` with each event that the game has a use for.
pub(super) struct Translator<'a> {
    pub send: &'a mut dyn FnMut(Event),
    pub wheel: &'a mut Wheel,
    /// A text field has the focus. The clipboard is read for nothing else.
    pub wants_text: bool,
}

macro_rules! translate_keys {
    ($($key:ident $cap:literal)*) => {
        fn key(code: KeyCode) -> Option<Key> {
            match code {
                $(KeyCode::$key => Some(Key::$key),)*
                // miniquad has no code for it on the web, so keys.js sends it as this.
                KeyCode::F13 if cfg!(target_arch = "wasm32") => Some(Key::GraveAccent),
                _ => None,
            }
        }
    };
}
with_keys!(translate_keys);

impl Translator<'_> {
    fn send(&mut self, event: Event) {
        (self.send)(event);
    }

    fn key(&mut self, code: KeyCode, down: bool) -> Option<Key> {
        let key = windowing::key_by_place(key(code), down)?;
        self.send(Event::Key { key, down });
        Some(key)
    }

    fn paste(&mut self, key: Key, held: KeyMods) {
        if let Some(text) = windowing::pasted_by(key, held) {
            for letter in text.chars().take(LONGEST_PASTE) {
                self.send(Event::Typed(letter));
            }
        }
    }

    fn mouse(&mut self, button: MouseButton, phase: Phase, x: f32, y: f32) {
        let at = vec2(x, y);
        let down = phase == Phase::Began;
        let key = |key| Event::Key { key, down };
        match button {
            MouseButton::Left => self.send(Event::Mouse { phase, at }),
            MouseButton::Right => self.send(key(Key::MouseRight)),
            MouseButton::Middle => self.send(key(Key::MouseMiddle)),
            MouseButton::Unknown => {}
        }
    }
}

impl EventHandler for Translator<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, repeat: bool) {
        let key = self.key(code, true);
        if repeat {
            return;
        }
        if key.is_none() {
            self.send(Event::UnknownKey);
        }
        if let Some(letter) = windowing::compose_key(key, held) {
            self.send(Event::Typed(letter));
        }
        if self.wants_text
            && let Some(key) = key
        {
            self.paste(key, held);
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.key(code, false);
    }

    fn char_event(&mut self, letter: char, held: KeyMods, repeat: bool) {
        // Windows reports AltGr as Ctrl with Alt.
        let is_a_shortcut = held.logo || (held.ctrl && !held.alt);
        if repeat || is_a_shortcut {
            return;
        }
        if let Some(letter) = windowing::compose_letter(letter) {
            self.send(Event::Typed(letter));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse(MouseButton::Left, Phase::Moved, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse(button, Phase::Began, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse(button, Phase::Ended, x, y);
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        let notches = self.wheel.turn(-y / os::wheel_notch(), date::now());
        if notches != 0 {
            self.send(Event::Wheel { notches });
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Began,
            TouchPhase::Moved => Phase::Moved,
            TouchPhase::Ended => Phase::Ended,
            TouchPhase::Cancelled => Phase::Cancelled,
        };
        self.send(Event::Touch {
            finger,
            phase,
            at: vec2(x, y),
        });
    }

    fn window_minimized_event(&mut self) {
        self.send(Event::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.send(Event::Focus(true));
    }
}
