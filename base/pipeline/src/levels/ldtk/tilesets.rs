//! LDtk's tilesets, with their tiles' tags and custom data.

use super::super::super::{Result, links};
use super::super::model::Tile;
use super::super::reader::{Reader, Sheet};
use super::super::values::{Value, Values};
use super::json::{self, Definitions};
use std::collections::BTreeMap;

pub struct Tilesets<'a>(Vec<Tileset<'a>>);

pub struct Tileset<'a> {
    pub json: &'a json::Tileset,
    /// The name of the enum that its tags are from.
    tag_enum: &'a str,
    /// Of each tile that has any, in the enum's order.
    tags: BTreeMap<u32, Vec<&'a str>>,
    data: BTreeMap<u32, &'a str>,
}

impl<'a> Tilesets<'a> {
    pub fn new(reader: &mut Reader, defs: &'a Definitions) -> Self {
        let mut tilesets = Vec::new();
        for json in &defs.tilesets {
            let data = json.custom_data.iter();
            let mut tileset = Tileset {
                json,
                tag_enum: "",
                tags: BTreeMap::new(),
                data: data.map(|own| (own.tile_id, own.data.as_str())).collect(),
            };
            let mut enums = defs.enums.iter().chain(&defs.external_enums);
            let uid = json.tags_source_enum_uid;
            if let Some(tags) = enums.find(|known| uid.is_some() && known.uid == uid) {
                tileset.add_tags(tags);
                let names = tags.values.iter().map(|value| value.id.clone());
                reader.source.tile_names.extend(names);
            }
            // So that their fields are there, whether or not such a tile is painted.
            let described = [tileset.tags.keys().next(), tileset.data.keys().next()];
            for &id in described.into_iter().flatten() {
                reader.add_tile(Tile {
                    values: tileset.values(id),
                    ..Tile::default()
                });
            }
            if let Ok(sheet) = tileset.sheet(reader, "") {
                reader.add_part(&sheet.path);
            }
            tilesets.push(tileset);
        }
        Self(tilesets)
    }

    pub fn get(&self, uid: i64) -> Option<&Tileset<'a>> {
        self.0.iter().find(|tileset| tileset.json.uid == uid)
    }
}

impl<'a> Tileset<'a> {
    /// `layer` is the name of one that is painted with it.
    pub fn sheet(&self, reader: &Reader, layer: &str) -> Result<Sheet> {
        let Some(link) = &self.json.rel_path else {
            return Err(reader.problem(format!(
                "the layer {layer} is painted with {}, which has no file; use a tileset of your own, or hide the layer",
                self.json.identifier
            )));
        };
        let path = links::follow(&reader.source.path, link)?;
        Ok(Sheet { path, clear: None })
    }

    pub fn describes(&self, id: u32) -> bool {
        self.tags.contains_key(&id) || self.data.contains_key(&id)
    }

    /// Its first tag.
    pub fn name(&self, id: u32) -> Option<&'a str> {
        Some(self.tags.get(&id)?[0])
    }

    /// Its tags, under their enum's name, and its custom data.
    pub fn values(&self, id: u32) -> Values {
        let mut values = Values::new();
        if let Some(tags) = self.tags.get(&id) {
            let choice = |tag: &&str| Value::Choice(self.tag_enum.into(), (*tag).into());
            let tags = Value::List(tags.iter().map(choice).collect());
            values.push((self.tag_enum.into(), tags));
        }
        if let Some(&data) = self.data.get(&id) {
            values.push(("data".into(), Value::Text(data.into())));
        }
        values
    }

    /// The first tile of each name.
    pub fn named(&self) -> Vec<u32> {
        let mut first = BTreeMap::new();
        for (&id, tags) in &self.tags {
            first.entry(tags[0]).or_insert(id);
        }
        first.into_values().collect()
    }

    /// A tile's corner in the picture.
    pub fn source(&self, id: u32) -> Option<[u16; 2]> {
        let padding = u32::from(self.json.padding);
        let step = u32::from(self.json.tile_grid_size).max(1) + u32::from(self.json.spacing);
        let room = u32::from(self.json.px_wid).saturating_sub(padding * 2);
        let columns = room.div_ceil(step).max(1);
        let place = |cell: u32| u16::try_from(cell.checked_mul(step)?.checked_add(padding)?).ok();
        Some([place(id % columns)?, place(id / columns)?])
    }

    fn add_tags(&mut self, tags: &'a json::Enum) {
        self.tag_enum = &tags.identifier;
        for value in &tags.values {
            let listed = self.json.enum_tags.iter();
            let listed = listed.filter(|tag| tag.enum_value_id == value.id);
            for &id in listed.flat_map(|tag| &tag.tile_ids) {
                self.tags.entry(id).or_default().push(&value.id);
            }
        }
    }
}
