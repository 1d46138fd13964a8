//! Passes everything on to a JSON serializer, and on the way turns map keys into strings and spells
//! out the numbers that JSON lacks.

use super::{NUMBER_FIELD, UNPRINTED};
use crate::kernel::hashing::{UNHASHED, first_name};
use serde::ser::{self, Error, Serialize, SerializeMap, Serializer};
use std::{fmt, io};

/// Lets serde_json write a value with any kind of key or number, at any depth.
/// [`from_plain`](super::from_plain) reads the result.
///
/// ```
/// use game::kernel::Plain;
/// use std::collections::BTreeMap;
///
/// let tiles = BTreeMap::from([((3, 4), "door")]);
/// let json = serde_json::to_string(&Plain(&tiles)).unwrap();
/// assert_eq!(json, r#"{"[3,4]":"door"}"#);
/// ```
pub struct Plain<'a, T: ?Sized>(pub &'a T);

impl<T: Serialize + ?Sized> Serialize for Plain<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Styled(self.0, Style::Stored).serialize(serializer)
    }
}

/// One line of JSON.
pub fn to_text(value: &impl Serialize, style: Style) -> serde_json::Result<String> {
    serde_json::to_string(&Styled(value, style))
}

/// What the status line shows of a value.
pub fn to_printed(value: &impl Serialize) -> serde_json::Result<serde_json::Value> {
    serde_json::to_value(Styled(value, Style::Printed))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Stored,
    /// As it is stored, but with a mark for what is not printed.
    Printed,
    /// A key is text anyway, so a whole number of any size is just its digits.
    StoredKey,
    /// For `json_hash`: numbers as serde_json has them, and a mark for what is not hashed.
    Hashed,
}

impl Style {
    fn of_keys(self) -> Self {
        match self {
            Self::Hashed => Self::Hashed,
            _ => Self::StoredKey,
        }
    }

    fn of_items(self) -> Self {
        match self {
            Self::StoredKey => Self::Stored,
            _ => self,
        }
    }

    fn spells_wide_numbers(self) -> bool {
        matches!(self, Self::Stored | Self::Printed)
    }
}

struct Styled<'a, T: ?Sized>(&'a T, Style);

impl<T: Serialize + ?Sized> Serialize for Styled<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(Adapter(serializer, self.1))
    }
}

/// A map's key: itself if it is a string, and otherwise its JSON text.
struct Key<'a, T: ?Sized>(Styled<'a, T>);

impl<T: Serialize + ?Sized> Key<'_, T> {
    fn write_json(&self, out: &mut dyn io::Write) -> serde_json::Result<()> {
        serde_json::to_writer(out, &self.0)
    }
}

impl<T: Serialize + ?Sized> Serialize for Key<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut first = FirstByte(None);
        self.write_json(&mut first).map_err(S::Error::custom)?;
        if first.0 == Some(b'"') {
            self.0.serialize(serializer)
        } else {
            serializer.collect_str(self)
        }
    }
}

impl<T: Serialize + ?Sized> fmt::Display for Key<'_, T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.write_json(&mut AsText(out)).map_err(|_| fmt::Error)
    }
}

/// Keeps the first byte written to it, and drops the rest.
struct FirstByte(Option<u8>);

impl io::Write for FirstByte {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.is_none() {
            self.0 = bytes.first().copied();
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Lets serde_json, which writes only whole characters, write to a formatter.
struct AsText<'a>(&'a mut dyn fmt::Write);

impl io::Write for AsText<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let text = str::from_utf8(bytes).map_err(|_| io::ErrorKind::InvalidData)?;
        self.0.write_str(text).map_err(|_| io::ErrorKind::Other)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Wraps a serializer, or one of its collections in progress, and wraps all that
/// passes through it in [`Styled`].
struct Adapter<S>(S, Style);

/// Its shortest digits, read as an `f64` and rounded again, give its neighbour. No other's do.
const ROUNDED_TWICE: f32 = 7.038531e-26;

impl<S: Serializer> Adapter<S> {
    fn spell(self, number: &str) -> Result<S::Ok, S::Error> {
        let mut object = self.0.serialize_map(Some(1))?;
        object.serialize_entry(NUMBER_FIELD, number)?;
        object.end()
    }
}

/// Methods for values with nothing inside them.
macro_rules! pass_on {
    ($($method:ident($($argument:ident: $kind:ty),*);)*) => {$(
        fn $method(self, $($argument: $kind),*) -> Result<S::Ok, S::Error> {
            self.0.$method($($argument),*)
        }
    )*};
}

/// Methods that begin a collection.
macro_rules! begin {
    ($($method:ident($($argument:ident: $kind:ty),*) -> $collection:ident;)*) => {$(
        type $collection = Adapter<S::$collection>;

        fn $method(self, $($argument: $kind),*) -> Result<Self::$collection, S::Error> {
            Ok(Adapter(self.0.$method($($argument),*)?, self.1.of_items()))
        }
    )*};
}

type Name = &'static str;

impl<S: Serializer> Serializer for Adapter<S> {
    type Ok = S::Ok;
    type Error = S::Error;

