//! The fingerprint of any plain data, which is the same in every build and on every platform.
//!
//! Equal numbers hash alike, whatever their bits: an optimiser may give 0.0 or -0.0, and any NaN.
//! The names of fields are left out, so that renaming one keeps replays and ghosts true.

use super::plain::{Style, to_text};
use serde::ser::{self, Serialize, Serializer};
use serde_json::Error;
use std::hash::Hasher as _;

/// A newtype with this name is stored and not hashed. No type's own name has a space.
pub(super) const UNHASHED: &str = "not hashed";
/// A renamed key is a newtype whose name is this, then the name that the key had first.
const HASHED_AS: &str = "hashed as ";

/// It allocates nothing.
pub fn hash(value: &impl Serialize) -> Result<u64, Error> {
    let mut hasher = Hasher(MULTIPLIER);
    value.serialize(&mut hasher)?;
    hasher.add(0);
    Ok(hasher.0)
}

/// The hash in replays of versions 1 and 2: FNV of the JSON that serde_json writes.
pub fn json_hash(value: &impl Serialize) -> Result<u64, Error> {
    let mut text = to_text(value, Style::Hashed)?;
    let mark = format!(":\"{UNHASHED}\"");
    while let Some(colon) = text.find(&mark) {
        let start = text[..colon - 1].rfind('"').unwrap_or_default();
        let end = colon + mark.len();
        // One comma goes with the field.
        if text[..start].ends_with(',') {
            text.replace_range(start - 1..end, "");
        } else if text[end..].starts_with(',') {
            text.replace_range(start..end + 1, "");
        } else {
            text.replace_range(start..end, "");
        }
    }
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    Ok(hasher.finish())
}

pub(super) fn first_name(newtype: &str) -> Option<&str> {
    newtype.strip_prefix(HASHED_AS)
}

/// 2⁶⁴ over the golden ratio.
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
/// Follows a list or a map, so that an item cannot pass for part of the next field.
const END: u64 = 0x656e_6420_6f66_2069;

struct Hasher(u64);

impl Hasher {
    fn add(&mut self, word: u64) {
        let product = (self.0 ^ word).wrapping_mul(MULTIPLIER);
        self.0 = product ^ (product >> 32);
    }

    fn add_bytes(&mut self, bytes: &[u8]) {
        self.add(bytes.len() as u64);
        for chunk in bytes.chunks(8) {
            self.add(
                chunk
                    .iter()
                    .fold(0, |word, &byte| word << 8 | u64::from(byte)),
            );
        }
    }
}

macro_rules! widened {
    ($($method:ident($kind:ty) => $wider:ident;)*) => {$(
        fn $method(self, value: $kind) -> Result<(), Error> {
            self.$wider(value.into())
        }
    )*};
}

macro_rules! begin {
    ($($method:ident($($unused:ty),*) -> $collection:ident;)*) => {$(
        type $collection = Self;

        fn $method(self, $(_: $unused),*) -> Result<Self, Error> {
            Ok(self)
        }
    )*};
}

macro_rules! begin_variant {
    ($($method:ident -> $collection:ident;)*) => {$(
        type $collection = Self;

        fn $method(self, _: Name, _: u32, variant: Name, _: usize) -> Result<Self, Error> {
            self.add_bytes(variant.as_bytes());
            Ok(self)
        }
    )*};
}

type Name = &'static str;

impl Serializer for &mut Hasher {
    type Ok = ();
    type Error = Error;

    widened! {
        serialize_bool(bool) => serialize_u64;
        serialize_char(char) => serialize_u64;
        serialize_u8(u8) => serialize_u64;
        serialize_u16(u16) => serialize_u64;
        serialize_u32(u32) => serialize_u64;
        serialize_i8(i8) => serialize_i64;
        serialize_i16(i16) => serialize_i64;
        serialize_i32(i32) => serialize_i64;
        serialize_f32(f32) => serialize_f64;
    }

    begin! {
        serialize_seq(Option<usize>) -> SerializeSeq;
        serialize_tuple(usize) -> SerializeTuple;
        serialize_tuple_struct(Name, usize) -> SerializeTupleStruct;
        serialize_map(Option<usize>) -> SerializeMap;
        serialize_struct(Name, usize) -> SerializeStruct;
    }

    begin_variant! {
        serialize_tuple_variant -> SerializeTupleVariant;
        serialize_struct_variant -> SerializeStructVariant;
    }

    /// serde gives a `usize` as this, and on the web `usize::MAX` has only 32 bits.
    fn serialize_u64(self, value: u64) -> Result<(), Error> {
        let is_near_the_top = value >> 32 == u64::from(u32::MAX);
        self.add(if is_near_the_top {
            value << 32 >> 32
        } else {
            value
        });
        Ok(())
    }

    /// Likewise for the two ends of an `isize`.
    fn serialize_i64(self, value: i64) -> Result<(), Error> {
        let value = match value {
            i64::MAX => i32::MAX.into(),
            i64::MIN => i32::MIN.into(),
            _ => value,
        };
        self.add(value as u64);
        Ok(())
    }

    fn serialize_u128(self, value: u128) -> Result<(), Error> {
        self.add(value as u64);
        self.add((value >> 64) as u64);
        Ok(())
    }

    fn serialize_i128(self, value: i128) -> Result<(), Error> {
        self.serialize_u128(value as u128)
    }

    fn serialize_f64(self, value: f64) -> Result<(), Error> {
        if value == 0.0 {
            self.add(0);
        } else if value.is_nan() {
            self.add(u64::MAX);
        } else {
            self.add(value.to_bits());
        }
        Ok(())
    }

    fn serialize_str(self, value: &str) -> Result<(), Error> {
        self.serialize_bytes(value.as_bytes())
    }

    fn serialize_bytes(self, value: &[u8]) -> Result<(), Error> {
        self.add_bytes(value);
        Ok(())
    }

    fn serialize_none(self) -> Result<(), Error> {
        self.serialize_bool(false)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<(), Error> {
        self.add(1);
        value.serialize(self)
    }

    fn serialize_unit(self) -> Result<(), Error> {
        self.serialize_none()
    }

    fn serialize_unit_struct(self, _: Name) -> Result<(), Error> {
        self.serialize_none()
    }

    /// By its name, which outlasts its place among the variants.
    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Result<(), Error> {
        self.serialize_str(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        name: Name,
        value: &T,
    ) -> Result<(), Error> {
        match first_name(name) {
            Some(first_name) => self.serialize_str(first_name),
            None if name == UNHASHED => Ok(()),
            None => value.serialize(self),
        }
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        _: u32,
        variant: Name,
        value: &T,
    ) -> Result<(), Error> {
        self.add_bytes(variant.as_bytes());
        value.serialize(self)
    }
}

macro_rules! collections {
    ($($collection:ident { $($add:ident($($name:ty)?)),* } $($end:ident)?;)*) => {$(
        impl ser::$collection for &mut Hasher {
            type Ok = ();
            type Error = Error;

            $(fn $add<T: Serialize + ?Sized>(&mut self, $(_: $name,)? item: &T) -> Result<(), Error> {
                item.serialize(&mut **self)
            })*

            fn end(self) -> Result<(), Error> {
                $(self.add($end);)?
                Ok(())
            }
        }
    )*};
}

collections! {
    SerializeSeq { serialize_element() } END;
    SerializeMap { serialize_key(), serialize_value() } END;
    SerializeTuple { serialize_element() };
    SerializeTupleStruct { serialize_field() };
    SerializeTupleVariant { serialize_field() };
    SerializeStruct { serialize_field(Name) };
    SerializeStructVariant { serialize_field(Name) };
}
