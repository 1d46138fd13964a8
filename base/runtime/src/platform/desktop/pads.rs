//! Gamepads, through gilrs. If it cannot start, there is simply no pad.

use crate::kernel::{Button, Side};
use crate::platform::{Axis, Event, Shake};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{EventType, Gilrs};

/// The source of the events that miniquad does not deliver.
pub struct Host {
    pads: Option<Gilrs>,
    /// The last rumble of each pad. Dropping one stops it.
    rumbles: Vec<(usize, Effect)>,
}

impl Host {
    /// Starts listening for pads.
    pub fn open() -> Self {
        Self {
            pads: Gilrs::new().ok(),
            rumbles: Vec::new(),
        }
    }

    /// Hands over what the pads have done since the last call.
    pub fn poll(&mut self, send: &mut impl FnMut(Event)) {
        while let Some(event) = self.pads.as_mut().and_then(Gilrs::next_event) {
            if let Some(event) = translate(event.id.into(), event.event) {
                send(event);
            }
        }
    }

    /// Starts a rumble, in place of the device's last. Nothing happens if it has no motors.
    pub fn shake(&mut self, shake: Shake) {
        if let (Some(pads), Some(pad)) = (&mut self.pads, shake.pad)
            && let Some(effect) = start_rumble(pads, pad, shake)
        {
            self.rumbles.retain(|(other, _)| *other != pad);
            self.rumbles.push((pad, effect));
        }
    }

    /// Called once the frame is drawn and saved.
    pub fn end_frame(&mut self) {}
}

fn start_rumble(pads: &mut Gilrs, pad: usize, shake: Shake) -> Option<Effect> {
    let (id, _) = pads.gamepads().find(|(id, _)| usize::from(*id) == pad)?;
    let magnitude = (shake.strength * f32::from(u16::MAX)) as u16;
    let length = Ticks::from_ms((shake.seconds * 1000.0).max(1.0) as u32);
    let motor = |kind| BaseEffect {
        kind,
        scheduling: Replay {
            play_for: length,
            ..Replay::default()
        },
        ..BaseEffect::default()
    };
    let effect = EffectBuilder::new()
        .add_effect(motor(BaseEffectType::Strong { magnitude }))
        .add_effect(motor(BaseEffectType::Weak { magnitude }))
        .repeat(Repeat::For(length))
        .gamepads(&[id])
        .finish(pads)
        .ok()?;
    effect.play().ok()?;
    Some(effect)
}

fn translate(pad: usize, event: EventType) -> Option<Event> {
    let press = |own, down| {
        let button = button(own)?;
        Some(Event::Pad { pad, button, down })
    };
    let left = |axis, value| Some(Event::Stick { pad, axis, value });
    let right = |axis, value| Some(Event::RightStick { pad, axis, value });
    let trigger = |side, value| Some(Event::Trigger { pad, side, value });
    match event {
        EventType::ButtonPressed(own, _) => press(own, true),
        EventType::ButtonReleased(own, _) => press(own, false),
        EventType::ButtonChanged(gilrs::Button::LeftTrigger2, pull, _) => trigger(Side::Left, pull),
        EventType::ButtonChanged(gilrs::Button::RightTrigger2, pull, _) => {
            trigger(Side::Right, pull)
        }
        EventType::AxisChanged(gilrs::Axis::LeftStickX, value, _) => left(Axis::Right, value),
        EventType::AxisChanged(gilrs::Axis::LeftStickY, up, _) => left(Axis::Down, -up),
        EventType::AxisChanged(gilrs::Axis::RightStickX, value, _) => right(Axis::Right, value),
        EventType::AxisChanged(gilrs::Axis::RightStickY, up, _) => right(Axis::Down, -up),
        EventType::Disconnected => Some(Event::PadUnplugged { pad }),
        _ => None,
    }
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
        gilrs::Button::LeftThumb => Button::LeftStickClick,
        gilrs::Button::RightThumb => Button::RightStickClick,
        gilrs::Button::Select => Button::Select,
        gilrs::Button::Start => Button::Start,
        gilrs::Button::DPadUp => Button::DpadUp,
        gilrs::Button::DPadDown => Button::DpadDown,
        gilrs::Button::DPadLeft => Button::DpadLeft,
        gilrs::Button::DPadRight => Button::DpadRight,
        _ => return None,
    })
}
