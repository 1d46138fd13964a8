//! The machinery behind `logic/state.rs`.

/// A typed key into the state store.
pub struct StateKey<Values, T> {
    /// Its place among the keys.
    pub id: usize,
    /// Finds its value.
    pub read: fn(&Values) -> &T,
    /// Finds its value, to change it.
    pub write: fn(&mut Values) -> &mut T,
}

/// Declares a constant for each key, and `Values`, which holds them all.
/// Scenes read, set and watch them through `cx.state`.
///
/// ```
/// game::kernel::shared_state! {
///     /// The level that the player chose.
///     LEVEL: u32 = 1;
/// }
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __shared_state {
    ($($(#[$doc:meta])* $key:ident: $kind:ty = $default:expr;)*) => {
        /// The current value of every key.
        #[allow(non_snake_case)]
        pub struct Values { $($key: $kind),* }

        impl Default for Values {
            fn default() -> Self {
                Self { $($key: $default),* }
            }
        }

        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Id { $($key),* }

        $($(#[$doc])*
        #[allow(missing_docs, reason = "a comment on each key is up to the game")]
        pub const $key: $crate::kernel::StateKey<Values, $kind> = $crate::kernel::StateKey {
            id: Id::$key as usize,
            read: |values| &values.$key,
            write: |values| &mut values.$key,
        };)*
    };
}
