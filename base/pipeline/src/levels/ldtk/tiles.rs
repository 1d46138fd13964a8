//! An LDtk layer's tiles may be stacked, or off the grid. They are dealt into passes that each have
//! one tile a cell at most, so that whatever covers another tile is in a later pass.

use super::super::super::{Result, links};
use super::super::model::{Cells, Layer, Manner, Stamp};
use super::super::tilesets::{Reader, Sheet};
use super::json::{self, Definitions, LayerDefinition};
use std::collections::BTreeMap;

#[derive(Default)]
struct Pass {
    numbers: Vec<u8>,
    stamps: Vec<Stamp>,
    /// Each stamp's number, by all that tells it from another.
    known: BTreeMap<([u16; 2], [i32; 2], u8, u32), u16>,
}

pub fn layers(
    reader: &mut Reader,
    defs: &Definitions,
    layer: &json::Layer,
    definition: &LayerDefinition,
    level_size: [f32; 2],
) -> Result<Vec<Layer>> {
    let tiles: Vec<_> = layer
        .auto_layer_tiles
        .iter()
        .chain(&layer.grid_tiles)
        .collect();
    if tiles.is_empty() || layer.columns == 0 || layer.rows == 0 {
        return Ok(Vec::new());
    }
    let (sheet, side) = tileset(reader, defs, layer)?;
    let count = [layer.columns, layer.rows];
    reader.source.admit_cells(count)?;
    let cell = i32::from(layer.grid_size.get());
    let (manner, scale) = manner(layer, definition, level_size);
    // LDtk has already moved automatic tiles by the layer's pivot, but not painted ones.
    let mut pivot = [0.0; 2];
    if layer.kind == "Tiles" {
        pivot = [definition.tile_pivot_x, definition.tile_pivot_y];
    }
    let nudge = pivot.map(|share| share * (cell as f32 - f32::from(side)));

    let mut passes = Vec::<Pass>::new();
    let mut dealer = Dealer::new(cell, side.into());
    for tile in tiles {
        let place = [0, 1].map(|axis| {
            tile.px[axis]
                .div_euclid(cell)
                .clamp(0, count[axis] as i32 - 1)
        });
        let number = dealer.deal(tile.px, place);
        if number == passes.len() {
            reader.source.admit_cells(count)?;
            passes.push(Pass {
                numbers: vec![0; count[0] * count[1] * 2],
                ..Pass::default()
            });
        }
        let pass = &mut passes[number];
        let within =
            [0, 1].map(|axis| tile.px[axis].saturating_sub(place[axis].saturating_mul(cell)));
        let opacity = tile.a.unwrap_or(1.0);
        let identity = (tile.src, within, tile.f, opacity.to_bits());
        if !pass.known.contains_key(&identity) {
            let art = reader.art(
                &sheet,
                [tile.src[0], tile.src[1], side, side].map(usize::from),
            )?;
            let area = [
                within[0] as f32 + nudge[0],
                within[1] as f32 + nudge[1],
                side.into(),
                side.into(),
            ];
            pass.stamps.push(Stamp {
                flips: [false, tile.f & 1 != 0, tile.f & 2 != 0],
                opacity,
                ..Stamp::still(art, area.map(|length| length * scale))
            });
            pass.known
                .insert(identity, reader.source.cell_for(pass.stamps.len())?);
        }
        let at = (place[1] as usize * count[0] + place[0] as usize) * 2;
        pass.numbers[at..at + 2].copy_from_slice(&pass.known[&identity].to_le_bytes());
    }

    let mut layers = Vec::new();
    for Pass {
        numbers, stamps, ..
    } in passes
    {
        let cells = Cells {
            origin: [layer.offset_x, layer.offset_y],
            size: [cell as f32 * scale; 2],
            count,
            blob: reader.job.store(&numbers)?,
        };
        layers.push(Layer {
            name: layer.identifier.clone(),
            cells,
            stamps,
            manner,
        });
    }
    Ok(layers)
}

fn tileset(reader: &Reader, defs: &Definitions, layer: &json::Layer) -> Result<(Sheet, u16)> {
    let name = &layer.identifier;
    let Some(tileset) = defs
        .tilesets
        .iter()
        .find(|tileset| Some(tileset.uid) == layer.tileset)
    else {
        return Err(reader.problem(format!(
            "the layer {name} has tiles but no tileset; choose one in LDtk"
        )));
    };
    let Some(link) = &tileset.rel_path else {
        return Err(reader.problem(format!(
            "the layer {name} is painted with {}, which has no file; use a tileset of your own, or hide the layer",
            tileset.identifier
        )));
    };
    let path = links::follow(&reader.source.path, link)?;
    Ok((Sheet { path, clear: None }, tileset.tile_grid_size))
}

/// And how much parallax shrinks it. LDtk's factor is 0 for a layer that scrolls with the world.
fn manner(
    layer: &json::Layer,
    definition: &LayerDefinition,
    level_size: [f32; 2],
) -> (Manner, f32) {
    let mut manner = Manner {
        color: [1.0, 1.0, 1.0, layer.opacity],
        parallax: [
            1.0 - definition.parallax_factor_x,
            1.0 - definition.parallax_factor_y,
        ],
        ..Manner::PLAIN
    };
    if definition.parallax_scaling {
        return (manner, manner.parallax[0].max(0.01));
    }
    manner.parallax_origin = level_size.map(|side| side / 2.0);
    (manner, 1.0)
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
