//! What a key or button can be bound to, and what it is bound to at first.

use crate::contract::{Action, KEYBOARDS, STICKS};
use crate::kernel::{Control, Device};

/// In the order of a stick's four keys.
pub(crate) const WAYS: [&str; 4] = ["up", "left", "down", "right"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    Action(Action),
    /// Places in `STICKS` and `WAYS`.
    Way {
        stick: usize,
        way: usize,
    },
}

impl Target {
    /// The ways of each stick, then the actions: the order of the controls screen.
    pub fn rebindable() -> impl Iterator<Item = Self> {
        Self::all().take(Self::WAY_COUNT + Action::GAME.len())
    }

    pub(super) const COUNT: usize = Self::WAY_COUNT + Action::ALL.len();
    const WAY_COUNT: usize = STICKS.len() * WAYS.len();

    /// In the order of `index`.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(|index| match index.checked_sub(Self::WAY_COUNT) {
            Some(action) => Self::Action(Action::ALL[action]),
            None => Self::Way {
                stick: index / WAYS.len(),
                way: index % WAYS.len(),
            },
        })
    }

    /// For a way, it is also its bit in a set of ways.
    pub(super) fn index(self) -> usize {
        match self {
            Self::Action(action) => Self::WAY_COUNT + action as usize,
            Self::Way { stick, way } => stick * WAYS.len() + way,
        }
    }

    /// The menus' actions are not.
    pub(super) fn is_rebindable(self) -> bool {
        self.index() < Self::WAY_COUNT + Action::GAME.len()
    }

    /// Its name in the preferences: `Jump` or `Move up`, and `Jump 2` in the second layout.
    pub(super) fn stored_name(self, layout: usize) -> String {
        let mut name = self.declared_name().to_owned();
        if let Self::Way { way, .. } = self {
            name = format!("{name} {}", WAYS[way]);
        }
        if layout > 0 {
            name = format!("{name} {}", layout + 1);
        }
        name
    }

    /// Every layout starts with the same pad buttons. Its keys come from a `keyboard` line.
    pub(super) fn defaults(self, layout: usize) -> Vec<Control> {
        let mut controls = match self {
            Self::Action(action) => action.spec().controls.to_vec(),
            Self::Way { stick, way } => {
                let feeds = STICKS[stick].feeds.iter();
                feeds
                    .filter_map(|feed| Some(feed.controls()?[way]))
                    .collect()
            }
        };
        if layout == 0 || !self.is_rebindable() {
            return controls;
        }
        controls.retain(|control| control.device() == Device::Pad);
        let keyboard = KEYBOARDS.get(layout - 1).copied().unwrap_or_default();
        for &(_, keys) in keyboard.iter().filter(|own| own.0 == self.declared_name()) {
            match self {
                Self::Action(_) => controls.extend(keys.iter().copied().map(Control::Key)),
                Self::Way { way, .. } => controls.extend(keys.get(way).copied().map(Control::Key)),
            }
        }
        controls
    }

    fn declared_name(self) -> &'static str {
        match self {
            Self::Action(action) => action.spec().name,
            Self::Way { stick, .. } => STICKS[stick].name,
        }
    }
}
