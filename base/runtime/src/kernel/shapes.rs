//! Lets a `World` or a `Save` hold macroquad's `Rect` and `Circle`, which serde does not know.
//!
//! Mark the field with `#[serde(with = "shapes")]`. The shapes may be alone, or inside
//! any nesting of `Option`, `Vec`, `VecDeque`, arrays and the values of a `BTreeMap`.
//!
//! ```
//! use game::prelude::rules::*;
//!
//! #[derive(Serialize, Deserialize)]
//! struct Room {
//!     #[serde(with = "shapes")]
//!     walls: Vec<Rect>,
//!     // With `with`, even an `Option` needs `default` if old saves lack it.
//!     #[serde(default, with = "shapes")]
//!     exit: Option<Rect>,
//! }
//! ```

use macroquad::math::{Circle, Rect};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::{BTreeMap, VecDeque};

/// Writes a field marked `#[serde(with = "shapes")]`. It allocates nothing.
pub fn serialize<T: Shapes, S: Serializer>(shapes: &T, serializer: S) -> Result<S::Ok, S::Error> {
    shapes.write(serializer)
}

/// Reads a field marked `#[serde(with = "shapes")]`.
pub fn deserialize<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: ReadShapes,
    D: Deserializer<'de>,
{
    T::read(deserializer)
}

/// A shape, or a collection of them, that can be written.
#[diagnostic::on_unimplemented(
    message = "`#[serde(with = \"shapes\")]` does not cover `{Self}`",
    note = "put the Rect or Circle in a struct of your own, and mark its field there"
)]
pub trait Shapes {
    /// As `Serialize::serialize`.
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error>;
}

/// A shape, or a collection of them, that can be read back.
pub trait ReadShapes: Sized {
    /// As `Deserialize::deserialize`.
    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error>;
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rect")]
struct RectFields {
    x: f32,
    y: f32,
    w: f32,
    h: f32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Circle")]
struct CircleFields {
    x: f32,
    y: f32,
    r: f32,
}

/// An item of a collection, on its way out.
struct Written<'a, T>(&'a T);

impl<T: Shapes> Serialize for Written<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.write(serializer)
    }
}

/// An item of a collection, on its way in.
struct Read<T>(T);

impl<'de, T: ReadShapes> Deserialize<'de> for Read<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::read(deserializer).map(Self)
    }
}

impl Shapes for Rect {
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RectFields::serialize(self, serializer)
    }
}

impl ReadShapes for Rect {
    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        RectFields::deserialize(deserializer)
    }
}

impl Shapes for Circle {
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        CircleFields::serialize(self, serializer)
    }
}

impl ReadShapes for Circle {
    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        CircleFields::deserialize(deserializer)
    }
}

impl<T: Shapes> Shapes for Option<T> {
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_ref().map(Written).serialize(serializer)
    }
}

impl<T: ReadShapes> ReadShapes for Option<T> {
    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let item = Option::<Read<T>>::deserialize(deserializer)?;
        Ok(item.map(|Read(item)| item))
    }
}

impl<T: Shapes> Shapes for Vec<T> {
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(Written))
    }
}

impl<T: ReadShapes> ReadShapes for Vec<T> {
    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let items = Vec::<Read<T>>::deserialize(deserializer)?;
        Ok(items.into_iter().map(|Read(item)| item).collect())
    }
}

impl<T: Shapes> Shapes for VecDeque<T> {
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(Written))
    }
}

impl<T: ReadShapes> ReadShapes for VecDeque<T> {
    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::read(deserializer).map(Self::from)
    }
}

impl<T: Shapes, const N: usize> Shapes for [T; N] {
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(Written))
    }
}

impl<T: ReadShapes, const N: usize> ReadShapes for [T; N] {
    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let items = Vec::<T>::read(deserializer)?;
        let found = items.len();
        Self::try_from(items)
            .map_err(|_| D::Error::custom(format_args!("expected {N} items, found {found}")))
    }
}

impl<K: Serialize, T: Shapes> Shapes for BTreeMap<K, T> {
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().map(|(key, item)| (key, Written(item))))
    }
}

impl<K: DeserializeOwned + Ord, T: ReadShapes> ReadShapes for BTreeMap<K, T> {
    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let entries = BTreeMap::<K, Read<T>>::deserialize(deserializer)?.into_iter();
        Ok(entries.map(|(key, Read(item))| (key, item)).collect())
    }
}
