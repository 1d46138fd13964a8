//! Reads a JSON value as serde_json would, but for the keys of maps and the numbers that JSON lacks.

use super::NUMBER_FIELD;
use super::collections::{Entries, Items};
use super::error::Error;
use super::fit::{Leniency, Reading, fit};
use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, Deserializer, Error as _, IntoDeserializer, Visitor};
use serde::forward_to_deserialize_any;
use serde_json::{Map, Value};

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
    Ok(fit(value, None, Leniency::Nothing)?.data)
}

/// A value at any depth.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub value: &'a Value,
    /// What a new document has in the same place.
    pub fresh: Option<&'a Value>,
    pub reading: &'a Reading,
}

impl Node<'_> {
    /// Hands `visitor` a value with nothing inside it. As few methods as can be have this code,
    /// since each is compiled again for every type that is read.
    fn visit_simple<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.value {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (_, Some(negative)) => visitor.visit_i64(negative),
                _ => visitor.visit_f64(number.as_f64().unwrap_or_default()),
            },
            Value::String(text) => visitor.visit_str(text),
            Value::Object(fields) => match spelled_number(fields) {
                Some("NaN") => visitor.visit_f64(f64::NAN),
                Some("inf") => visitor.visit_f64(f64::INFINITY),
                Some("-inf") => visitor.visit_f64(f64::NEG_INFINITY),
                _ => Err(self.mismatch(&visitor)),
            },
            Value::Array(_) => Err(self.mismatch(&visitor)),
        }
    }

    fn mismatch(self, wanted: &dyn serde::de::Expected) -> Error {
        use serde::de::Unexpected;
        let found = match self.value {
            Value::Null => Unexpected::Unit,
            Value::Bool(flag) => Unexpected::Bool(*flag),
            Value::Number(_) => Unexpected::Other("a number"),
            Value::String(text) => Unexpected::Str(text),
            Value::Array(_) => Unexpected::Other("a list"),
            Value::Object(_) => Unexpected::Other("an object"),
        };
        Error::invalid_type(found, wanted)
    }

    fn visit_items<'de, V: Visitor<'de>>(
        self,
        may_shrink: bool,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let Value::Array(values) = self.value else {
            return Err(self.mismatch(&visitor));
        };
        let mut items = Items::new(self, values, may_shrink);
        let data = visitor.visit_seq(&mut items)?;
        items.finish()?;
        Ok(data)
    }
}

fn spelled_number(fields: &Map<String, Value>) -> Option<&str> {
    if fields.len() != 1 {
        return None;
    }
    fields.get(NUMBER_FIELD)?.as_str()
}

macro_rules! simple {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            self.visit_simple(visitor)
        }
    )*};
}

macro_rules! wide {
    ($($method:ident => $visit:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            match self.value.as_object().and_then(spelled_number) {
                Some(digits) => visitor.$visit(digits.parse().map_err(Error::custom)?),
                None => self.visit_simple(visitor),
            }
        }
    )*};
}

impl<'de> Deserializer<'de> for Node<'_> {
    type Error = Error;

    simple! {
        deserialize_bool deserialize_f32 deserialize_f64 deserialize_char deserialize_unit
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64
        deserialize_str deserialize_string
    }

    wide! {
        deserialize_i128 => visit_i128
        deserialize_u128 => visit_u128
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.value {
            Value::Array(_) => self.visit_items(false, visitor),
            Value::Object(fields) => match spelled_number(fields) {
                Some("NaN" | "inf" | "-inf") => self.visit_simple(visitor),
                _ => self.deserialize_map(visitor),
            },
            _ => self.visit_simple(visitor),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.visit_items(true, visitor)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        self.visit_items(false, visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        _length: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.visit_items(false, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.value {
            Value::Object(fields) => visitor.visit_map(Entries::new(self, fields)),
            _ => Err(self.mismatch(&visitor)),
        }
    }

    /// serde_json also takes a list, and would take `[]` for a struct with every field at its default.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        _fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_map(visitor)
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
            Value::Object(fields) if fields.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(Entries::new(self, fields)))
            }
            _ => Err(Error::custom(
                "expected a variant: a string, or an object of one field",
            )),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any!(bytes byte_buf unit_struct identifier);
}
