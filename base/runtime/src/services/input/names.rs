//! What the player is told a key or button is called.

use crate::kernel::{Button, Control, Key};
use crate::platform;
use crate::stock_text::Text;

/// Words are translated; letters and the like read as they do on the key or an Xbox pad.
pub(crate) fn control_name(control: Control) -> Text<'static> {
    match control {
        Control::Key(Key::Left) => Text::ControlLeft,
        Control::Key(Key::Right) => Text::ControlRight,
        Control::Key(Key::Up) => Text::ControlUp,
        Control::Key(Key::Down) => Text::ControlDown,
        Control::Key(Key::Space) => Text::ControlSpace,
        Control::Key(Key::MouseLeft) => Text::ControlMouseLeft,
        Control::Key(Key::MouseRight) => Text::ControlMouseRight,
        Control::Key(Key::MouseMiddle) => Text::ControlMouseMiddle,
        Control::Key(Key::WheelUp) => Text::ControlWheelUp,
        Control::Key(Key::WheelDown) => Text::ControlWheelDown,
        Control::Key(key) => Text::Verbatim(platform::key_cap(key)),
        Control::Pad(button) => match button {
            Button::South => Text::Verbatim("(A)"),
            Button::East => Text::Verbatim("(B)"),
            Button::West => Text::Verbatim("(X)"),
            Button::North => Text::Verbatim("(Y)"),
            Button::LeftBumper => Text::Verbatim("LB"),
            Button::RightBumper => Text::Verbatim("RB"),
            Button::LeftTrigger => Text::Verbatim("LT"),
            Button::RightTrigger => Text::Verbatim("RT"),
            Button::Select => Text::Verbatim("Select"),
            Button::Start => Text::Verbatim("Start"),
            Button::DpadUp => Text::ControlDpadUp,
            Button::DpadDown => Text::ControlDpadDown,
            Button::DpadLeft => Text::ControlDpadLeft,
            Button::DpadRight => Text::ControlDpadRight,
            Button::StickUp => Text::ControlStickUp,
            Button::StickDown => Text::ControlStickDown,
            Button::StickLeft => Text::ControlStickLeft,
            Button::StickRight => Text::ControlStickRight,
            Button::RightStickUp => Text::ControlRightStickUp,
            Button::RightStickDown => Text::ControlRightStickDown,
            Button::RightStickLeft => Text::ControlRightStickLeft,
            Button::RightStickRight => Text::ControlRightStickRight,
            Button::LeftStickClick => Text::Verbatim("LS"),
            Button::RightStickClick => Text::Verbatim("RS"),
        },
    }
}
