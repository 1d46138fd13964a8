//! The state store: small values that scenes share, declared in `logic/state.rs`.
//! It is not for entities or anything that changes every frame.

use crate::kernel::StateKey;
use crate::rules::rules;
use crate::typed::{typed, typed_mut};
use std::any::Any;
use std::collections::VecDeque;

/// The values that `logic/state.rs` declares. They are not saved.
pub struct Store {
    /// By the names of their keys.
    values: Vec<(&'static str, Box<dyn Any>)>,
    pub(crate) changed: VecDeque<&'static str>,
}

impl Default for Store {
    /// It has every declared value from the start, so that setting one allocates nothing.
    fn default() -> Self {
        let slots = rules().state_slots().iter();
        Self {
            values: slots.map(|slot| (slot.name, (slot.default)())).collect(),
            changed: VecDeque::new(),
        }
    }
}

impl Store {
    /// The current value of a key.
    pub fn get<T: Clone + 'static>(&self, key: StateKey<T>) -> T {
        match self.place_of(&key) {
            Some(place) => typed::<T>(&*self.values[place].1).clone(),
            None => (key.default)(),
        }
    }

    /// Watchers of this key run once the step is over, and only if the value is new.
    pub fn set<T: PartialEq + 'static>(&mut self, key: StateKey<T>, value: T) {
        let place = self.place_of(&key).unwrap_or_else(|| {
            self.values.push((key.name, Box::new((key.default)())));
            self.values.len() - 1
        });
        let own: &mut T = typed_mut(&mut *self.values[place].1);
        if *own != value {
            *own = value;
            if !self.changed.contains(&key.name) {
                self.changed.push_back(key.name);
            }
        }
    }

    /// For the edit loop: each value whose type serde can write and read, by name.
    #[cfg(debug_assertions)]
    pub(crate) fn to_json(&self) -> serde_json::Value {
        let mut stored = serde_json::Map::new();
        for (slot, (name, value)) in rules().state_slots().iter().zip(&self.values) {
            if let Some(json) = slot.carry.as_ref().and_then(|carry| (carry.pack)(&**value)) {
                stored.insert((*name).into(), json);
            }
        }
        stored.into()
    }

    /// Takes those of `to_json`'s values that still fit. No watcher is told.
    #[cfg(debug_assertions)]
    pub(crate) fn restore(&mut self, stored: &serde_json::Value) {
        for (slot, (name, value)) in rules().state_slots().iter().zip(&mut self.values) {
            if let (Some(carry), Some(json)) = (&slot.carry, stored.get(*name))
                && let Some(carried) = (carry.unpack)(json)
            {
                *value = carried;
            }
        }
    }

    fn place_of<T: 'static>(&self, key: &StateKey<T>) -> Option<usize> {
        let mut values = self.values.iter();
        values.position(|(name, value)| *name == key.name && value.is::<T>())
    }
}
