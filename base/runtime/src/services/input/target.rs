//! What a key or button can be bound to, and what it is bound to at first.

use crate::kernel::{Control, Device};
use crate::rules::{ActionId, scheme};

/// In the order of a stick's four keys.
pub(crate) const WAYS: [&str; 4] = ["up", "left", "down", "right"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    Action(ActionId),
    /// Places in `STICKS` and `WAYS`.
    Way {
        stick: usize,
        way: usize,
    },
}

impl Target {
    /// The ways of each stick, then the actions: the order of the controls screen.
    pub fn rebindable() -> impl Iterator<Item = Self> {
        Self::all().take(Self::way_count() + scheme().own_action_count())
    }

    pub(super) fn count() -> usize {
        Self::way_count() + scheme().actions.len()
    }

    pub(super) fn way_count() -> usize {
        scheme().sticks.len() * WAYS.len()
    }

    /// In the order of `index`.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..Self::count()).map(|index| match index.checked_sub(Self::way_count()) {
            Some(action) => Self::Action(ActionId::at(action)),
            None => Self::Way {
                stick: index / WAYS.len(),
                way: index % WAYS.len(),
            },
        })
    }

    /// For a way, it is also its bit in a set of ways.
    pub(super) fn index(self) -> usize {
        match self {
            Self::Action(action) => Self::way_count() + action.index(),
            Self::Way { stick, way } => stick * WAYS.len() + way,
        }
    }

    /// The menus' actions are not.
    pub(super) fn is_rebindable(self) -> bool {
        self.index() < Self::way_count() + scheme().own_action_count()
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
                let feeds = scheme().sticks[stick].feeds.iter();
                feeds
                    .filter_map(|feed| Some(feed.controls()?[way]))
                    .collect()
            }
        };
        if layout == 0 || !self.is_rebindable() {
            return controls;
        }
        controls.retain(|control| control.device() == Device::Pad);
        let keyboard = scheme()
            .keyboards
            .get(layout - 1)
            .copied()
            .unwrap_or_default();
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
            Self::Way { stick, .. } => scheme().sticks[stick].name,
        }
    }
}
