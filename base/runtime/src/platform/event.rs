//! What devices and the window report, the same on every platform.
//! Positions are in physical pixels.

use crate::kernel::{Button, Insets, Key, Side};
use macroquad::math::Vec2;

/// A rumble that the game asks of a device.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shake {
    /// The pad's number, or `None` for the phone.
    pub pad: Option<usize>,
    /// From 0 to 1.
    pub strength: f32,
    /// How long it lasts.
    pub seconds: f32,
}

/// Anything that a device or the window reported. Later releases may add kinds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A key, or the mouse's right or middle button, went down or came up. A held key may go down many times.
    Key {
        /// Which one.
        key: Key,
        /// False when it comes up.
        down: bool,
    },
    /// A key that [`Key`] has no name for went down, such as Caps Lock.
    UnknownKey,
    /// A character, in the player's layout. Its key is also an [`Event::Key`].
    Typed(char),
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
    /// A gamepad's right stick moved.
    RightStick {
        /// The pad's number.
        pad: usize,
        /// Which way.
        axis: Axis,
        /// From -1 to 1.
        value: f32,
    },
    /// A gamepad's trigger moved. As a button, it is also an [`Event::Pad`].
    Trigger {
        /// The pad's number.
        pad: usize,
        /// Which one.
        side: Side,
        /// From 0 to 1.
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
    /// These parts of the window are now obstructed. Only a game with `fit = "expand"` is told.
    Insets(Insets),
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
