//! The machinery behind `logic/state.rs`.

use super::{Plain, from_plain};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::any::Any;
use std::marker::PhantomData;

/// A typed key into the state store.
pub struct StateKey<T> {
    /// Two keys of one name and type are the same key.
    pub name: &'static str,
    /// Its value until it is set.
    pub default: fn() -> T,
}

/// The keys that every game's `state` has.
pub mod stock_state {
    use super::StateKey;

    /// The preference of that name, to watch or to set.
    pub const MUTED: StateKey<bool> = StateKey {
        name: "MUTED",
        default: || false,
    };
    /// The seed of the next run.
    pub const SEED: StateKey<u64> = StateKey {
        name: "SEED",
        default: || 0,
    };
}

/// What the store knows of a key of any type.
pub struct StateSlot {
    /// Its key's.
    pub name: &'static str,
    /// Makes its first value.
    pub default: fn() -> Box<dyn Any>,
    /// Only a debug build has an edit loop.
    pub carry: Option<Carry>,
}

/// Takes a value from one build to the next, if serde can write and read its type.
pub struct Carry {
    /// Writes it down.
    pub pack: fn(&dyn Any) -> Option<Value>,
    /// Reads it, if it still fits.
    pub unpack: fn(&Value) -> Option<Box<dyn Any>>,
}

/// For a type that serde does not know, Rust passes over these methods and finds those of
/// [`Uncarried`].
#[doc(hidden)]
pub struct Carrier<T>(pub PhantomData<T>);

impl<T: Serialize + DeserializeOwned + 'static> Carrier<T> {
    pub fn pack(&self, value: &dyn Any) -> Option<Value> {
        serde_json::to_value(Plain(value.downcast_ref::<T>()?)).ok()
    }

    pub fn unpack(&self, stored: &Value) -> Option<Box<dyn Any>> {
        Some(Box::new(from_plain::<T>(stored).ok()?))
    }
}

#[doc(hidden)]
pub trait Uncarried {
    fn pack(&self, _: &dyn Any) -> Option<Value> {
        None
    }

    fn unpack(&self, _: &Value) -> Option<Box<dyn Any>> {
        None
    }
}

impl<T> Uncarried for Carrier<T> {}

/// Declares a constant for each key, beside `MUTED` and `SEED`, which every game has.
/// Scenes read, set and watch them through `cx.state`.
///
/// ```
/// game::kernel::shared_state! {
///     /// The level that the player chose.
///     LEVEL: u32 = 1;
/// }
/// ```
#[macro_export]
macro_rules! shared_state {
    ($($(#[$doc:meta])* $key:ident: $kind:ty = $default:expr;)*) => {
        #[allow(unused_imports, reason = "a game may declare them itself")]
        pub use $crate::kernel::stock_state::*;

        $($(#[$doc])*
        #[allow(missing_docs, reason = "a comment on each key is up to the game")]
        pub const $key: $crate::kernel::StateKey<$kind> = $crate::kernel::StateKey {
            name: stringify!($key),
            default: || $default,
        };)*

        #[doc(hidden)]
        #[allow(unused_imports, reason = "serde may know every type")]
        pub const STATE_SLOTS: &[$crate::kernel::StateSlot] = {
            use $crate::kernel::{Carrier, Carry, StateSlot, Uncarried};
            use ::core::marker::PhantomData;

            &[$(StateSlot {
                name: stringify!($key),
                default: || Box::new(($key.default)()),
                carry: if cfg!(debug_assertions) {
                    Some(Carry {
                        pack: |value| Carrier::<$kind>(PhantomData).pack(value),
                        unpack: |stored| Carrier::<$kind>(PhantomData).unpack(stored),
                    })
                } else {
                    None
                },
            }),*]
        };
    };
}
