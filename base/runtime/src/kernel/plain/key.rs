//! Reads a map's key as whichever type the map has for it.

use super::error::Error;
use super::fit::Reading;
use super::read::Node;
use serde::de::{Deserializer, Error as _, IntoDeserializer, Visitor};
use serde_json::Value;

/// Under `#[serde(flatten)]`, `tag` and `untagged`, serde reads a key before it knows
/// the key's type. So both readings are tried.
#[derive(Clone, Copy, PartialEq)]
pub enum UntypedKeys {
    AreStrings,
    MayBeJson,
}

/// A map's key: a string, or the JSON text of something else.
#[derive(Clone, Copy)]
pub struct Key<'a> {
    pub text: &'a str,
    pub untyped: UntypedKeys,
}

impl Key<'_> {
    /// Hands `read` the value that the key's text stands for.
    fn parsed<T>(self, read: impl FnOnce(Node) -> Result<T, Error>) -> Result<T, Error> {
        let value = self.text.parse().map_err(Error::custom)?;
        read(Node {
            value: &value,
            fresh: None,
            reading: &Reading::strict(self.untyped),
        })
    }
}

/// Methods for types whose key is a string.
macro_rules! as_string {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            visitor.visit_str(self.text)
        }
    )*};
}

/// Methods for types whose key is JSON text.
macro_rules! as_json {
    ($($method:ident($($unused:ty),*))*) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $unused,)* visitor: V) -> Result<V::Value, Error> {
            self.parsed(|node| node.deserialize_any(visitor))
        }
    )*};
}

impl<'de> Deserializer<'de> for Key<'_> {
    type Error = Error;

    as_string! {
        deserialize_char deserialize_str deserialize_string
        deserialize_identifier deserialize_ignored_any
    }

    as_json! {
        deserialize_bool() deserialize_f32() deserialize_f64()
        deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64()
        deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64()
        deserialize_bytes() deserialize_byte_buf() deserialize_seq() deserialize_map()
        deserialize_unit() deserialize_unit_struct(&'static str)
        deserialize_tuple(usize) deserialize_tuple_struct(&'static str, usize)
        deserialize_struct(&'static str, &'static [&'static str])
    }

    // A `Value` cannot hold 128 bits.
    fn deserialize_i128<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_i128(self.text.parse().map_err(Error::custom)?)
    }

    fn deserialize_u128<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_u128(self.text.parse().map_err(Error::custom)?)
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.untyped == UntypedKeys::MayBeJson && self.text.parse::<Value>().is_ok() {
            self.parsed(|node| node.deserialize_any(visitor))
        } else {
            visitor.visit_str(self.text)
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.text == "null" {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let carries_data = self.text.starts_with("{\"");
        if carries_data {
            self.parsed(|node| node.deserialize_enum(name, variants, visitor))
        } else {
            visitor.visit_enum(self.text.into_deserializer())
        }
    }
}
