//! An LDtk layer's tiles may be stacked, or off the grid. They are dealt into passes that each have
//! one tile a cell at most, so that whatever covers another tile is in a later pass.

use super::super::super::Result;
use super::super::model::{Cells, Extent, HORIZONTAL, Layer, Manner, Stamp, VERTICAL};
use super::super::reader::Reader;
use super::json::{self, LayerDefinition};
use super::tilesets::Tileset;
use std::collections::btree_map::{BTreeMap, Entry};

/// One layer of one level, with all that decides how its tiles look.
pub struct Painter<'a> {
    pub layer: &'a json::Layer,
    pub definition: &'a LayerDefinition,
    pub tileset: Option<&'a Tileset<'a>>,
    pub level_size: [f32; 2],
}

struct Pass {
    numbers: Vec<u8>,
    stamps: Vec<(usize, u8)>,
    /// The number of each of those in a cell.
    known: BTreeMap<(usize, u8), u16>,
}

/// All that tells one tile's stamp from another's: the part of the sheet, its corner in the cell,
/// and the bits of its opacity.
type Look = ([usize; 4], [i32; 2], u32);

impl Painter<'_> {
    /// There is at least one, to show what the rules may place.
    pub fn passes(&self, reader: &mut Reader) -> Result<Vec<Layer>> {
        let layer = self.layer;
        let mut passes = Vec::new();
        if layer.columns > 0 && layer.rows > 0 && layer.tiles().next().is_some() {
            passes = self.deal(reader)?;
        }
        let scale = self.scale();
        let origin = [layer.offset_x * scale, layer.offset_y * scale];
        let size = [f32::from(layer.grid_size.get()) * scale; 2];
        let empty = || {
            let mut empty = Layer::empty(&layer.identifier, origin, self.manner());
            empty.cells.size = size;
            empty.is_visible = layer.visible;
            empty
        };
        let mut layers = Vec::new();
        for pass in passes {
            let cells = Cells {
                origin,
                size,
                extent: self.extent(),
                blob: Some(reader.job.store(&pass.numbers)?),
            };
            layers.push(Layer {
                cells,
                stamps: pass.stamps,
                ..empty()
            });
        }
        if layers.is_empty() {
            layers.push(empty());
        }
        Ok(layers)
    }

    pub fn extent(&self) -> Extent {
        Extent {
            first: [0, 0],
            count: [self.layer.columns, self.layer.rows],
        }
    }

    /// The stamp of the whole tile that is at `source` in the sheet, in its usual place in a cell.
    pub fn plain_stamp(&self, reader: &mut Reader, source: [u16; 2]) -> Result<usize> {
        let side = self.side(reader)?;
        let part = [source[0], source[1], side, side].map(usize::from);
        self.stamp(reader, (part, self.nudge(side), 1f32.to_bits()))
    }

    fn deal(&self, reader: &mut Reader) -> Result<Vec<Pass>> {
        let layer = self.layer;
        let side = self.side(reader)?;
        let cell = i32::from(layer.grid_size.get());
        let mut passes = Vec::new();
        let mut stamps = BTreeMap::new();
        let mut dealer = Dealer::new(cell, side.into());
        for tile in layer.tiles() {
            let [column, row] = layer.cell_of(tile);
            let Some(look) = self.clipped(tile, side) else {
                continue;
            };
            if let Entry::Vacant(new) = stamps.entry(look) {
                new.insert(self.stamp(reader, look)?);
            }
            let number = dealer.deal(tile.px, [column as i32, row as i32]);
            if number == passes.len() {
                reader.source.admit_cells(self.extent().count)?;
                passes.push(Pass {
                    numbers: vec![0; layer.columns * layer.rows * 2],
                    stamps: Vec::new(),
                    known: BTreeMap::new(),
                });
            }
            let at = row * layer.columns + column;
            passes[number].put(reader, at, (stamps[&look], flips(tile)))?;
        }
        Ok(passes)
    }

    /// LDtk shows only the part of a tile that is inside its level. `None` if no part is.
    fn clipped(&self, tile: &json::Tile, side: u16) -> Option<Look> {
        let layer = self.layer;
        let offset = [layer.offset_x, layer.offset_y];
        let mut part = [0; 4];
        let mut corner = [0; 2];
        for axis in 0..2 {
            let start = i64::from(tile.px[axis]) + i64::from(self.nudge(side)[axis]);
            let in_level = start + offset[axis] as i32 as i64;
            let side = i64::from(side);
            let before = (-in_level).max(0);
            let after = (in_level + side - self.level_size[axis] as i64).max(0);
            if before + after >= side {
                return None;
            }
            let is_flipped = tile.f & (1 << axis) != 0;
            let skipped = if is_flipped { after } else { before };
            part[axis] = usize::from(tile.src[axis]) + skipped as usize;
            part[axis + 2] = (side - before - after) as usize;
            let cell_start = layer.cell_of(tile)[axis] as i64 * i64::from(layer.grid_size.get());
            corner[axis] = (start + before - cell_start) as i32;
        }
        Some((part, corner, tile.a.unwrap_or(1.0).to_bits()))
    }

    fn stamp(&self, reader: &mut Reader, (part, [x, y], opacity): Look) -> Result<usize> {
        let sheet = self
            .tileset(reader)?
            .sheet(reader, &self.layer.identifier)?;
        let art = reader.art(&sheet, part)?;
        let area = [x as f32, y as f32, part[2] as f32, part[3] as f32];
        Ok(reader.add_stamp(Stamp {
            opacity: f32::from_bits(opacity),
            ..Stamp::still(art, area.map(|length| length * self.scale()))
        }))
    }

    fn tileset(&self, reader: &Reader) -> Result<&Tileset<'_>> {
        self.tileset.ok_or_else(|| {
            reader.problem(format!(
                "the layer {} has tiles but no tileset; choose one in LDtk",
                self.layer.identifier
            ))
        })
    }

    fn side(&self, reader: &Reader) -> Result<u16> {
        Ok(self.tileset(reader)?.json.tile_grid_size)
    }

    /// LDtk has already moved automatic tiles by the layer's pivot, but not painted ones.
    fn nudge(&self, side: u16) -> [i32; 2] {
        if self.layer.kind != "Tiles" {
            return [0, 0];
        }
        let room = f32::from(self.layer.grid_size.get()) - f32::from(side);
        let pivot = [self.definition.tile_pivot_x, self.definition.tile_pivot_y];
        pivot.map(|share| (share * room).round() as i32)
    }

    /// How much parallax shrinks it, offset and all.
    fn scale(&self) -> f32 {
        if self.definition.parallax_scaling {
            (1.0 - self.definition.parallax_factor_x).clamp(0.01, 100.0)
        } else {
            1.0
        }
    }

    /// LDtk's factor is 0 for a layer that scrolls with the world.
    fn manner(&self) -> Manner {
        let definition = self.definition;
        let mut manner = Manner {
            color: [1.0, 1.0, 1.0, self.layer.opacity],
            parallax: [
                1.0 - definition.parallax_factor_x,
                1.0 - definition.parallax_factor_y,
            ],
            ..Manner::PLAIN
        };
        if !definition.parallax_scaling {
            manner.parallax_origin = self.level_size.map(|side| side / 2.0);
        }
        manner
    }
}

