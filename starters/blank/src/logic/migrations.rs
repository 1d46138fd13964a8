//! Each function turns one version of the save into the next. See `docs/saves.md`.

use crate::kernel::Migration;

/// Oldest first. The save's version is one more than their number.
pub const ALL: &[Migration] = &[];
