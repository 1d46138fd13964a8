//! Reads a JSON value as serde_json would, but for the keys of maps.

use super::error::Error;
use super::key::{Key, UntypedKeys};
use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, DeserializeSeed, Deserializer, Error as _, IntoDeserializer};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::forward_to_deserialize_any;
use serde_json::{Map, Value, map};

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
    let read = |untyped| T::deserialize(Node { value, untyped });
    match read(UntypedKeys::AreStrings) {
        Ok(data) => Ok(data),
        Err(why) => read(UntypedKeys::MayBeJson).map_err(|_| why.to_string()),
    }
}

/// A value at any depth.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub value: &'a Value,
    pub untyped: UntypedKeys,
}

impl<'de> Deserializer<'de> for Node<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.value {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (_, Some(negative)) => visitor.visit_i64(negative),
                _ => visitor.visit_f64(number.as_f64().unwrap_or_default()),
            },
            Value::String(text) => visitor.visit_str(text),
            Value::Array(values) => {
                let mut items = Items {
                    values,
                    taken: 0,
                    untyped: self.untyped,
                };
                let data = visitor.visit_seq(&mut items)?;
                if items.taken < values.len() {
                    return Err(Error::invalid_length(values.len(), &"fewer items"));
                }
                Ok(data)
            }
            Value::Object(map) => visitor.visit_map(Entries::new(map, self.untyped)),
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
                let entry = Entries::new(map, self.untyped);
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

/// A list that is being read.
struct Items<'a> {
    values: &'a [Value],
    taken: usize,
    untyped: UntypedKeys,
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let index = self.taken;
        let Some(value) = self.values.get(index) else {
            return Ok(None);
        };
        self.taken += 1;
        let untyped = self.untyped;
        let item = seed.deserialize(Node { value, untyped });
        item.map(Some).map_err(|error| error.in_item(index))
    }
}

/// An object that is being read.
struct Entries<'a> {
    rest: map::Iter<'a>,
    /// The entry whose key was read last.
    current: Option<(&'a String, &'a Value)>,
    untyped: UntypedKeys,
}

impl<'a> Entries<'a> {
    fn new(map: &'a Map<String, Value>, untyped: UntypedKeys) -> Self {
        Self {
            rest: map.iter(),
            current: None,
            untyped,
        }
    }
}

impl<'de> MapAccess<'de> for Entries<'_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        self.current = self.rest.next();
        let Some((text, _)) = self.current else {
            return Ok(None);
        };
        let untyped = self.untyped;
        let key = seed.deserialize(Key { text, untyped });
        key.map(Some).map_err(|error| error.in_field(text))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        let Some((name, value)) = self.current else {
            return Err(Error::custom("a value was read before its key"));
        };
        let untyped = self.untyped;
        let field = seed.deserialize(Node { value, untyped });
        field.map_err(|error| error.in_field(name))
    }
}
