//! Keys, mouse buttons and pad buttons. Their names are stored in preferences, so add to
//! them but never rename one.

use serde::{Deserialize, Serialize};

/// Hands `$then` every key: its name, which is also macroquad's, and what its cap says.
macro_rules! with_keys {
    ($then:ident) => {
        $then! {
            A "A" B "B" C "C" D "D" E "E" F "F" G "G" H "H" I "I" J "J" K "K" L "L" M "M"
            N "N" O "O" P "P" Q "Q" R "R" S "S" T "T" U "U" V "V" W "W" X "X" Y "Y" Z "Z"
            Key0 "0" Key1 "1" Key2 "2" Key3 "3" Key4 "4"
            Key5 "5" Key6 "6" Key7 "7" Key8 "8" Key9 "9"
            Kp0 "Num 0" Kp1 "Num 1" Kp2 "Num 2" Kp3 "Num 3" Kp4 "Num 4" Kp5 "Num 5" Kp6 "Num 6"
            Kp7 "Num 7" Kp8 "Num 8" Kp9 "Num 9" KpEnter "Num Enter" KpAdd "Num +" KpSubtract "Num -"
            F1 "F1" F2 "F2" F3 "F3" F4 "F4" F5 "F5" F6 "F6"
            F7 "F7" F8 "F8" F9 "F9" F10 "F10" F11 "F11" F12 "F12"
            Apostrophe "'" Comma "," Minus "-" Period "." Slash "/" Semicolon ";" Equal "="
            LeftBracket "[" RightBracket "]" Backslash "\\" GraveAccent "`"
            Left "Left" Right "Right" Up "Up" Down "Down"
            Space "Space" Enter "Enter" Escape "Esc" Tab "Tab"
            Backspace "Backspace" Insert "Ins" Delete "Del"
            Home "Home" End "End" PageUp "PgUp" PageDown "PgDn"
            LeftShift "L Shift" RightShift "R Shift" LeftControl "L Ctrl" RightControl "R Ctrl"
            LeftAlt "L Alt" RightAlt "R Alt" Back "Back"
        }
    };
}
pub(crate) use with_keys;

macro_rules! declare_keys {
    ($($key:ident $cap:literal)*) => {
        /// A key on the keyboard, by its US name, or a button of the mouse. `Back` is
        /// Android's back button.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Key {
            $(#[doc = concat!("The key marked `` ", $cap, " ``.")] $key,)*
            /// The mouse's left button. It works actions only in gameplay.
            MouseLeft,
            /// The mouse's right button.
            MouseRight,
            /// A press on the mouse's wheel.
            MouseMiddle,
            /// A notch of the wheel, away from the player. It is down for one step.
            WheelUp,
            /// A notch of the wheel, towards the player.
            WheelDown,
        }

        impl Key {
            /// What is printed on it, for showing to the player.
            pub fn cap(self) -> &'static str {
                match self {
                    $(Self::$key => $cap,)*
                    Self::MouseLeft => "Mouse 1",
                    Self::MouseRight => "Mouse 2",
                    Self::MouseMiddle => "Mouse 3",
                    Self::WheelUp => "Wheel +",
                    Self::WheelDown => "Wheel -",
                }
            }
        }
    };
}
with_keys!(declare_keys);

impl Key {
    /// Whether a text field needs it, to type or to erase.
    pub(crate) fn edits_text(self) -> bool {
        let cap = self.cap();
        let is_on_the_keypad = cap.starts_with("Num ") && self != Self::KpEnter;
        cap.len() == 1 || is_on_the_keypad || matches!(self, Self::Space | Self::Backspace)
    }
}

/// Face buttons go by position: `South` is Xbox A. The sticks' directions count as buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Button {
    /// The bottom face button: A on Xbox, cross on PlayStation.
    South,
    /// The right face button: B, or circle.
    East,
    /// The left face button: X, or square.
    West,
    /// The top face button: Y, or triangle.
    North,
    /// LB, or L1.
    LeftBumper,
    /// RB, or R1.
    RightBumper,
    /// LT, or L2.
    LeftTrigger,
    /// RT, or R2.
    RightTrigger,
    /// The left of the two middle buttons.
    Select,
    /// The right of the two middle buttons.
    Start,
    /// Up on the directional pad.
    DpadUp,
    /// Down on the directional pad.
    DpadDown,
    /// Left on the directional pad.
    DpadLeft,
    /// Right on the directional pad.
    DpadRight,
    /// The left stick, pushed up.
    StickUp,
    /// The left stick, pushed down.
    StickDown,
    /// The left stick, pushed left.
    StickLeft,
    /// The left stick, pushed right.
    StickRight,
    /// The right stick, pushed up.
    RightStickUp,
    /// The right stick, pushed down.
    RightStickDown,
    /// The right stick, pushed left.
    RightStickLeft,
    /// The right stick, pushed right.
    RightStickRight,
    /// The left stick, pressed in: LS, or L3.
    LeftStickClick,
    /// The right stick, pressed in: RS, or R3.
    RightStickClick,
}

/// Something that can be bound to an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    /// A key on the keyboard, or a button of the mouse.
    Key(Key),
    /// A button on any gamepad.
    Pad(Button),
}

/// What the player plays with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// A keyboard, with or without a mouse.
    #[default]
    Keyboard,
    /// A gamepad.
    Pad,
    /// A touch screen.
    Touch,
}

impl Control {
    /// The device that it is on.
    pub fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Pad(_) => Device::Pad,
        }
    }
}
