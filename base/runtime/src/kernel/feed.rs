//! What can tilt a stick.

use super::{Button, Control, Key};

/// One of a pair: of a pad's sticks, its triggers, or the halves of a touch screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The left one.
    Left,
    /// The right one.
    Right,
}

/// What tilts a stick that is declared in [`actions!`](crate::actions).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Feed {
    /// The keys for up, left, down and right, as in `Keys(W, A, S, D)`.
    Keys(Key, Key, Key, Key),
    /// The arrow keys.
    Arrows,
    /// A pad's left stick.
    LeftStick,
    /// A pad's right stick.
    RightStick,
    /// A pad's directional buttons.
    Dpad,
    /// The direction to the mouse, from when it moves until another feed tilts the stick.
    Pointer,
    /// A stick that appears under a thumb, anywhere in the left half of the window.
    LeftThumb,
    /// The same, in the right half.
    RightThumb,
}

impl Feed {
    /// Its controls for up, left, down and right. Only these can be rebound.
    pub(crate) fn controls(self) -> Option<[Control; 4]> {
        use Button::*;
        let buttons = match self {
            Self::Keys(up, left, down, right) => {
                return Some([up, left, down, right].map(Control::Key));
            }
            Self::Arrows => {
                return Self::Keys(Key::Up, Key::Left, Key::Down, Key::Right).controls();
            }
            Self::LeftStick => [StickUp, StickLeft, StickDown, StickRight],
            Self::RightStick => [
                RightStickUp,
                RightStickLeft,
                RightStickDown,
                RightStickRight,
            ],
            Self::Dpad => [DpadUp, DpadLeft, DpadDown, DpadRight],
            Self::Pointer | Self::LeftThumb | Self::RightThumb => return None,
        };
        Some(buttons.map(Control::Pad))
    }

    pub(crate) fn thumb(side: Side) -> Self {
        match side {
            Side::Left => Self::LeftThumb,
            Side::Right => Self::RightThumb,
        }
    }
}