pub fn flips(tile: &json::Tile) -> u8 {
    let bits = [(1, HORIZONTAL), (2, VERTICAL)];
    let set = bits.iter().filter(|(bit, _)| tile.f & bit != 0);
    set.map(|(_, flip)| flip).sum()
}

impl Pass {
    fn put(&mut self, reader: &Reader, cell: usize, stamp: (usize, u8)) -> Result<()> {
        if let Entry::Vacant(new) = self.known.entry(stamp) {
            self.stamps.push(stamp);
            new.insert(reader.source.cell_for(self.stamps.len())?);
        }
        self.numbers.as_chunks_mut().0[cell] = self.known[&stamp].to_le_bytes();
        Ok(())
    }
}

/// Remembers where tiles have gone, to find the first pass that is free for another.
struct Dealer {
    /// A tile can touch only those in the buckets next to its own.
    bucket: i32,
    side: u32,
    /// Each tile's corner and pass.
    buckets: BTreeMap<[i32; 2], Vec<([i32; 2], usize)>>,
    /// The first pass in which each cell is empty.
    free_from: BTreeMap<[i32; 2], usize>,
}

impl Dealer {
    fn new(cell: i32, side: i32) -> Self {
        Self {
            bucket: cell.max(side).max(2),
            side: side as u32,
            buckets: BTreeMap::new(),
            free_from: BTreeMap::new(),
        }
    }

    fn deal(&mut self, corner: [i32; 2], cell: [i32; 2]) -> usize {
        let [x, y] = corner.map(|pixels| pixels.div_euclid(self.bucket));
        let mut pass = self.free_from.get(&cell).copied().unwrap_or_default();
        for column in x - 1..=x + 1 {
            for (_, neighbours) in self.buckets.range([column, y - 1]..=[column, y + 1]) {
                for &(other, its_pass) in neighbours {
                    if corner[0].abs_diff(other[0]) < self.side
                        && corner[1].abs_diff(other[1]) < self.side
                    {
                        pass = pass.max(its_pass + 1);
                    }
                }
            }
        }
        self.buckets.entry([x, y]).or_default().push((corner, pass));
        self.free_from.insert(cell, pass + 1);
        pass
    }
}
