//! The tables behind each `Level`. `tilemap` gives them to the rules, and the canvas draws them.

#[allow(unused_imports, reason = "a game may have no levels")]
use super::REGIONS;
use super::Region;
use macroquad::math::{Rect, Vec2};

/// Lets serde keep a generated enum by the names of its variants, which outlast their order.
/// A renamed key is read by any name that it has had, and hashed by its first.
macro_rules! stored_by_name {
    ($name:ident, $variants:expr, $former:expr, $hashed_as:expr) => {
        impl ::serde::Serialize for $name {
            fn serialize<S: ::serde::Serializer>(
                &self,
                to: S,
            ) -> ::core::result::Result<S::Ok, S::Error> {
                let names: &[&str] = &$variants;
                let hashed_as: &[(&str, &'static str)] = &$hashed_as;
                let name = names[*self as usize];
                match hashed_as.iter().find(|(renamed, _)| *renamed == name) {
                    ::core::option::Option::Some((_, mark)) => {
                        to.serialize_newtype_struct(mark, name)
                    }
                    ::core::option::Option::None => to.serialize_str(name),
                }
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $name {
            fn deserialize<D: ::serde::Deserializer<'de>>(
                from: D,
            ) -> ::core::result::Result<Self, D::Error> {
                let names: &[&str] = &$variants;
                let former: &[(&str, &str)] = &$former;
                let stored = ::std::string::String::deserialize(from)?;
                let renamed = former.iter().find(|(old, _)| *old == stored);
                let name = renamed.map_or(stored.as_str(), |(_, new)| new);
                let place = names.iter().position(|known| *known == name);
                let unknown = || ::serde::de::Error::unknown_variant(name, &[]);
                place.map(|place| Self::ALL[place]).ok_or_else(unknown)
            }
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// Where an entity is in its level.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Place {
    /// A field that refers to this entity holds this number.
    pub id: u32,
    /// Its name in Tiled.
    pub name: &'static str,
    /// Its position in the editor: LDtk's pivot, or Tiled's x and y.
    pub at: Vec2,
    /// What it covers, before any rotation.
    pub area: Rect,
    /// Clockwise about `at`, in radians.
    pub rotation: f32,
    /// The corners of a Tiled polygon or line, in the level.
    pub points: &'static [Vec2],
}

pub(crate) struct LevelData {
    pub size: [f32; 2],
    pub background: Option<[u8; 4]>,
    /// From the back to the front. Several may have one name.
    pub layers: &'static [LayerData],
    pub grids: &'static [GridData],
}

pub(crate) struct Cells {
    pub origin: [f32; 2],
    pub size: [f32; 2],
    /// Columns and rows.
    pub count: [i32; 2],
    /// Two bytes a cell, in reading order: 0, or a place in a list counting from 1.
    pub numbers: &'static [u8],
}

pub(crate) struct LayerData {
    pub name: Layer,
    pub cells: Cells,
    pub stamps: &'static [Stamp],
    /// The left, top, right and bottom that any stamp reaches, from its cell's corner.
    pub reach: [f32; 4],
    pub color: [f32; 4],
    pub parallax: [f32; 2],
    /// With this in the middle of the view, parallax moves nothing.
    pub parallax_origin: [f32; 2],
    pub is_additive: bool,
    /// Drawn from the right, and from the bottom.
    pub backwards: [bool; 2],
    pub repeats: [bool; 2],
}

pub(crate) struct Stamp {
    /// Each with its area from the cell's corner, and the millisecond at which it ends.
    pub frames: &'static [(Region, [f32; 4], u32)],
    /// Its rows become columns; then it is mirrored across; then down.
    pub flips: [bool; 3],
    pub opacity: f32,
}

pub(crate) struct GridData {
    pub name: Layer,
    pub cells: Cells,
    /// Each with its number in the editor.
    pub kinds: &'static [(u32, Tile)],
}

impl Cells {
    /// The place in its list of what is in a cell. `None` if that is empty, or outside.
    pub fn get(&self, column: i32, row: i32) -> Option<usize> {
        let [columns, rows] = self.count;
        if !(0..columns).contains(&column) || !(0..rows).contains(&row) {
            return None;
        }
        let number = self.numbers.as_chunks().0[(row * columns + column) as usize];
        usize::from(u16::from_le_bytes(number)).checked_sub(1)
    }
}
