//! Keys that are stored by their names, which outlast their order.

use super::{LayerId, LevelId, TileId, pack};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// The names of one kind of key. A renamed key is read by any name that it has had, and hashed
/// by its first.
pub struct KeyNames {
    /// In the order of the keys.
    pub today: &'static [&'static str],
    /// Each former name, and today's.
    pub former: &'static [(&'static str, &'static str)],
    /// Each renamed key, and the mark that tells the hash its first name.
    pub hashed_as: &'static [(&'static str, &'static str)],
}

impl KeyNames {
    /// Writes the key at `index`.
    pub fn write<S: Serializer>(&self, index: usize, to: S) -> Result<S::Ok, S::Error> {
        let name = self.today[index];
        match self.hashed_as.iter().find(|(renamed, _)| *renamed == name) {
            Some((_, mark)) => to.serialize_newtype_struct(mark, name),
            None => to.serialize_str(name),
        }
    }

    /// Reads a key, and gives its index.
    pub fn read<'de, D: Deserializer<'de>>(&self, from: D) -> Result<usize, D::Error> {
        let stored = String::deserialize(from)?;
        let renamed = self.former.iter().find(|(old, _)| *old == stored);
        let name = renamed.map_or(stored.as_str(), |(_, new)| new);
        let index = self.today.iter().position(|known| *known == name);
        index.ok_or_else(|| de::Error::unknown_variant(name, &[]))
    }
}

macro_rules! stored_as_its_key {
    ($($id:ident by $names:ident;)*) => {$(
        impl Serialize for $id {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                pack().levels.$names.write(self.index(), to)
            }
        }

        impl<'de> Deserialize<'de> for $id {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                pack().levels.$names.read(from).map(Self::at)
            }
        }
    )*};
}

stored_as_its_key! {
    LevelId by level_names;
    LayerId by layer_names;
    TileId by tile_names;
}
