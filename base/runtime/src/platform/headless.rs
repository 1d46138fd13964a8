//! Back ends that touch nothing outside the process, for `--headless` and tests.

use super::{Audio, Fault, PlayParams, Storage};
use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Plays nothing, and says that it did.
pub struct Silence;

impl Audio for Silence {
    fn play(&mut self, _: usize, _: &PlayParams) -> bool {
        true
    }

    fn set_volume(&mut self, _: usize, _: f32) {}

    fn stop(&mut self, _: usize) {}

    fn suspend(&mut self, _: bool) {}

    fn poll_error(&mut self) -> Option<String> {
        None
    }
}

/// Lasts as long as the process.
#[derive(Default)]
pub struct MemoryStorage(Mutex<BTreeMap<String, String>>);

impl MemoryStorage {
    fn values(&self) -> MutexGuard<'_, BTreeMap<String, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryStorage {
    fn read(&self, key: &str, _: usize) -> Result<Option<String>, Fault> {
        Ok(self.values().get(key).cloned())
    }

    fn write(&self, key: &str, value: &str) -> Result<(), Fault> {
        self.values().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), Fault> {
        self.values().remove(key);
        Ok(())
    }

    fn set_aside(&self, key: &str) -> Result<(), Fault> {
        let mut values = self.values();
        let name = format!(
            "{key}.bad-{}",
            values.keys().filter(|name| name.contains(".bad-")).count() + 1
        );
        if let Some(value) = values.remove(key) {
            values.insert(name, value);
        }
        Ok(())
    }

    fn place(&self, key: &str) -> String {
        format!("{key} in memory")
    }
}
