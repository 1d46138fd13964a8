//! The machinery behind `logic/state.rs`.

/// A typed key into the state store.
pub struct StateKey<Values, T> {
    pub id: usize,
    pub read: fn(&Values) -> &T,
    pub write: fn(&mut Values) -> &mut T,
}

/// Declares a constant for each key, and `Values`, which holds them all.
macro_rules! shared_state {
    ($($(#[$doc:meta])* $key:ident: $kind:ty = $default:expr;)*) => {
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
        pub const $key: $crate::kernel::StateKey<Values, $kind> = $crate::kernel::StateKey {
            id: Id::$key as usize,
            read: |values| &values.$key,
            write: |values| &mut values.$key,
        };)*
    };
}
pub(crate) use shared_state;
