//! Small values that scenes share and watch, with their defaults. The template needs
//! `MUTED` and `SEED`.

crate::kernel::shared_state! {
    /// Mirrors the preference, in both directions.
    MUTED: bool = false;
    /// For the next run.
    SEED: u64 = 0;
}
