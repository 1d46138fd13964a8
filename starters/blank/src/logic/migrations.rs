//! Each function turns one version of the save into the next. See `docs/saves.md`.

use crate::kernel::Migration;

/// Oldest first. The save's version is one more than their number. Each is a
/// `fn(&mut serde_json::Map<String, serde_json::Value>) -> Result<(), String>`.
pub const ALL: &[Migration] = &[];
