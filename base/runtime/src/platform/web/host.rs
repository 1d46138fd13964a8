//! The events that miniquad does not deliver: gamepads, fullscreen and the page's errors.

use super::page;
use crate::kernel::Button::{self, *};
use crate::kernel::Side;
use crate::platform::{Axis, Event, Shake};

/// How many gamepads are read at once, whatever numbers the browser gives them.
pub const PADS: usize = 8;

/// By their numbers in the Gamepad API's standard layout.
#[rustfmt::skip]
const BUTTONS: [(u32, Button); 16] = [
    (0, South), (1, East), (2, West), (3, North),
    (4, LeftBumper), (5, RightBumper), (6, LeftTrigger), (7, RightTrigger), (8, Select), (9, Start),
    (10, LeftStickClick), (11, RightStickClick),
    (12, DpadUp), (13, DpadDown), (14, DpadLeft), (15, DpadRight),
];

/// `pads.js` writes this layout.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Pad {
    connected: u32,
    /// A bit for each.
    buttons: u32,
    /// The left stick's axes, the right stick's, and the two triggers.
    levels: [f32; 6],
}

impl Pad {
    fn holds(self, button: u32) -> bool {
        self.buttons & (1 << button) != 0
    }
}

/// Remembers each pad as it last was, because a browser reports states and not changes.
pub struct Host([Pad; PADS]);

impl Host {
    /// Starts with no pad connected.
    pub fn open() -> Self {
        Self(Default::default())
    }

    /// Hands over what has happened since the last call.
    pub fn poll(&mut self, send: &mut impl FnMut(Event)) {
        let before = std::mem::take(&mut self.0);
        page::page_read_pads(&mut self.0);
        for (pad, (before, now)) in before.into_iter().zip(self.0).enumerate() {
            send_changes(pad, before, now, send);
        }
        // It is -1 for no change, 0 for leaving and 1 for entering.
        let change = page::page_fullscreen_change();
        if change >= 0 {
            send(Event::Fullscreen(change == 1));
        }
        while let Some(error) = page::text(page::page_next_error()) {
            send(Event::HostError(error));
        }
    }

    /// Starts a rumble, if the device and the browser can.
    pub fn shake(&mut self, shake: Shake) {
        let pad = shake.pad.map_or(-1, |pad| pad as i32);
        page::page_rumble(pad, shake.strength, shake.seconds * 1000.0);
    }

    /// Called once the frame is drawn and saved.
    pub fn end_frame(&mut self) {}
}

fn send_changes(pad: usize, before: Pad, now: Pad, send: &mut impl FnMut(Event)) {
    if now.connected < before.connected {
        send(Event::PadUnplugged { pad });
        return;
    }
    for (bit, button) in BUTTONS {
        let down = now.holds(bit);
        if down != before.holds(bit) {
            send(Event::Pad { pad, button, down });
        }
    }
    for (index, &value) in now.levels.iter().enumerate() {
        if value == before.levels[index] {
            continue;
        }
        let axis = [Axis::Right, Axis::Down][index % 2];
        let side = [Side::Left, Side::Right][index % 2];
        send(match index / 2 {
            0 => Event::Stick { pad, axis, value },
            1 => Event::RightStick { pad, axis, value },
            _ => Event::Trigger { pad, side, value },
        });
    }
}
