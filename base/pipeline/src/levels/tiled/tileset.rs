//! A map's tilesets, in it or in files of their own: one picture cut on a grid, or a picture a tile.

use super::super::super::{Result, links};
use super::super::model::{self, DIAGONAL, HORIZONTAL, VERTICAL};
use super::super::reader::{Reader, Sheet};
use super::element::{self, Element};
use std::collections::BTreeMap;

/// The high bits of a tile's number. The fourth is for hexagons.
const FLIPS: [(u32, u8); 3] = [
    (1 << 29, DIAGONAL),
    (1 << 31, HORIZONTAL),
    (1 << 30, VERTICAL),
];
const WITHOUT_FLIPS: u32 = (1 << 28) - 1;

/// In the order of their first tiles.
pub struct Tilesets(pub Vec<Tileset>);

pub struct Tileset {
    pub element: Element,
    /// The number of its first tile in the map.
    pub first: u32,
    /// Its name, which no other of the map's has.
    pub label: String,
    /// The place among the element's children of each tile that has one, by its id.
    details: BTreeMap<u32, usize>,
}

/// A tile's number in its map, and its flips.
pub fn split(gid: u32) -> (u32, u8) {
    let flips = FLIPS.iter().filter(|(bit, _)| gid & bit != 0);
    (gid & WITHOUT_FLIPS, flips.map(|(_, flip)| flip).sum())
}

impl Tilesets {
    /// Those that a map or a template lists.
    pub fn read(reader: &mut Reader, parent: &Element) -> Result<Self> {
        let mut tilesets = Vec::<Tileset>::new();
        for listed in parent.all("tileset") {
            let element = match listed.text("source") {
                Some(link) => {
                    let path =
                        links::follow(&parent.file, link).map_err(|error| reader.needing(error))?;
                    element::read(reader, &path, "tileset")?
                }
                None => listed.clone(),
            };
            let mut tileset = Tileset::new(element, listed.size("firstgid")? as u32);
            if tilesets.iter().any(|other| other.label == tileset.label) {
                tileset.label += &format!(" ({})", tilesets.len());
            }
            tileset.mention_pictures(reader);
            tilesets.push(tileset);
        }
        tilesets.sort_by_key(|tileset| tileset.first);
        Ok(Self(tilesets))
    }

    /// The tileset that has this number, and its id there.
    pub fn find(&self, number: u32) -> Option<(&Tileset, u32)> {
        let tileset = self.0.iter().rfind(|tileset| tileset.first <= number)?;
        Some((tileset, number - tileset.first))
    }

    pub fn class_names(&self) -> Vec<String> {
        let tiles = self.0.iter().flat_map(Tileset::described);
        let classes = tiles.filter_map(|(_, tile)| tile.class());
        classes.map(Into::into).collect()
    }
}

impl Tileset {
    fn new(element: Element, first: u32) -> Self {
        let mut details = BTreeMap::new();
        for (place, child) in element.children.iter().enumerate() {
            if let ("tile", Ok(id)) = (child.name.as_str(), child.whole("id")) {
                details.entry(id).or_insert(place);
            }
        }
        Self {
            label: element.text("name").unwrap_or_default().into(),
            element,
            first,
            details,
        }
    }

    /// A tile's class, properties, shapes, animation or own picture, if it has any.
    pub fn details(&self, id: u32) -> Option<&Element> {
        Some(&self.element.children[*self.details.get(&id)?])
    }

    /// Each tile that has details, in order.
    pub fn described(&self) -> impl Iterator<Item = (u32, &Element)> {
        let details = self.details.iter();
        details.map(|(&id, &place)| (id, &self.element.children[place]))
    }

    /// A tile's size as the file gives it, with no picture read.
    pub fn stated_size(&self, id: u32) -> Result<[f32; 2]> {
        if let Some(tile) = self.details(id)
            && let Some(image) = tile.child("image")
        {
            let side = |name| tile.number(name, image.number(name, 0.0)?);
            return Ok([side("width")?, side("height")?]);
        }
        let side = |name| self.element.number(name, 0.0);
        Ok([side("tilewidth")?, side("tileheight")?])
    }

    /// The picture that has a tile, and the part of it.
    pub fn locate(&self, reader: &mut Reader, id: u32) -> Result<(Sheet, [usize; 4])> {
        if let Some(tile) = self.details(id)
            && let Some(image) = tile.child("image")
        {
            let sheet = sheet(reader, image)?;
            let [width, height] = reader.size_of(&sheet)?;
            let side = |name, whole| -> Result<usize> {
                Ok(tile.parsed::<u16>(name)?.map_or(whole, usize::from))
            };
            let part = [
                side("x", 0)?,
                side("y", 0)?,
                side("width", width)?,
                side("height", height)?,
            ];
            return Ok((sheet, part));
        }

        let tileset = &self.element;
        let image = tileset.child("image");
        let number = self.first.saturating_add(id);
        let sheet = sheet(reader, image.ok_or_else(|| missing(reader, number))?)?;
        let [width, height] = [tileset.size("tilewidth")?, tileset.size("tileheight")?];
        let margin = tileset.whole("margin")? as usize;
        let spacing = tileset.whole("spacing")? as usize;
        // Tiled counts the columns of the picture as it is now, whatever the file says.
        let room = (reader.size_of(&sheet)?[0] + spacing).saturating_sub(margin);
        let columns = (room / (width + spacing)).max(1);
        let x = margin + id as usize % columns * (width + spacing);
        let y = (id as usize / columns).saturating_mul(height + spacing);
        Ok((sheet, [x, y.saturating_add(margin), width, height]))
    }

    /// What a stored grid knows a tile by. Widening a sheet changes its tiles' ids, but not their places.
    pub fn lasting_id(&self, reader: &mut Reader, id: u32) -> String {
        let label = &self.label;
        match self.locate(reader, id) {
            Ok((_, [x, y, ..])) if self.element.child("image").is_some() => {
                format!("{label} {x},{y}")
            }
            _ => format!("{label} {id}"),
        }
    }

    /// So that none is taken for a stray, though no tile of it may be painted yet.
    fn mention_pictures(&self, reader: &mut Reader) {
        let path_of = |owner: &Element| {
            let image = owner.child("image")?;
            links::follow(&image.file, image.text("source")?).ok()
        };
        if let Some(path) = path_of(&self.element) {
            reader.add_part(&path);
        }
        // In a pack these stay sprites, as they are whole pictures.
        for path in self.described().filter_map(|(_, tile)| path_of(tile)) {
            reader.job.mention(&path);
        }
    }
}

pub fn sheet(reader: &Reader, image: &Element) -> Result<Sheet> {
    let embedded = || {
        format!(
            "{}: has a picture inside it; save that as a PNG, and choose it in Tiled",
            image.file
        )
    };
    let link = image.text("source").ok_or_else(embedded);
    let path = link.and_then(|link| links::follow(&image.file, link));
    Ok(Sheet {
        path: path.map_err(|error| reader.needing(error))?,
        clear: image
            .text("trans")
            .and_then(model::color)
            .map(|[red, green, blue, _]| [red, green, blue]),
    })
}

pub fn missing(reader: &Reader, number: u32) -> String {
    reader.problem(format!(
        "uses tile {number}, which no tileset has; add its tileset, or erase it"
    ))
}
