//! The machinery behind `logic/state.rs`.

use super::{Plain, from_plain};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::marker::PhantomData;

/// A typed key into the state store.
pub struct StateKey<Values, T> {
    /// Its place among the keys.
    pub id: usize,
    /// Finds its value.
    pub read: fn(&Values) -> &T,
    /// Finds its value, to change it.
    pub write: fn(&mut Values) -> &mut T,
}

/// Carries a value from one build to the next, in the edit loop. For a type that serde does not
/// know, Rust passes over these methods and finds those of [`Uncarried`].
#[doc(hidden)]
pub struct Carrier<T>(pub PhantomData<T>);

impl<T: Serialize + DeserializeOwned> Carrier<T> {
    pub fn pack(&self, value: &T) -> Option<Value> {
        serde_json::to_value(Plain(value)).ok()
    }

    pub fn unpack(&self, stored: Option<&Value>) -> Option<T> {
        from_plain(stored?).ok()
    }
}

#[doc(hidden)]
pub trait Uncarried<T> {
    fn pack(&self, _: &T) -> Option<Value> {
        None
    }

    fn unpack(&self, _: Option<&Value>) -> Option<T> {
        None
    }
}

impl<T> Uncarried<T> for Carrier<T> {}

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

        #[allow(unused_imports, reason = "serde may know every type")]
        impl Values {
            #[doc(hidden)]
            pub fn to_json(&self) -> ::serde_json::Value {
                use $crate::kernel::{Carrier, Uncarried};
                let mut stored = ::serde_json::Map::new();
                $(if let Some(value) = Carrier::<$kind>(::core::marker::PhantomData).pack(&self.$key) {
                    stored.insert(stringify!($key).into(), value);
                })*
                stored.into()
            }

            #[doc(hidden)]
            pub fn restore(&mut self, stored: &::serde_json::Value) {
                use $crate::kernel::{Carrier, Uncarried};
                $(if let Some(value) = Carrier::<$kind>(::core::marker::PhantomData).unpack(stored.get(stringify!($key))) {
                    self.$key = value;
                })*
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
