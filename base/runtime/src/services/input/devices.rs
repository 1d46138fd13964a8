//! What the events of keyboards and pads mean.

use super::menu_queue::Press;
use super::seats::Station;
use super::{Bindings, ERASE, Holder, Input, Source, UiInput};
use crate::kernel::{Actions, Button, Control, Feed, Key, Side, Viewport};
use crate::platform::{Axis, Event};
use crate::rules::{own_actions, scheme};

/// The stick presses past the first and lets go inside the second; the gap stops it chattering.
const STICK_PRESS: f32 = 0.5;
const STICK_RELEASE: f32 = 0.35;
/// The keyboard's number among the pads.
pub(super) const KEYBOARD: usize = usize::MAX;

impl Input {
    pub(crate) fn handle(&mut self, event: &Event, bindings: &Bindings, viewport: Viewport) {
        match *event {
            Event::Key { key, down } => self.control(KEYBOARD, Control::Key(key), down, bindings),
            Event::UnknownKey => self.had_unknown_key = true,
            Event::Typed(letter) if !letter.is_control() => self.menus.push_letter(letter),
            Event::Pad { pad, button, down } => {
                self.control(pad, Control::Pad(button), down, bindings)
            }
            Event::Stick { pad, axis, value } => {
                self.pad_stick(pad, Feed::LeftStick, axis, value, bindings);
            }
            Event::RightStick { pad, axis, value } => {
                self.pad_stick(pad, Feed::RightStick, axis, value, bindings);
            }
            Event::Trigger { pad, side, value } => {
                let button = match side {
                    Side::Left => Button::LeftTrigger,
                    Side::Right => Button::RightTrigger,
                };
                self.set_level(pad, button, value);
            }
            Event::PadUnplugged { pad } => self.unplug(pad),
            Event::Mouse { phase, at } => self.mouse(phase, at, bindings, viewport),
            Event::Wheel { notches } => self.wheel(notches, bindings),
            Event::Touch { finger, phase, at } => self.touch(finger, phase, at, viewport),
            Event::Insets(insets) => self.insets = insets,
            // No key-up follows a blur.
            Event::Focus(false) => {
                self.let_go(|source| !matches!(source, Source::Script { .. }));
                self.lift_every_pointer();
            }
            _ => {}
        }
    }

    fn pad_stick(&mut self, pad: usize, stick: Feed, axis: Axis, value: f32, bindings: &Bindings) {
        let Some([up, left, down, right]) = stick.controls() else {
            return;
        };
        let halves = match axis {
            Axis::Right => [(left, -value), (right, value)],
            Axis::Down => [(up, -value), (down, value)],
        };
        for (control, tilt) in halves {
            if let Control::Pad(button) = control {
                self.set_level(pad, button, tilt);
            }
            if !(STICK_RELEASE..=STICK_PRESS).contains(&tilt) {
                self.control(pad, control, tilt > STICK_PRESS, bindings);
            }
        }
    }

    fn unplug(&mut self, gone: usize) {
        self.let_go(|source| matches!(source, Source::Control { pad, .. } if pad == gone));
        self.levels.retain(|level| level.pad != gone);
        self.seats.unplug(gone);
        self.former_seats.unplug(gone);
    }

    /// Each notch is a tap on a key, in gameplay.
    fn wheel(&mut self, notches: i32, bindings: &Bindings) {
        self.tell_menus(UiInput {
            scroll: notches,
            ..UiInput::default()
        });
        let key = match notches.signum() {
            0 => return,
            1 => Key::WheelDown,
            _ => Key::WheelUp,
        };
        if self.in_gameplay && bindings.layout_of(key).is_some() {
            for down in [true, false] {
                self.control(KEYBOARD, Control::Key(key), down, bindings);
            }
        }
    }

    /// A repeat is told by the control being held already: the system's own flag is wrong
    /// after a blur.
    pub(super) fn control(
        &mut self,
        pad: usize,
        control: Control,
        down: bool,
        bindings: &Bindings,
    ) {
        let source = Source::Control { pad, control };
        if !down {
            self.let_go(|own| own == source);
        } else if !self.holders.iter().any(|holder| holder.source == source) {
            self.press(pad, control, bindings);
        } else if self.menus.typing && control == Control::Key(Key::Backspace) {
            self.menus.push_letter(ERASE);
        }
    }

    fn press(&mut self, pad: usize, control: Control, bindings: &Bindings) {
        self.device = control.device();
        let station = match control {
            Control::Key(key) => Station::Keyboard(bindings.layout_of(key).unwrap_or(0)),
            Control::Pad(_) => {
                self.last_pad = pad;
                if scheme().players == 1 {
                    self.mouse_is_in_use = false;
                }
                self.seats.hear_from_pad(pad);
                Station::Pad(pad)
            }
        };
        let seated = self.seats.player_at(station);
        let layout = match station {
            Station::Keyboard(part) => part,
            _ => seated.or(self.seats.vacancy(station)).unwrap_or(0),
        };
        let (actions, ways) = bindings.worked_by(layout, control);
        let plays = actions.has(own_actions()) || ways != Actions::NONE;
        if plays && station == Station::POINTING {
            self.points_by_touch = false;
        }

        let is_typing =
            self.menus.typing && matches!(control, Control::Key(key) if key.edits_text());
        let mut player = seated;
        if is_typing {
            player = None;
        } else if scheme().players > 1 {
            player = self.join_or_leave(station, control, actions, plays);
        }
        let worked_a_lobby = self.inviting && !is_typing && player != seated;

        let source = Source::Control { pad, control };
        let previous = self.pressed_last.replace(source);
        let overlaps = self.holders.iter().any(|own| Some(own.source) == previous);
        let pressed = self.hold(Holder {
            source,
            player,
            actions,
            // A stick's own direction tilts by its level, not all the way.
            ways: if is_a_stick(control) {
                Actions::NONE
            } else {
                ways
            },
        });
        if !worked_a_lobby {
            let ui = UiInput {
                pressed,
                control: Some(control),
                ..UiInput::default()
            };
            self.menus.push(Press {
                ui,
                typed: None,
                plays,
                overlaps,
            });
        }
    }
}

pub(super) fn is_a_stick(control: Control) -> bool {
    [Feed::LeftStick, Feed::RightStick]
        .iter()
        .any(|stick| stick.controls().is_some_and(|own| own.contains(&control)))
}
