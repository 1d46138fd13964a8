//! Small values that scenes share and watch, with their defaults.
//! The template needs `MUTED` and `SEED`.

crate::kernel::shared_state! {
    COINS: u32 = 0;
    LEVEL: u32 = 1;
    /// The run that ended last, since launch.
    LAST_RUN: Option<super::HighScore> = None;
    /// Mirrors the preference, in both directions.
    MUTED: bool = false;
    /// For the next run.
    SEED: u64 = 0;
}
