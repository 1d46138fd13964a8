//! A map's tilesets, in it or in files of their own: one picture cut on a grid, or a picture a tile.

use super::super::super::{Result, links};
use super::super::model::{self, Stamp, StampFrame};
use super::super::tilesets::{Reader, Sheet};
use super::xml::{self, Element};

/// The high bits of a tile's number, in the order of `Stamp::flips`. The fourth is for hexagons.
const FLIPS: [u32; 3] = [1 << 29, 1 << 31, 1 << 30];
const WITHOUT_FLIPS: u32 = (1 << 28) - 1;

/// Each with the number of its first tile.
pub struct Tilesets(Vec<(u32, Element)>);

impl Tilesets {
    /// Those that a map or a template lists.
    pub fn read(reader: &mut Reader, parent: &Element) -> Result<Self> {
        let mut tilesets = Vec::new();
        for listed in parent.all("tileset") {
            let tileset = match listed.text("source") {
                Some(link) => {
                    let path =
                        links::follow(&parent.file, link).map_err(|error| reader.needing(error))?;
                    xml::read(reader, &path, "tileset")?
                }
                None => listed.clone(),
            };
            tilesets.push((listed.size("firstgid")? as u32, tileset));
        }
        tilesets.sort_by_key(|(first, _)| *first);
        Ok(Self(tilesets))
    }

    /// The tileset that has `tile`, and its id there.
    pub fn find(&self, tile: u32) -> Option<(&Element, u32)> {
        let number = tile & WITHOUT_FLIPS;
        let (first, tileset) = self.0.iter().rfind(|(first, _)| *first <= number)?;
        Some((tileset, number - first))
    }

    /// Its number in the map, and its class.
    pub fn kind(&self, tile: u32) -> (u32, Option<String>) {
        let details = self
            .find(tile)
            .and_then(|(tileset, id)| details(tileset, id));
        (
            tile & WITHOUT_FLIPS,
            details.and_then(Element::class).map(Into::into),
        )
    }

    pub fn class_names(&self) -> Vec<String> {
        let tiles = self.0.iter().flat_map(|(_, tileset)| tileset.all("tile"));
        tiles.filter_map(Element::class).map(Into::into).collect()
    }

    pub fn stamp(&self, reader: &mut Reader, tile: u32, cell: [f32; 2]) -> Result<Stamp> {
        let (tileset, id) = self
            .find(tile)
            .ok_or_else(|| missing(reader, tile & WITHOUT_FLIPS))?;
        let flips = FLIPS.map(|bit| tile & bit != 0);
        let mut timeline = Vec::new();
        let animation = details(tileset, id).and_then(|tile| tile.child("animation"));
        for frame in animation
            .iter()
            .flat_map(|animation| animation.all("frame"))
        {
            timeline.push((frame.whole("tileid")?, frame.whole("duration")?));
        }
        if timeline.is_empty() {
            timeline.push((id, 1));
        }

        let mut frames = Vec::new();
        for (id, ms) in timeline {
            let (sheet, part) = locate(reader, tileset, id)?;
            let size = [part[2] as f32, part[3] as f32];
            frames.push(StampFrame {
                art: reader.art(&sheet, part)?,
                area: area(tileset, size, cell, flips[0])?,
                ms,
            });
        }
        Ok(Stamp {
            frames,
            flips,
            opacity: 1.0,
        })
    }
}

/// A tile's class, properties, animation or own picture, if it has any.
pub fn details(tileset: &Element, id: u32) -> Option<&Element> {
    tileset.all("tile").find(|tile| tile.whole("id") == Ok(id))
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

fn locate(reader: &mut Reader, tileset: &Element, id: u32) -> Result<(Sheet, [usize; 4])> {
    if let Some(tile) = details(tileset, id)
        && let Some(image) = tile.child("image")
    {
        let sheet = sheet(reader, image)?;
        let [width, height] = reader.size_of(&sheet)?;
        let side =
            |name, whole| Ok::<_, String>(tile.parsed::<u16>(name)?.map_or(whole, usize::from));
        return Ok((
            sheet,
            [
                side("x", 0)?,
                side("y", 0)?,
                side("width", width)?,
                side("height", height)?,
            ],
        ));
    }

    let sheet = sheet(
        reader,
        tileset.child("image").ok_or_else(|| missing(reader, id))?,
    )?;
    let [width, height] = [tileset.size("tilewidth")?, tileset.size("tileheight")?];
    let margin = tileset.whole("margin")? as usize;
    let spacing = tileset.whole("spacing")? as usize;
    // Tiled counts the columns of the picture as it is now, whatever the file says.
    let room = (reader.size_of(&sheet)?[0] + spacing).saturating_sub(margin);
    let columns = (room / (width + spacing)).max(1);
    let x = margin + id as usize % columns * (width + spacing);
    let y = margin + id as usize / columns * (height + spacing);
    Ok((sheet, [x, y, width, height]))
}

/// A tile stands on its cell's bottom left corner, and may be larger than the cell.
fn area(
    tileset: &Element,
    [mut width, mut height]: [f32; 2],
    cell: [f32; 2],
    is_transposed: bool,
) -> Result<[f32; 4]> {
    let mut offset = [0.0; 2];
    if let Some(shift) = tileset.child("tileoffset") {
        offset = [shift.number("x", 0.0)?, shift.number("y", 0.0)?];
    }
    if tileset.text("tilerendersize") == Some("grid") {
        let mut scale = [cell[0] / width, cell[1] / height];
        if tileset.text("fillmode") == Some("preserve-aspect-fit") {
            scale = [scale[0].min(scale[1]); 2];
        }
        width *= scale[0];
        height *= scale[1];
        offset[0] = offset[0] * scale[0] + (cell[0] - width) / 2.0;
        offset[1] = offset[1] * scale[1] - (cell[1] - height) / 2.0;
    }
    if is_transposed {
        std::mem::swap(&mut width, &mut height);
    }
    Ok([offset[0], offset[1] + cell[1] - height, width, height])
}

fn missing(reader: &Reader, tile: u32) -> String {
    reader.problem(format!(
        "uses tile {tile}, which no tileset has; add its tileset, or erase it"
    ))
}
