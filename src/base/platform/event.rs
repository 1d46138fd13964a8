//! What devices and the window report, the same on every platform.
//! Positions are in physical pixels.

use crate::kernel::{Button, Key};
use macroquad::math::Vec2;

/// One thing that a device or the window reported.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A key went down or came up. A held key may go down many times.
    Key {
        /// Which one.
        key: Key,
        /// False when it comes up.
        down: bool,
    },
    /// A gamepad's button went down or came up.
    Pad {
        /// The pad's number.
        pad: usize,
        /// Which one.
        button: Button,
        /// False when it comes up.
        down: bool,
    },
    /// A gamepad's left stick moved.
    Stick {
        /// The pad's number.
        pad: usize,
        /// Which way.
        axis: Axis,
        /// From -1 to 1.
        value: f32,
    },
    /// A gamepad is gone, and holds nothing any more.
    PadUnplugged {
        /// The pad's number.
        pad: usize,
    },
    /// The mouse moved, or its left button changed.
    Mouse {
        /// The button going down is `Began`, and coming up `Ended`.
        phase: Phase,
        /// Where the pointer is.
        at: Vec2,
    },
    /// The mouse wheel turned.
    Wheel {
        /// Positive is down.
        notches: i32,
    },
    /// A finger touched the screen, moved or left it.
    Touch {
        /// The same number for as long as this finger stays down.
        finger: u64,
        /// What it did.
        phase: Phase,
        /// Where it is.
        at: Vec2,
    },
    /// The window came to the front, or left it.
    Focus(bool),
    /// The window has this new size.
    Resized(Vec2),
    /// The host, not the game, entered or left fullscreen.
    Fullscreen(bool),
    /// Something failed around the game, such as a script on the page.
    HostError(String),
}

/// An axis of a stick, named for the way in which its value grows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    /// Left to right.
    Right,
    /// Top to bottom.
    Down,
}

/// What a finger or the mouse did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// It went down.
    Began,
    /// It moved.
    Moved,
    /// It came up.
    Ended,
    /// The system took the touch for itself, so it is no tap.
    Cancelled,
}
