//! The machinery behind `logic/settings.rs`.

/// Declares `Settings`: a field, its type and its default on each line. It is
/// stored under its own key, and a missing field takes its default. Once one has been renamed or
/// retyped, the first line is `migrations = &[…];`.
///
/// ```
/// game::kernel::settings! {
///     /// Whether to show the time of a run.
///     show_timer: bool = true;
/// }
///
/// assert!(Settings::default().show_timer);
/// ```
#[macro_export]
macro_rules! settings {
    (migrations = $migrations:expr; $($(#[$doc:meta])* $field:ident: $kind:ty = $default:expr;)*) => {
        /// The game's own settings. Scenes reach them through `cx.settings`.
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default)]
        pub struct Settings { $($(#[$doc])* pub $field: $kind),* }

        #[allow(clippy::derivable_impls)]
        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default),* }
            }
        }

        impl $crate::kernel::Document for Settings {
            const KEY: &str = "settings";
            const MIGRATIONS: &[$crate::kernel::Migration] = $migrations;
        }
    };
    ($($(#[$doc:meta])* $field:ident: $kind:ty = $default:expr;)*) => {
        $crate::settings! { migrations = &[]; $($(#[$doc])* $field: $kind = $default;)* }
    };
}
