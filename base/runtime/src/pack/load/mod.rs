//! Debug builds only: reads the pack's types from the JSON of `base/pipeline/src/values/literal.rs`.
//! The two are made together, so JSON that does not fit is a bug in the base, and panics.

use super::live::locked;
use std::collections::BTreeMap;
use std::sync::Mutex;

pub use serde_json::Value as Json;

/// The files that values have included, by the names that their contents give them.
static FILES: Mutex<BTreeMap<String, &'static [u8]>> = Mutex::new(BTreeMap::new());

/// A type that a running game can be handed a value of.
pub trait Load: Sized + 'static {
    /// It leaks whatever it refers to.
    fn load(json: &Json) -> Self;

    /// Bytes have a way of their own.
    fn load_list(json: &Json) -> &'static [Self] {
        Vec::from_iter(entries(json).iter().map(Self::load)).leak()
    }
}

/// Implements [`Load`] for a struct with these fields, or for an enum of keys.
#[doc(hidden)]
#[macro_export]
macro_rules! impl_load {
    (key $name:ident) => {
        impl $crate::pack::load::Load for $name {
            fn load(json: &$crate::pack::load::Json) -> Self {
                Self::ALL[<usize as $crate::pack::load::Load>::load(json)]
            }
        }
    };
    ($name:ident { $($field:ident)* }) => {
        impl $crate::pack::load::Load for $name {
            #[allow(unused_variables, reason = "it may have no fields")]
            fn load(json: &$crate::pack::load::Json) -> Self {
                Self { $($field: $crate::pack::load::Load::load(&json[stringify!($field)]),)* }
            }
        }
    };
}

// Only now, as it uses the macro.
mod tables;

/// Keeps a file for the values that include it. `read` is called unless that has been done.
pub(crate) fn keep_file(name: &str, read: impl FnOnce() -> Option<Vec<u8>>) -> Option<()> {
    let mut files = locked(&FILES);
    if !files.contains_key(name) {
        files.insert(name.into(), read()?.leak());
    }
    Some(())
}

fn file(json: &Json) -> Option<&'static [u8]> {
    Some(locked(&FILES)[json.get("file")?.as_str()?])
}

fn entries(json: &Json) -> &[Json] {
    json.as_array().expect("a list")
}

/// What a call or a variant is called.
fn name_of(json: &Json) -> &str {
    json[0].as_str().expect("a name")
}

/// An entry of a tuple, or from 1 an argument of a call.
fn at<T: Load>(json: &Json, place: usize) -> T {
    T::load(&json[place])
}

macro_rules! numbers {
    ($($number:ident by $getter:ident,)*) => {$(
        impl Load for $number {
            fn load(json: &Json) -> Self {
                json.$getter().expect("a number") as Self
            }
        }
    )*};
}

numbers! {
    u16 by as_u64, u32 by as_u64, u64 by as_u64, usize by as_u64,
    i16 by as_i64, i32 by as_i64, i64 by as_i64, f32 by as_f64,
}

impl Load for u8 {
    fn load(json: &Json) -> Self {
        u16::load(json) as Self
    }

    fn load_list(json: &Json) -> &'static [Self] {
        file(json).unwrap_or_else(|| Vec::from_iter(entries(json).iter().map(Self::load)).leak())
    }
}

impl Load for bool {
    fn load(json: &Json) -> Self {
        json.as_bool().expect("a flag")
    }
}

impl Load for char {
    fn load(json: &Json) -> Self {
        json.as_str()
            .and_then(|text| text.chars().next())
            .expect("a character")
    }
}

impl Load for &'static str {
    fn load(json: &Json) -> Self {
        match file(json) {
            Some(bytes) => str::from_utf8(bytes).expect("the pipeline has checked it"),
            None => json.as_str().expect("a string").to_owned().leak(),
        }
    }
}

impl<T: Load> Load for &'static [T] {
    fn load(json: &Json) -> Self {
        T::load_list(json)
    }
}

impl<T: Load> Load for &'static T {
    fn load(json: &Json) -> Self {
        Box::leak(Box::new(T::load(json)))
    }
}

impl<T: Load> Load for Option<T> {
    fn load(json: &Json) -> Self {
        (!json.is_null()).then(|| T::load(json))
    }
}

impl<T: Load, const N: usize> Load for [T; N] {
    fn load(json: &Json) -> Self {
        std::array::from_fn(|place| at(json, place))
    }
}

impl<A: Load, B: Load> Load for (A, B) {
    fn load(json: &Json) -> Self {
        (at(json, 0), at(json, 1))
    }
}

impl<A: Load, B: Load, C: Load> Load for (A, B, C) {
    fn load(json: &Json) -> Self {
        (at(json, 0), at(json, 1), at(json, 2))
    }
}
