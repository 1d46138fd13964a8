//! Reads a JSON value as serde_json would, but parses a key that should not be a string.

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Deserializer, Error as _, IntoDeserializer, Visitor};
use serde::forward_to_deserialize_any;
use serde_json::{Error, Map, Value};

/// Reads what [`Plain`](super::Plain) wrote. An error names the path of the bad field.
///
/// ```
/// use game::kernel::from_plain;
/// use std::collections::BTreeMap;
///
/// let json = serde_json::json!({ "[3,4]": "door" });
/// let tiles: BTreeMap<(i32, i32), String> = from_plain(&json).unwrap();
/// assert_eq!(tiles[&(3, 4)], "door");
/// ```
pub fn from_plain<T: DeserializeOwned>(value: &Value) -> Result<T, String> {
    read(value, UntypedKeys::AreStrings)
        .or_else(|why| read(value, UntypedKeys::MayBeJson).map_err(|_| why))
}

fn read<T: DeserializeOwned>(value: &Value, untyped: UntypedKeys) -> Result<T, String> {
    serde_path_to_error::deserialize(Node { value, untyped }).map_err(describe)
}

fn describe(error: serde_path_to_error::Error<Error>) -> String {
    if error.path().iter().len() == 0 {
        error.inner().to_string()
    } else {
        format!("in \"{}\", {}", error.path(), error.inner())
    }
}

/// Under `#[serde(flatten)]`, `tag` and `untagged`, serde reads a key before it knows
/// the key's type. So both readings are tried.
#[derive(Clone, Copy, PartialEq)]
enum UntypedKeys {
    AreStrings,
    MayBeJson,
}

/// A value at any depth.
#[derive(Clone, Copy)]
struct Node<'a> {
    value: &'a Value,
    untyped: UntypedKeys,
}

impl<'a> Node<'a> {
    fn entries(self, map: &'a Map<String, Value>) -> impl Iterator<Item = (Key<'a>, Self)> {
        let untyped = self.untyped;
        map.iter()
            .map(move |(text, value)| (Key { text, untyped }, Node { value, untyped }))
    }
}

impl<'de> Deserializer<'de> for Node<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.value {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Number(number) => number.clone().deserialize_any(visitor),
            Value::String(text) => visitor.visit_str(text),
            Value::Array(items) => {
                let items = items.iter().map(|value| Node { value, ..self });
                SeqDeserializer::new(items).deserialize_any(visitor)
            }
            Value::Object(map) => MapDeserializer::new(self.entries(map)).deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.value {
            Value::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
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
        _name: &'static str,
        _variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self.value {
            Value::String(variant) => visitor.visit_enum(variant.as_str().into_deserializer()),
            Value::Object(map) if map.len() == 1 => {
                let entry = MapDeserializer::new(self.entries(map));
                visitor.visit_enum(MapAccessDeserializer::new(entry))
            }
            _ => Err(Error::custom(
                "expected a variant: a string, or an object of one field",
            )),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf
        unit unit_struct seq tuple tuple_struct map struct identifier
    }
}

/// A map's key: a string, or the JSON text of something else.
#[derive(Clone, Copy)]
struct Key<'a> {
    text: &'a str,
    untyped: UntypedKeys,
}

impl Key<'_> {
    /// Hands `read` the value that the key's text stands for.
    fn parsed<T>(self, read: impl FnOnce(Node) -> Result<T, Error>) -> Result<T, Error> {
        let outcome = self.text.parse().and_then(|value| {
            read(Node {
                value: &value,
                untyped: self.untyped,
            })
        });
        outcome.map_err(|why| self.refuse(&why))
    }

    fn refuse(self, why: &dyn std::fmt::Display) -> Error {
        Error::custom(format_args!("the key {:?} is wrong: {why}", self.text))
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
        visitor.visit_i128(self.text.parse().map_err(|why| self.refuse(&why))?)
    }

    fn deserialize_u128<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_u128(self.text.parse().map_err(|why| self.refuse(&why))?)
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

impl IntoDeserializer<'_, Error> for Node<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl IntoDeserializer<'_, Error> for Key<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
