//! What each tile draws, and what the rules can read of it.

use super::super::super::Result;
use super::super::model::{CellKind, Shape, Stamp, StampFrame, Tile, tame};
use super::super::reader::Reader;
use super::properties::Project;
use super::shapes;
use super::tileset::{self, Tileset, Tilesets};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::mem::discriminant;

/// Where a tile is drawn.
#[derive(Clone, Copy)]
pub enum Frame {
    /// On the bottom left corner of a cell of this size. It may be larger than the cell.
    Cell([f32; 2]),
    /// Stretched over this box.
    Object([f32; 4]),
}

/// The tiles of one map's layers.
pub struct Tiles {
    pub tilesets: Tilesets,
    cell: [f32; 2],
    /// By their numbers: each one's place in the source's tiles, and its stamp.
    known: BTreeMap<u32, (usize, Result<usize>)>,
}

impl Tiles {
    pub fn new(tilesets: Tilesets, cell: [f32; 2]) -> Self {
        Self {
            tilesets,
            cell,
            known: BTreeMap::new(),
        }
    }

    /// With its stamp, or why it cannot be drawn, which matters only if it is shown.
    pub fn kind(
        &mut self,
        reader: &mut Reader,
        project: &Project,
        gid: u32,
    ) -> Result<(CellKind, Result<usize>)> {
        let (number, flips) = tileset::split(gid);
        if !self.known.contains_key(&number) {
            let (tile, stamp) = self.read(reader, project, number)?;
            self.known.insert(number, (reader.add_tile(tile), stamp));
        }
        let (tile, stamp) = self.known[&number].clone();
        let kind = CellKind {
            number,
            tile,
            flips,
        };
        Ok((kind, stamp))
    }

    /// The first tile of each class. One that is not the size of a cell is likely an object's, so
    /// it ships only if it is painted.
    pub fn palette(&mut self, reader: &mut Reader, project: &Project) -> Result<Vec<CellKind>> {
        let mut classes = BTreeSet::new();
        let mut numbers = Vec::new();
        for tileset in &self.tilesets.0 {
            for (id, tile) in tileset.described() {
                if let Some(class) = tile.class()
                    && tileset.stated_size(id) == Ok(self.cell)
                    && classes.insert(class)
                {
                    numbers.push(tileset.first.saturating_add(id));
                }
            }
        }
        let kind = |number| Ok(self.kind(reader, project, number)?.0);
        numbers.into_iter().map(kind).collect()
    }

    /// Adds a tile for each new kind of property that a tileset has, so that its field is there
    /// whether or not it is painted.
    pub fn declare_properties(&self, reader: &mut Reader, project: &Project) {
        let mut seen = HashSet::new();
        for tileset in &self.tilesets.0 {
            for (_, tile) in tileset.described() {
                let class = tile.class().unwrap_or_default();
                let values = project.values(class, &[tile, &tileset.element]);
                let mut values = values.unwrap_or_default();
                values.retain(|(name, value)| seen.insert((name.clone(), discriminant(value))));
                if !values.is_empty() {
                    reader.add_tile(Tile {
                        values,
                        ..Tile::default()
                    });
                }
            }
        }
    }

    fn read(
        &self,
        reader: &mut Reader,
        project: &Project,
        number: u32,
    ) -> Result<(Tile, Result<usize>)> {
        let Some((tileset, id)) = self.tilesets.find(number) else {
            return Ok((Tile::default(), Err(tileset::missing(reader, number))));
        };
        let frame = Frame::Cell(self.cell);
        let stamp = stamp(reader, tileset, id, frame, 1.0);
        let details = tileset.details(id);
        let class = details.and_then(|tile| tile.class());
        let lineage = Vec::from_iter(details.into_iter().chain([&tileset.element]));
        let (area, shapes) = outline(reader, tileset, id, frame)?;
        let tile = Tile {
            id: tileset.lasting_id(reader, id),
            name: class.map(Into::into),
            values: project.values(class.unwrap_or_default(), &lineage)?,
            stamp: stamp.clone().ok(),
            area,
            shapes,
        };
        Ok((tile, stamp))
    }
}

/// Its place in the source's stamps.
pub fn stamp(
    reader: &mut Reader,
    tileset: &Tileset,
    id: u32,
    frame: Frame,
    opacity: f32,
) -> Result<usize> {
    let mut timeline = Vec::new();
    let animation = tileset.details(id).and_then(|tile| tile.child("animation"));
    for frame in animation.iter().flat_map(|list| list.all("frame")) {
        timeline.push((frame.whole("tileid")?, frame.whole("duration")?));
    }
    if timeline.is_empty() {
        timeline.push((id, 1));
    }

    let mut frames = Vec::new();
    for (id, ms) in timeline {
        let (sheet, part) = tileset.locate(reader, id)?;
        frames.push(StampFrame {
            art: reader.art(&sheet, part)?,
            area: area(tileset, [part[2] as f32, part[3] as f32], frame)?,
            ms,
        });
    }
    Ok(reader.add_stamp(Stamp { frames, opacity }))
}

/// That of its picture, if that can be read.
pub fn size(reader: &mut Reader, tileset: &Tileset, id: u32) -> Result<[f32; 2]> {
    match tileset.locate(reader, id) {
        Ok((_, [_, _, width, height])) => Ok([width as f32, height as f32]),
        Err(_) => tileset.stated_size(id),
    }
}

/// What a tile covers, and its collision shapes from the corner of that.
pub fn outline(
    reader: &mut Reader,
    tileset: &Tileset,
    id: u32,
    frame: Frame,
) -> Result<([f32; 4], Vec<Shape>)> {
    let size = size(reader, tileset, id)?;
    let area = area(tileset, size, frame)?;
    let group = tileset.details(id).and_then(|own| own.child("objectgroup"));
    let mut shapes = Vec::new();
    for object in group.iter().flat_map(|group| group.all("object")) {
        let mut shape = shapes::of_a_tile(object)?;
        for [x, y] in &mut shape.points {
            *x *= area[2] / size[0];
            *y *= area[3] / size[1];
        }
        shapes.push(shape);
        if object.child("properties").is_some() {
            reader.warn(reader.problem(format!(
                "the properties of collision shapes in the tileset {:?} are left out; \
                 give them to the tile, or give the shape a class",
                tileset.label
            )));
        }
    }
    Ok((area, shapes))
}

/// What a picture of this size covers, from its cell's corner or its object's position.
fn area(tileset: &Tileset, size: [f32; 2], frame: Frame) -> Result<[f32; 4]> {
    let tileset = &tileset.element;
    let fills_its_cell = tileset.text("tilerendersize") == Some("grid");
    let [x, y, width, height] = match frame {
        Frame::Cell([width, height]) if fills_its_cell => [0.0, 0.0, width, height],
        Frame::Cell([_, height]) => [0.0, height - size[1], size[0], size[1]],
        Frame::Object(area) => area,
    };
    let mut scale = [width / size[0], height / size[1]];
    let mut drawn = [width, height];
    if tileset.text("fillmode") == Some("preserve-aspect-fit") {
        scale = [scale[0].min(scale[1]); 2];
        drawn = [size[0] * scale[0], size[1] * scale[1]];
    }
    let mut corner = [x + (width - drawn[0]) / 2.0, y + (height - drawn[1]) / 2.0];
    if let Some(offset) = tileset.child("tileoffset") {
        corner[0] += offset.number("x", 0.0)? * scale[0];
        corner[1] += offset.number("y", 0.0)? * scale[1];
    }
    Ok([corner[0], corner[1], drawn[0], drawn[1]].map(tame))
}
