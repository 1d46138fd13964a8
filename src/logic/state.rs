//! Small values that scenes share and watch, with their defaults.

crate::kernel::shared_state! {
    COINS: u32 = 0;
    LEVEL: u32 = 1;
    /// The run that ended last, since launch.
    LAST_RUN: Option<super::HighScore> = None;
}
