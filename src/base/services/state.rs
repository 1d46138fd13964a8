//! The state store: small values that scenes share, declared in `logic/state.rs`.
//! It is not for entities or anything that changes every frame.

use crate::contract::state::Values;
use crate::kernel::StateKey;
use std::collections::VecDeque;

/// The values that `logic/state.rs` declares. They are not saved.
#[derive(Default)]
pub struct Store {
    values: Values,
    pub(crate) changed: VecDeque<usize>,
}

impl Store {
    /// The current value of a key.
    pub fn get<T: Clone>(&self, key: StateKey<Values, T>) -> T {
        (key.read)(&self.values).clone()
    }

    /// Watchers of this key run once the step is over, and only if the value is new.
    pub fn set<T: PartialEq>(&mut self, key: StateKey<Values, T>, value: T) {
        let slot = (key.write)(&mut self.values);
        if *slot != value {
            *slot = value;
            if !self.changed.contains(&key.id) {
                self.changed.push_back(key.id);
            }
        }
    }

    /// For the edit loop: each value whose type serde can write and read, by name.
    #[cfg(debug_assertions)]
    pub(crate) fn to_json(&self) -> serde_json::Value {
        self.values.to_json()
    }

    /// Takes those of `to_json`'s values that still fit. No watcher is told.
    #[cfg(debug_assertions)]
    pub(crate) fn restore(&mut self, stored: &serde_json::Value) {
        self.values.restore(stored);
    }
}
