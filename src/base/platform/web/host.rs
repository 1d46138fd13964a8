//! The events that miniquad does not deliver: gamepads, fullscreen and the page's errors.

use super::page;
use crate::kernel::Button::{self, *};
use crate::platform::{Axis, Event};

pub const PADS: usize = 4;

/// By their numbers in the Gamepad API's standard layout.
#[rustfmt::skip]
const BUTTONS: [(u32, Button); 14] = [
    (0, South), (1, East), (2, West), (3, North),
    (4, LeftBumper), (5, RightBumper), (6, LeftTrigger), (7, RightTrigger), (8, Select), (9, Start),
    (12, DpadUp), (13, DpadDown), (14, DpadLeft), (15, DpadRight),
];

/// `pads.js` writes this layout.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Pad {
    connected: u32,
    /// A bit for each.
    buttons: u32,
    stick: [f32; 2],
}

pub struct Host([Pad; PADS]);

impl Host {
    pub fn open() -> Self {
        Self(Default::default())
    }

    pub fn poll(&mut self, send: &mut impl FnMut(Event)) {
        let before = std::mem::take(&mut self.0);
        page::page_read_pads(&mut self.0);
        for (pad, (before, now)) in before.into_iter().zip(self.0).enumerate() {
            send_changes(pad, before, now, send);
        }
        if let change @ 0.. = page::page_fullscreen_change() {
            send(Event::Fullscreen(change == 1));
        }
        while let Some(error) = page::text(page::page_next_error()) {
            send(Event::HostError(error));
        }
    }

    pub fn end_frame(&mut self) {}
}

fn send_changes(pad: usize, before: Pad, now: Pad, send: &mut impl FnMut(Event)) {
    if now.connected < before.connected {
        return send(Event::PadUnplugged { pad });
    }
    for (bit, button) in BUTTONS {
        if (before.buttons ^ now.buttons) >> bit & 1 == 1 {
            send(Event::Pad {
                pad,
                button,
                down: now.buttons >> bit & 1 == 1,
            });
        }
    }
    for (index, axis) in [Axis::Right, Axis::Down].into_iter().enumerate() {
        if before.stick[index] != now.stick[index] {
            send(Event::Stick {
                pad,
                axis,
                value: now.stick[index],
            });
        }
    }
}
