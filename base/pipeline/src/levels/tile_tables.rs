//! Writes the `Tile` keys, and the tables of stamps and tiles that all levels share.

use super::super::report::Report;
use super::super::{Build, Result};
use super::model::{CellKind, Source, Stamp, tame};
use super::properties::TileProperties;
use super::{Keyed, key, places};
use crate::keys::Table;
use crate::renamed::Names;
use crate::values::Values;
use std::collections::{BTreeMap, HashMap};

pub struct TileTables {
    pub properties: TileProperties,
    /// Each `Tile`, and where it came from.
    keys: BTreeMap<String, String>,
    stamps: Table,
    tiles: Table,
    /// Each picture's code, by the name that files share.
    regions: HashMap<String, String>,
    /// Places in `stamps` and in `tiles`, by their file and their places in it.
    known_stamps: HashMap<[usize; 2], usize>,
    known_tiles: HashMap<[usize; 2], usize>,
}

impl TileTables {
    pub fn new(sources: &[Source], report: &mut Report) -> Self {
        let mut keys = BTreeMap::from([
            ("Empty".into(), "A cell with nothing in it.".into()),
            ("Plain".into(), "A tile with no name.".into()),
        ]);
        for source in sources {
            for name in &source.tile_names {
                keys.entry(tile_key(name)).or_insert(source.path.clone());
            }
        }
        // The runtime finds a bare tile by its key's place.
        let mut tiles = Table::default();
        for key in keys.keys() {
            tiles.add(format!(
                "TileData {{ id: \"\", name: TileId::of(Tile::{key}), properties: 0, stamp: None, \
                 area: [0.0, 0.0, 0.0, 0.0], shapes: &[] }}"
            ));
        }
        Self {
            properties: TileProperties::new(sources, report),
            keys,
            stamps: Table::default(),
            tiles,
            regions: HashMap::new(),
            known_stamps: HashMap::new(),
            known_tiles: HashMap::new(),
        }
    }

    /// The place in the table of the stamp that is at `place` in the level's file.
    pub(super) fn stamp(
        &mut self,
        build: &mut Build,
        keyed: &Keyed,
        place: usize,
    ) -> Result<usize> {
        if let Some(&known) = self.known_stamps.get(&[keyed.file, place]) {
            return Ok(known);
        }
        let stamp = &keyed.source.stamps[place];
        let mut frames = String::new();
        let mut end = 0u32;
        for frame in &stamp.frames {
            let (name, art) = &keyed.source.arts[frame.art];
            if !self.regions.contains_key(name) {
                let region = build.atlas.add_art(art, &build.cache)?;
                self.regions.insert(name.clone(), region);
            }
            end = end.saturating_add(frame.ms.max(1));
            let region = &self.regions[name];
            frames += &format!("({region}, {:?}, {end}), ", frame.area.map(tame));
        }
        let added = self.stamps.add(format!(
            "Stamp {{ frames: &[{frames}], reach: {:?}, opacity: {:?} }}",
            reach([stamp]),
            tame(stamp.opacity)
        ));
        self.known_stamps.insert([keyed.file, place], added);
        Ok(added)
    }

    /// The code of a list of them.
    pub(super) fn kinds(
        &mut self,
        build: &mut Build,
        keyed: &Keyed,
        kinds: &[CellKind],
    ) -> Result<String> {
        let mut code = String::new();
        for kind in kinds {
            let tile = self.tile(build, keyed, kind.tile)?;
            code += &format!("Kind({}, {tile}, {}), ", kind.number, kind.flips);
        }
        Ok(format!("&[{code}]"))
    }

    pub fn code(&self, names: &mut Names, values: &mut Values) -> String {
        values.add_part("STAMPS", "Stamp", &self.stamps.code);
        values.add_part("TILES", "TileData", &self.tiles.code);
        let keys = Vec::from_iter(self.keys.iter().map(|(key, origin)| (key.clone(), origin)));
        let doc = "A tile's class in Tiled, or in LDtk its first tag or an IntGrid value's name.";
        names.declare("Tile", doc, &keys) + &values.add_keys("Tile", &keys)
    }

    fn tile(&mut self, build: &mut Build, keyed: &Keyed, place: usize) -> Result<usize> {
        if let Some(&known) = self.known_tiles.get(&[keyed.file, place]) {
            return Ok(known);
        }
        let tile = &keyed.source.tiles[place];
        let stamp = tile.stamp.map(|stamp| self.stamp(build, keyed, stamp));
        let added = self.tiles.add(format!(
            "TileData {{ id: {:?}, name: TileId::of(Tile::{}), properties: {}, stamp: {:?}, \
             area: {:?}, shapes: {} }}",
            tile.id,
            tile.name.as_deref().map_or("Plain".into(), tile_key),
            self.properties.add(&tile.values),
            stamp.transpose()?,
            tile.area.map(tame),
            places::shapes(&tile.shapes, ""),
        ));
        self.known_tiles.insert([keyed.file, place], added);
        Ok(added)
    }
}

/// A tile that is called `empty` is not nothing.
fn tile_key(name: &str) -> String {
    match key(name) {
        key if key == "Empty" => key + "_",
        key => key,
    }
}

/// The left, top, right and bottom that any of them may cover, from its cell's corner. A flip may
/// swap a tile's sides, about its bottom left corner.
pub fn reach<'a>(stamps: impl IntoIterator<Item = &'a Stamp>) -> [f32; 4] {
    let mut reach = [0.0, 0.0, 0.0, 0.0];
    for frame in stamps.into_iter().flat_map(|stamp| &stamp.frames) {
        let [x, y, width, height] = frame.area;
        let side = width.max(height);
        reach = [
            x.min(reach[0]),
            (y + height - side).min(reach[1]),
            (x + side).max(reach[2]),
            (y + height).max(reach[3]),
        ];
    }
    reach.map(tame)
}
