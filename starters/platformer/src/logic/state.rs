//! Small values that scenes share and watch, with their defaults.

use crate::prelude::rules::*;

crate::kernel::shared_state! {
    /// For the next run.
    LEVEL: Level = super::levels::ALL[0];
}
