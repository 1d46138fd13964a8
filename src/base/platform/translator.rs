//! Turns miniquad's input events into [`Event`]s. It reads the stream of events because
//! macroquad's `is_key_down` and `touches` lose quick taps.

use super::{Event, Phase};
use crate::kernel::{Key, with_keys};
use macroquad::math::vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

/// Calls `send` with each event that the game has a use for.
pub(super) struct Translator<F> {
    pub send: F,
}

macro_rules! translate_keys {
    ($($key:ident $cap:literal)*) => {
        fn key(code: KeyCode) -> Option<Key> {
            match code {
                $(KeyCode::$key => Some(Key::$key),)*
                _ => None,
            }
        }
    };
}
with_keys!(translate_keys);

impl<F: FnMut(Event)> Translator<F> {
    fn key(&mut self, code: KeyCode, down: bool) {
        if let Some(key) = key(code) {
            (self.send)(Event::Key { key, down });
        }
    }

    fn mouse(&mut self, button: MouseButton, phase: Phase, x: f32, y: f32) {
        if button == MouseButton::Left {
            (self.send)(Event::Mouse {
                phase,
                at: vec2(x, y),
            });
        }
    }
}

impl<F: FnMut(Event)> EventHandler for Translator<F> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, _: bool) {
        self.key(code, true);
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.key(code, false);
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
        // The size of a notch differs on every platform; its sign does not.
        let notches = if y < 0.0 {
            1
        } else if y > 0.0 {
            -1
        } else {
            0
        };
        (self.send)(Event::Wheel { notches });
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Began,
            TouchPhase::Moved => Phase::Moved,
            TouchPhase::Ended => Phase::Ended,
            TouchPhase::Cancelled => Phase::Cancelled,
        };
        (self.send)(Event::Touch {
            finger,
            phase,
            at: vec2(x, y),
        });
    }

    fn window_minimized_event(&mut self) {
        (self.send)(Event::Focus(false));
    }

    fn window_restored_event(&mut self) {
        (self.send)(Event::Focus(true));
    }
}
