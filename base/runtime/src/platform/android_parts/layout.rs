//! Which of Android's key codes and axes is which part of a pad.

use crate::kernel::Button::{self, *};

/// By their `KeyEvent.KEYCODE_` numbers.
pub const BUTTONS: [(i32, Button); 16] = [
    (19, DpadUp),           // DPAD_UP
    (20, DpadDown),         // DPAD_DOWN
    (21, DpadLeft),         // DPAD_LEFT
    (22, DpadRight),        // DPAD_RIGHT
    (96, South),            // BUTTON_A
    (97, East),             // BUTTON_B
    (99, West),             // BUTTON_X
    (100, North),           // BUTTON_Y
    (102, LeftBumper),      // BUTTON_L1
    (103, RightBumper),     // BUTTON_R1
    (104, LeftTrigger),     // BUTTON_L2
    (105, RightTrigger),    // BUTTON_R2
    (106, LeftStickClick),  // BUTTON_THUMBL
    (107, RightStickClick), // BUTTON_THUMBR
    (108, Start),           // BUTTON_START
    (109, Select),          // BUTTON_SELECT
];
/// Some pads have this key in place of Start.
const MENU: i32 = 82;

// Their `MotionEvent.AXIS_` numbers.
const X: usize = 0;
const Y: usize = 1;
const Z: usize = 11;
const RX: usize = 12;
const RY: usize = 13;
const RZ: usize = 14;
const HAT_X: usize = 15;
const HAT_Y: usize = 16;
const LTRIGGER: usize = 17;
const RTRIGGER: usize = 18;
const GAS: usize = 22;
const BRAKE: usize = 23;

/// Each axis at its number, and NaN for one that the pad lacks. `Gamepads.java` fills it.
pub type Axes = [f32; BRAKE + 1];

pub fn button(key_code: i32) -> Option<Button> {
    if key_code == MENU {
        return Some(Start);
    }
    let found = BUTTONS.iter().find(|(code, _)| *code == key_code);
    found.map(|(_, button)| *button)
}

/// Where a pad's moving parts are. Sticks and the hat grow rightwards and downwards.
#[derive(Clone, Copy, Default)]
pub struct Levels {
    pub left_stick: [f32; 2],
    pub right_stick: [f32; 2],
    pub hat: [f32; 2],
    /// The left one, then the right. `None` if it is only a button.
    pub triggers: [Option<f32>; 2],
}

impl Levels {
    pub fn read(axes: &Axes) -> Self {
        let level = |axis: usize| Some(axes[axis]).filter(|level| !level.is_nan());
        let has = |pair: [usize; 2]| pair.iter().all(|&axis| level(axis).is_some());
        let tilt = |pair: [usize; 2]| pair.map(|axis| level(axis).unwrap_or(0.0));
        // A trigger has two names, and a pad may use either or both.
        let pull = |names: [usize; 2]| names.into_iter().filter_map(level).reduce(f32::max);

        let mut levels = Self {
            left_stick: tilt([X, Y]),
            right_stick: tilt([Z, RZ]),
            hat: tilt([HAT_X, HAT_Y]),
            triggers: [[LTRIGGER, BRAKE], [RTRIGGER, GAS]].map(pull),
        };
        // A pad that Android has no layout for keeps Linux's: a stick on RX and RY, and any
        // triggers on Z and RZ.
        let is_standard = has([Z, RZ]) && levels.triggers != [None; 2];
        if has([RX, RY]) && !is_standard {
            levels.right_stick = tilt([RX, RY]);
            if has([Z, RZ]) {
                levels.triggers = tilt([Z, RZ]).map(|level| Some(centred_pull(level)));
            }
        }
        levels
    }
}

/// Such a trigger runs from -1 to 1, but reads exactly 0 until it first moves.
fn centred_pull(level: f32) -> f32 {
    if level == 0.0 {
        0.0
    } else {
        (level + 1.0) / 2.0
    }
}
