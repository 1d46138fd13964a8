//! Gamepads, through gilrs. If it cannot start, there is simply no pad.

use crate::kernel::Button;
use crate::platform::{Axis, Event};
use gilrs::{EventType, Gilrs};

/// The source of the events that miniquad does not deliver.
pub struct Host(Option<Gilrs>);

impl Host {
    /// Starts listening for pads.
    pub fn open() -> Self {
        Self(Gilrs::new().ok())
    }

    /// Hands over what the pads have done since the last call.
    pub fn poll(&mut self, send: &mut impl FnMut(Event)) {
        while let Some(event) = self.0.as_mut().and_then(Gilrs::next_event) {
            if let Some(event) = translate(event.id.into(), event.event) {
                send(event);
            }
        }
    }

    /// Called once the frame is drawn and saved.
    pub fn end_frame(&mut self) {}
}

fn translate(pad: usize, event: EventType) -> Option<Event> {
    Some(match event {
        EventType::ButtonPressed(own, _) => Event::Pad {
            pad,
            button: button(own)?,
            down: true,
        },
        EventType::ButtonReleased(own, _) => Event::Pad {
            pad,
            button: button(own)?,
            down: false,
        },
        EventType::AxisChanged(gilrs::Axis::LeftStickX, value, _) => Event::Stick {
            pad,
            axis: Axis::Right,
            value,
        },
        EventType::AxisChanged(gilrs::Axis::LeftStickY, up, _) => Event::Stick {
            pad,
            axis: Axis::Down,
            value: -up,
        },
        EventType::Disconnected => Event::PadUnplugged { pad },
        _ => return None,
    })
}

fn button(button: gilrs::Button) -> Option<Button> {
    Some(match button {
        gilrs::Button::South => Button::South,
        gilrs::Button::East => Button::East,
        gilrs::Button::West => Button::West,
        gilrs::Button::North => Button::North,
        gilrs::Button::LeftTrigger => Button::LeftBumper,
        gilrs::Button::RightTrigger => Button::RightBumper,
        gilrs::Button::LeftTrigger2 => Button::LeftTrigger,
        gilrs::Button::RightTrigger2 => Button::RightTrigger,
        gilrs::Button::Select => Button::Select,
        gilrs::Button::Start => Button::Start,
        gilrs::Button::DPadUp => Button::DpadUp,
        gilrs::Button::DPadDown => Button::DpadDown,
        gilrs::Button::DPadLeft => Button::DpadLeft,
        gilrs::Button::DPadRight => Button::DpadRight,
        _ => return None,
    })
}
