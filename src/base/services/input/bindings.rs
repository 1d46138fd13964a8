//! Which keys and pad buttons do what: the defaults from `logic/actions.rs`, with the
//! player's changes.

use crate::contract::Action;
use crate::kernel::{Actions, Button, Control, Device, Key};
use crate::keys::Text;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Holds only the actions that were rebound, by name. The default value is "reset to defaults".
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<String, Vec<Control>>);

impl Bindings {
    /// Every key and button that works `action`.
    pub fn controls(&self, action: Action) -> &[Control] {
        match self.0.get(action.spec().name) {
            Some(changed) if Action::GAME.contains(&action) => changed,
            _ => action.spec().controls,
        }
    }

    /// The control that prompts show and that rebinding replaces.
    pub fn primary(&self, action: Action, device: Device) -> Option<Control> {
        self.controls(action)
            .iter()
            .copied()
            .find(|control| control.device() == device)
    }

    /// Every action that `control` works.
    pub fn actions(&self, control: Control) -> Actions {
        Action::ALL.iter().fold(Actions::NONE, |set, &action| {
            set.with(action, self.controls(action).contains(&control))
        })
    }

    /// Makes `control` the action's primary one. Another action that had it gets the old primary in
    /// exchange. Refused, returning false, if it pauses or if that action would be left
    /// with nothing.
    pub fn rebind(&mut self, action: Action, control: Control) -> bool {
        if self.actions(control).has(Action::Pause) || !Action::GAME.contains(&action) {
            return false;
        }
        let old = self.primary(action, control.device());
        let holds_it =
            |other: &&Action| **other != action && self.controls(**other).contains(&control);
        if let Some(&other) = Action::GAME.iter().find(holds_it) {
            let exchange = |&own: &Control| if own == control { old } else { Some(own) };
            let left: Vec<_> = self.controls(other).iter().filter_map(exchange).collect();
            if !left.iter().any(|own| own.device() == control.device()) {
                return false;
            }
            self.0.insert(other.spec().name.into(), left);
        }
        let kept = self
            .controls(action)
            .iter()
            .copied()
            .filter(|&own| Some(own) != old && own != control);
        let controls = [control].into_iter().chain(kept).collect();
        self.0.insert(action.spec().name.into(), controls);
        true
    }
}

/// Words are translated; letters and the like read as they do on the key or an Xbox pad.
pub fn control_name(control: Control) -> Text<'static> {
    match control {
        Control::Key(Key::Left) => Text::ControlLeft,
        Control::Key(Key::Right) => Text::ControlRight,
        Control::Key(Key::Up) => Text::ControlUp,
        Control::Key(Key::Down) => Text::ControlDown,
        Control::Key(Key::Space) => Text::ControlSpace,
        Control::Key(key) => Text::Verbatim(key.cap()),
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
        },
    }
}
