//! What each device's events mean.

use super::{Bindings, Input, Source, UiInput, touch};
use crate::kernel::{Actions, Button, Control, Device, Viewport};
use crate::platform::{Axis, Event, Phase};
use macroquad::math::Vec2;

/// The stick presses past the first and lets go inside the second; the gap stops it chattering.
const STICK_PRESS: f32 = 0.5;
const STICK_RELEASE: f32 = 0.35;
const KEYBOARD: usize = usize::MAX;

impl Input {
    pub(crate) fn handle(&mut self, event: &Event, bindings: &Bindings, viewport: Viewport) {
        match *event {
            Event::Key { key, down } => self.control(KEYBOARD, Control::Key(key), down, bindings),
            Event::Pad { pad, button, down } => {
                self.control(pad, Control::Pad(button), down, bindings)
            }
            Event::Stick { pad, axis, value } => {
                let (less, more) = match axis {
                    Axis::Right => (Button::StickLeft, Button::StickRight),
                    Axis::Down => (Button::StickUp, Button::StickDown),
                };
                for (button, tilt) in [(less, -value), (more, value)] {
                    if !(STICK_RELEASE..=STICK_PRESS).contains(&tilt) {
                        self.control(pad, Control::Pad(button), tilt > STICK_PRESS, bindings);
                    }
                }
            }
            Event::PadUnplugged { pad: gone } => {
                self.holders.retain(
                    |(source, _)| !matches!(*source, Source::Control { pad, .. } if pad == gone),
                );
                self.recount();
            }
            Event::Mouse { phase, at } => {
                if phase == Phase::Began {
                    self.device = Device::Keyboard;
                }
                self.point(phase, viewport.to_game(at));
            }
            Event::Wheel { notches } => self.tell_ui(UiInput {
                scroll: notches,
                ..UiInput::default()
            }),
            Event::Touch { finger, phase, at } => self.touch(finger, phase, at, viewport),
            // No key-up follows a blur.
            Event::Focus(false) => {
                self.holders
                    .retain(|(source, _)| matches!(source, Source::Script(_)));
                self.recount();
                self.pointing_finger = None;
                self.point(Phase::Cancelled, self.pointer);
            }
            _ => {}
        }
    }

    /// A repeat is told by the control being held already: the system's own flag is wrong
    /// after a blur.
    fn control(&mut self, pad: usize, control: Control, down: bool, bindings: &Bindings) {
        let source = Source::Control { pad, control };
        if !down {
            self.hold(source, Actions::NONE);
        } else if !self.holders.iter().any(|(holder, _)| *holder == source) {
            self.device = control.device();
            self.holders.push((source, bindings.actions(control)));
            let pressed = self.recount();
            self.tell_ui(UiInput {
                pressed,
                control: Some(control),
                ..UiInput::default()
            });
        }
    }

    fn touch(&mut self, finger: u64, phase: Phase, at: Vec2, viewport: Viewport) {
        let touching = matches!(phase, Phase::Began | Phase::Moved);
        if phase == Phase::Began {
            self.device = Device::Touch;
            self.pointing_finger.get_or_insert(finger);
        }
        if self.pointing_finger == Some(finger) {
            self.point(phase, viewport.to_game(at));
            if !touching {
                self.pointing_finger = None;
            }
        }
        let mut actions = Actions::NONE;
        if touching
            && self.in_gameplay
            && let Some(action) = touch::action_at(viewport, at)
        {
            actions |= action;
        }
        let pressed = self.hold(Source::Finger(finger), actions);
        self.tell_ui(UiInput {
            pressed,
            ..UiInput::default()
        });
    }

    fn point(&mut self, phase: Phase, at: Vec2) {
        self.pointer = at;
        self.tell_ui(UiInput {
            pointer: Some((phase, at)),
            ..UiInput::default()
        });
    }
}