    pass_on! {
        serialize_bool(value: bool);
        serialize_i8(value: i8);
        serialize_i16(value: i16);
        serialize_i32(value: i32);
        serialize_i64(value: i64);
        serialize_u8(value: u8);
        serialize_u16(value: u16);
        serialize_u32(value: u32);
        serialize_u64(value: u64);
        serialize_char(value: char);
        serialize_str(value: &str);
        serialize_bytes(value: &[u8]);
        serialize_none();
        serialize_unit();
        serialize_unit_struct(name: Name);
        serialize_unit_variant(name: Name, index: u32, variant: Name);
    }

    begin! {
        serialize_seq(length: Option<usize>) -> SerializeSeq;
        serialize_tuple(length: usize) -> SerializeTuple;
        serialize_tuple_struct(name: Name, length: usize) -> SerializeTupleStruct;
        serialize_tuple_variant(name: Name, index: u32, variant: Name, length: usize)
            -> SerializeTupleVariant;
        serialize_map(length: Option<usize>) -> SerializeMap;
        serialize_struct(name: Name, length: usize) -> SerializeStruct;
        serialize_struct_variant(name: Name, index: u32, variant: Name, length: usize)
            -> SerializeStructVariant;
    }

    fn serialize_f32(self, value: f32) -> Result<S::Ok, S::Error> {
        if self.1 == Style::Hashed || (value.is_finite() && value.abs() != ROUNDED_TWICE) {
            return self.0.serialize_f32(value);
        }
        self.serialize_f64(value.into())
    }

    fn serialize_f64(self, value: f64) -> Result<S::Ok, S::Error> {
        if self.1 == Style::Hashed || value.is_finite() {
            self.0.serialize_f64(value)
        } else if value.is_nan() {
            self.spell("NaN")
        } else if value > 0.0 {
            self.spell("inf")
        } else {
            self.spell("-inf")
        }
    }

    fn serialize_u128(self, value: u128) -> Result<S::Ok, S::Error> {
        if self.1.spells_wide_numbers() && u64::try_from(value).is_err() {
            return self.spell(&value.to_string());
        }
        self.0.serialize_u128(value)
    }

    fn serialize_i128(self, value: i128) -> Result<S::Ok, S::Error> {
        if self.1.spells_wide_numbers() && i64::try_from(value).is_err() {
            return self.spell(&value.to_string());
        }
        self.0.serialize_i128(value)
    }

    /// JSON has no mark for `Some`, and `serde_json::to_value` refuses one in a key.
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<S::Ok, S::Error> {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        name: Name,
        value: &T,
    ) -> Result<S::Ok, S::Error> {
        if self.1 == Style::Printed && name == UNPRINTED {
            return self.0.serialize_str(UNPRINTED);
        }
        if self.1 == Style::Hashed {
            if name == UNHASHED {
                return self.0.serialize_str(UNHASHED);
            }
            if let Some(first_name) = first_name(name) {
                return self.0.serialize_str(first_name);
            }
        }
        self.0
            .serialize_newtype_struct(name, &Styled(value, self.1))
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        name: Name,
        index: u32,
        variant: Name,
        value: &T,
    ) -> Result<S::Ok, S::Error> {
        let content = Styled(value, self.1.of_items());
        self.0
            .serialize_newtype_variant(name, index, variant, &content)
    }

    /// The default would allocate a `String`.
    fn collect_str<T: fmt::Display + ?Sized>(self, value: &T) -> Result<S::Ok, S::Error> {
        self.0.collect_str(value)
    }
}

/// Implements serde's traits for collections whose items have a name or a place.
macro_rules! collections {
    ($($collection:ident::$add:ident($($name:ident)?);)*) => {$(
        impl<S: ser::$collection> ser::$collection for Adapter<S> {
            type Ok = S::Ok;
            type Error = S::Error;

            fn $add<T>(&mut self, $($name: Name,)? item: &T) -> Result<(), S::Error>
            where
                T: Serialize + ?Sized,
            {
                self.0.$add($($name,)? &Styled(item, self.1))
            }

            fn end(self) -> Result<S::Ok, S::Error> {
                self.0.end()
            }
        }
    )*};
}

collections! {
    SerializeSeq::serialize_element();
    SerializeTuple::serialize_element();
    SerializeTupleStruct::serialize_field();
    SerializeTupleVariant::serialize_field();
    SerializeStruct::serialize_field(name);
    SerializeStructVariant::serialize_field(name);
}

impl<S: ser::SerializeMap> ser::SerializeMap for Adapter<S> {
    type Ok = S::Ok;
    type Error = S::Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), S::Error> {
        self.0.serialize_key(&Key(Styled(key, self.1.of_keys())))
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), S::Error> {
        self.0.serialize_value(&Styled(value, self.1))
    }

    fn end(self) -> Result<S::Ok, S::Error> {
        self.0.end()
    }
}
