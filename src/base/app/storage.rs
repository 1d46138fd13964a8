//! Which storage a launch gets. Only the player writes the player's save.

use super::flags::Flags;
use crate::contract::{Save, Settings};
use crate::keys::Text;
use crate::platform::{self, MemoryStorage, Storage};
use crate::services::{preferences::Preferences, save::Vault, toasts::Toasts};
use std::sync::Arc;

const WARNED_KEY: &str = "warned-of-forgetting";

/// `own` is the one in the host's options.
pub(super) fn choose(own: Option<Arc<dyn Storage>>, flags: &Flags) -> Arc<dyn Storage> {
    let has_folder = flags.data_dir.is_some();
    let wants_none = flags.headless && !has_folder && own.is_none();
    if flags.replay.is_some() || wants_none {
        return Arc::new(MemoryStorage::default());
    }
    let real = own.unwrap_or_else(|| platform::storage(flags.data_dir.as_deref()));
    if flags.bot && !has_folder {
        copy_in_memory(real)
    } else {
        real
    }
}

fn copy_in_memory(real: Arc<dyn Storage>) -> Arc<dyn Storage> {
    let copy = MemoryStorage::default();
    Vault::<Save>::new(real.clone()).copy_to(&copy);
    Vault::<Preferences>::new(real.clone()).copy_to(&copy);
    Vault::<Settings>::new(real).copy_to(&copy);
    Arc::new(copy)
}

/// Tells the player, once, if their browser will drop the save when it closes.
pub(super) fn warn_if_forgetful(storage: &dyn Storage, toasts: &mut Toasts) {
    if platform::forgets_storage() && storage.read(WARNED_KEY, 16) == Ok(None) {
        toasts.show(Text::SaveForgetfulToast);
        storage.write(WARNED_KEY, "true").ok();
    }
}
