//! The game's own settings: a line each, with its default. Their menu rows are
//! in `scenes/settings.rs`. Renaming or retyping one needs a migration.

crate::kernel::settings! {
    /// Whether a run begins by saying how to play.
    tips: bool = true;
}
