//! Small values that scenes share and watch, with their defaults. The base needs `MUTED` and `SEED`.

use crate::prelude::rules::*;

crate::kernel::shared_state! {
    /// Mirrors the preference, in both directions.
    MUTED: bool = false;
    /// For the next run.
    SEED: u64 = 0;
    /// For the next run.
    LEVEL: Level = super::levels::ALL[0];
}
