//! Which keys and pad buttons do what: the defaults from `logic/actions.rs`, with the
//! player's changes.
//!
//! There is a layout for each player. Layout 2, say, has the buttons of the second player's
//! pad, and the keys of the second part of the keyboard, whoever sits there.

use super::Target;
use crate::kernel::{Actions, Control, Device, Key};
use crate::pack::KeyOf;
use crate::rules::{ActionId, MenuAction, own_actions, scheme};
use serde::{Deserialize, Serialize, Serializer};
use std::collections::BTreeMap;

/// Stored as bound to nothing while it is off. No action's name has a bracket.
const RUMBLE: &str = "(rumble)";

type Changes = BTreeMap<String, Vec<Control>>;

/// Stores only what was rebound, by name. The default value is "reset to defaults".
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "Changes")]
pub struct Bindings {
    changes: Changes,
    /// The controls of each layout's every target.
    resolved: Vec<Vec<Control>>,
}

/// Why a control cannot be bound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unbindable {
    Pauses,
    /// Another player has it, or another action would be left with nothing.
    Needed,
}

impl Bindings {
    /// Every key and button that works `action` for the first player.
    pub fn controls(&self, action: impl KeyOf<ActionId>) -> &[Control] {
        self.bound(0, Target::Action(ActionId::of(action)))
    }

    /// The control that prompts show and that rebinding replaces.
    pub fn primary(&self, action: impl KeyOf<ActionId>, device: Device) -> Option<Control> {
        self.first(0, Target::Action(ActionId::of(action)), device)
    }

    /// Every action that `control` works for the first player.
    pub fn actions(&self, control: Control) -> Actions {
        self.worked_by(0, control).0
    }

    /// Makes `control` the action's primary one. An action whose primary it was gets the old
    /// one in exchange. Refused, returning false, if it pauses or if that action would be
    /// left with nothing.
    pub fn rebind(&mut self, action: impl KeyOf<ActionId>, control: Control) -> bool {
        self.bind(0, Target::Action(ActionId::of(action)), control)
            .is_ok()
    }

    /// Whether pads and phones may rumble.
    pub fn rumbles(&self) -> bool {
        !self.changes.contains_key(RUMBLE)
    }

    /// The settings screen has a row for it, in a game that declares a rumble.
    pub fn set_rumbles(&mut self, on: bool) {
        if on {
            self.changes.remove(RUMBLE);
        } else {
            self.changes.insert(RUMBLE.into(), Vec::new());
        }
    }

    /// Whether any player has `key` for one of the game's own actions or sticks.
    pub(crate) fn plays_with(&self, key: Key) -> bool {
        self.layout_of(key).is_some()
    }

    /// Whether `key` pauses or works the menus.
    pub(crate) fn works_menus_with(&self, key: Key) -> bool {
        self.actions(Control::Key(key)) - own_actions() != Actions::NONE
    }

    /// The default controls, with rumble as it is.
    pub(crate) fn reset(&self) -> Self {
        let mut reset = Self::default();
        reset.set_rumbles(self.rumbles());
        reset
    }

    pub(crate) fn bound(&self, layout: usize, target: Target) -> &[Control] {
        &self.resolved[layout * Target::count() + target.index()]
    }

    pub(crate) fn first(&self, layout: usize, target: Target, device: Device) -> Option<Control> {
        let mut controls = self.bound(layout, target).iter().copied();
        controls.find(|control| control.device() == device)
    }

    /// The actions that `control` works, and the ways of sticks.
    pub(super) fn worked_by(&self, layout: usize, control: Control) -> (Actions, Actions) {
        let mut actions = Actions::NONE;
        let mut ways = Actions::NONE;
        for target in Target::all() {
            match target {
                _ if !self.bound(layout, target).contains(&control) => {}
                Target::Action(action) => actions |= action,
                Target::Way { .. } => ways |= Actions(1 << target.index()),
            }
        }
        (actions, ways)
    }

    /// The part of the keyboard that plays with `key`.
    pub(super) fn layout_of(&self, key: Key) -> Option<usize> {
        (0..scheme().players)
            .rfind(|&layout| self.holder(layout, Control::Key(key), None).is_some())
    }

    /// Like `rebind`. It gives the other target that has changed, if one has.
    pub(crate) fn bind(
        &mut self,
        layout: usize,
        target: Target,
        control: Control,
    ) -> Result<Option<Target>, Unbindable> {
        if self.actions(control).has(MenuAction::Pause) {
            return Err(Unbindable::Pauses);
        }
        let is_anothers = match control {
            Control::Key(key) => self.layout_of(key).is_some_and(|owner| owner != layout),
            Control::Pad(_) => false,
        };
        if is_anothers || !target.is_rebindable() {
            return Err(Unbindable::Needed);
        }

        let old = self.first(layout, target, control.device());
        let other = self.holder(layout, control, Some(target));
        if let Some(other) = other {
            let left = self.without(layout, other, control, old)?;
            self.changes.insert(other.stored_name(layout), left);
        }
        let mut controls = self.bound(layout, target).to_vec();
        controls.retain(|&own| Some(own) != old && own != control);
        controls.insert(0, control);
        self.changes.insert(target.stored_name(layout), controls);
        *self = std::mem::take(&mut self.changes).into();
        Ok(other)
    }

    fn holder(&self, layout: usize, control: Control, except: Option<Target>) -> Option<Target> {
        Target::rebindable()
            .find(|&target| Some(target) != except && self.bound(layout, target).contains(&control))
    }

    /// What `target` has left once `taken` is gone. Only its primary is worth an exchange.
    fn without(
        &self,
        layout: usize,
        target: Target,
        taken: Control,
        exchange: Option<Control>,
    ) -> Result<Vec<Control>, Unbindable> {
        let was_primary = self.first(layout, target, taken.device()) == Some(taken);
        let mut left = Vec::new();
        for &own in self.bound(layout, target) {
            if own != taken {
                left.push(own);
            } else if was_primary {
                left.extend(exchange);
            }
        }
        if left.iter().any(|own| own.device() == taken.device()) {
            Ok(left)
        } else {
            Err(Unbindable::Needed)
        }
    }

    /// The first layout gives up any key that a `keyboard` line claims.
    fn leave_the_others_their_keys(&mut self) {
        for target in Target::rebindable() {
            let mut controls = self.bound(0, target).to_vec();
            controls.retain(|&control| match control {
                Control::Key(key) => self.layout_of(key) == Some(0),
                Control::Pad(_) => true,
            });
            self.resolved[target.index()] = controls;
        }
    }
}

impl From<Changes> for Bindings {
    fn from(changes: Changes) -> Self {
        let mut resolved = Vec::new();
        for layout in 0..scheme().players {
            for target in Target::all() {
                resolved.push(match changes.get(&target.stored_name(layout)) {
                    Some(changed) if target.is_rebindable() => changed.clone(),
                    _ => target.defaults(layout),
                });
            }
        }
        let mut bindings = Self { changes, resolved };
        if scheme().players > 1 {
            bindings.leave_the_others_their_keys();
        }
        bindings
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Changes::new().into()
    }
}

impl Serialize for Bindings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.changes.serialize(serializer)
    }
}
