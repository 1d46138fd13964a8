//! What devices and the window report, the same on every platform. Positions are in physical pixels.

use crate::kernel::{Button, Key};
use macroquad::math::Vec2;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Key {
        key: Key,
        down: bool,
    },
    Pad {
        pad: usize,
        button: Button,
        down: bool,
    },
    /// The left stick, -1..1.
    Stick {
        pad: usize,
        axis: Axis,
        value: f32,
    },
    PadUnplugged {
        pad: usize,
    },
    /// The left button going down is `Began`, and going up `Ended`.
    Mouse {
        phase: Phase,
        at: Vec2,
    },
    /// Positive is down.
    Wheel {
        notches: i32,
    },
    Touch {
        finger: u64,
        phase: Phase,
        at: Vec2,
    },
    Focus(bool),
    Resized(Vec2),
    /// The host, not the game, entered or left fullscreen.
    Fullscreen(bool),
    /// Something failed around the game, such as a script on the page.
    HostError(String),
}

/// Named for the way in which the value grows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    Right,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Began,
    Moved,
    Ended,
    Cancelled,
}
