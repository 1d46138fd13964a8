//! Which storage a launch gets. Only the player writes the player's save.

use super::flags::Flags;
use crate::platform::{self, Fault, MemoryStorage, Storage};
use crate::services::toasts::Toasts;
use crate::stock_text::Text;
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

const WARNED_KEY: &str = "warned-of-forgetting";

/// `own` is the one in the host's options.
pub(super) fn choose(own: Option<Arc<dyn Storage>>, flags: &Flags) -> Arc<dyn Storage> {
    let wants_none = flags.headless && flags.data_dir.is_none() && own.is_none();
    if flags.replay.is_some() || wants_none {
        return Arc::new(MemoryStorage::default());
    }
    let real = own.unwrap_or_else(|| platform::storage(flags.data_dir.as_deref()));
    if !flags.plays_on_a_copy() {
        return real;
    }
    Arc::new(Copied {
        real,
        copy: MemoryStorage::default(),
        keys: Mutex::default(),
    })
}

/// Tells a player whose progress will not last.
pub(super) fn warn(storage: &dyn Storage, flags: &Flags, toasts: &mut Toasts) {
    if flags.plays_on_a_copy() {
        if !flags.unattended() && flags.screenshot.is_none() {
            toasts.show(Text::SaveTrial);
        }
    } else if !flags.bot
        && flags.replay.is_none()
        && platform::forgets_storage()
        && storage.read(WARNED_KEY, 16) == Ok(None)
    {
        toasts.show(Text::SaveForgetfulToast);
        storage.write(WARNED_KEY, "true").ok();
    }
}

/// Each key is copied into memory when it is first used, and stays there.
struct Copied {
    real: Arc<dyn Storage>,
    copy: MemoryStorage,
    keys: Mutex<BTreeSet<String>>,
}

impl Copied {
    fn is_first_use(&self, key: &str) -> bool {
        let mut keys = self.keys.lock().unwrap_or_else(PoisonError::into_inner);
        keys.insert(key.into())
    }
}

impl Storage for Copied {
    fn read(&self, key: &str, limit: usize) -> Result<Option<String>, Fault> {
        if self.is_first_use(key)
            && let Ok(Some(value)) = self.real.read(key, limit)
        {
            self.copy.write(key, &value)?;
        }
        self.copy.read(key, limit)
    }

    fn write(&self, key: &str, value: &str) -> Result<(), Fault> {
        self.is_first_use(key);
        self.copy.write(key, value)
    }

    fn remove(&self, key: &str) -> Result<(), Fault> {
        self.is_first_use(key);
        self.copy.remove(key)
    }

    fn set_aside(&self, key: &str) -> Result<(), Fault> {
        self.remove(key)
    }

    fn place(&self, key: &str) -> String {
        self.copy.place(key)
    }
}
