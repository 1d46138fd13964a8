//! What the rules read of an LDtk layer: an IntGrid's values, or else each cell's top tile.

use super::super::super::Result;
use super::super::model::{CellKind, Cells, Grid, Tile};
use super::super::reader::Reader;
use super::super::values::Value;
use super::json::World;
use super::tiles::{self, Painter};
use std::collections::btree_map::{BTreeMap, Entry};

pub struct Grids {
    /// By an IntGrid's uid and a value, the corner in the sheet of the tile that it most often has.
    looks: BTreeMap<(i64, u32), [u16; 2]>,
    /// Each tile's place in the source's, by its layer's and its tileset's uids, and its cell.
    known: BTreeMap<(i64, Option<i64>, Cell), usize>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cell {
    /// An IntGrid's value, or the top tile's id plus 1.
    number: u32,
    flips: u8,
    /// The top tile's corner in the sheet.
    source: Option<[u16; 2]>,
    /// The highest of its tiles that has tags or custom data, so that a decoration hides neither.
    described: Option<u32>,
}

impl Grids {
    pub fn new(worlds: &[World]) -> Self {
        let mut counts = BTreeMap::<_, u32>::new();
        let levels = worlds.iter().flat_map(|world| &world.levels);
        for layer in levels.flat_map(|level| level.layer_instances.iter().flatten()) {
            for tile in &layer.auto_layer_tiles {
                let [column, row] = layer.cell_of(tile);
                let at = row.saturating_mul(layer.columns).saturating_add(column);
                if let Some(&value) = layer.int_grid_csv.get(at) {
                    let look = ((layer.layer_def_uid, value), tile.src);
                    *counts.entry(look).or_default() += 1;
                }
            }
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|(_, count)| *count);
        // A later one takes the place of an earlier.
        let mut looks = BTreeMap::new();
        looks.extend(counts.into_iter().map(|(look, _)| look));
        let known = BTreeMap::new();
        Self { looks, known }
    }

    pub fn read(&mut self, reader: &mut Reader, painter: &Painter) -> Result<Grid> {
        let layer = painter.layer;
        let mut kinds = Vec::new();
        let mut places = BTreeMap::new();
        let mut numbers = Vec::new();
        for cell in cells(reader, painter)? {
            if cell.number == 0 {
                numbers.extend_from_slice(&[0, 0]);
                continue;
            }
            if let Entry::Vacant(new) = places.entry(cell) {
                kinds.push(self.kind(reader, painter, cell));
                new.insert(reader.source.cell_for(kinds.len())?);
            }
            numbers.extend_from_slice(&places[&cell].to_le_bytes());
        }
        let palette = palette(painter).into_iter();
        Ok(Grid {
            name: layer.identifier.clone(),
            extent: painter.extent(),
            cells: Cells {
                origin: [layer.offset_x, layer.offset_y],
                size: [layer.grid_size.get().into(); 2],
                extent: painter.extent(),
                blob: Some(reader.job.store(&numbers)?),
            },
            kinds,
            palette: palette
                .map(|cell| self.kind(reader, painter, cell))
                .collect(),
        })
    }

    fn kind(&mut self, reader: &mut Reader, painter: &Painter, cell: Cell) -> CellKind {
        let layer = painter.layer;
        let identity = (
            layer.layer_def_uid,
            layer.tileset,
            Cell { flips: 0, ..cell },
        );
        if !self.known.contains_key(&identity) {
            let tile = self.tile(reader, painter, cell);
            self.known.insert(identity, reader.add_tile(tile));
        }
        CellKind {
            number: cell.number,
            tile: self.known[&identity],
            flips: cell.flips,
        }
    }

    fn tile(&self, reader: &mut Reader, painter: &Painter, cell: Cell) -> Tile {
        let layer = painter.layer;
        let mut tile = Tile::default();
        let mut source = cell.source;
        if let (Some(tileset), Some(id)) = (painter.tileset, cell.described) {
            tile.name = tileset.name(id).map(Into::into);
            tile.values = tileset.values(id);
        }
        let mut described_elsewhere = cell.described;
        if layer.kind == "IntGrid" {
            tile.id = format!("{} {}", layer.identifier, cell.number);
            let icon = describe_value(&mut tile, painter, cell.number);
            let look = self.looks.get(&(layer.layer_def_uid, cell.number));
            source = look.copied().or(icon);
        } else {
            let tileset = painter.tileset.map(|own| own.json.identifier.as_str());
            let [x, y] = source.unwrap_or_default();
            tile.id = format!("{} {x},{y}", tileset.unwrap_or_default());
            described_elsewhere.take_if(|id| *id == cell.number - 1);
        }
        if let Some(id) = described_elsewhere {
            tile.id += &format!(" with {id}");
        }
        // If the layer shows it, and it cannot be drawn, that is reported there.
        tile.stamp = source.and_then(|source| painter.plain_stamp(reader, source).ok());
        tile
    }
}

/// Gives it the name and the group of an IntGrid's value. Returns the tile that stands for that in
/// the editor, if it is in the layer's own tileset.
fn describe_value(tile: &mut Tile, painter: &Painter, number: u32) -> Option<[u16; 2]> {
    let definition = painter.definition;
    let mut values = definition.int_grid_values.iter();
    let value = values.find(|value| value.value == number);
    tile.name = value.and_then(|value| value.identifier.clone());
    let value = value?;
    let mut groups = definition.int_grid_values_groups.iter();
    let group = groups.find(|group| Some(group.uid) == value.group_uid);
    if let Some(name) = group.and_then(|group| group.identifier.clone()) {
        tile.values.push(("group".into(), Value::Text(name)));
    }
    let icon = value.tile?;
    (Some(icon.tileset_uid) == painter.layer.tileset).then_some([icon.x, icon.y])
}

fn cells(reader: &mut Reader, painter: &Painter) -> Result<Vec<Cell>> {
    let layer = painter.layer;
    reader.source.admit_cells(painter.extent().count)?;
    let mut cells = vec![Cell::default(); layer.columns * layer.rows];
    let is_an_int_grid = layer.kind == "IntGrid";
    if is_an_int_grid && layer.int_grid_csv.len() != cells.len() {
        return Err(reader.problem(format!(
            "the layer {} has too few or too many cells; save it again with LDtk",
            layer.identifier
        )));
    }
    for (cell, &value) in cells.iter_mut().zip(&layer.int_grid_csv) {
        cell.number = value;
    }
    for tile in layer.tiles() {
        let [column, row] = layer.cell_of(tile);
        let Some(cell) = cells.get_mut(row * layer.columns + column) else {
            continue;
        };
        let id = tile.t.unwrap_or_default();
        if painter.tileset.is_some_and(|tileset| tileset.describes(id)) {
            cell.described = Some(id);
        }
        if !is_an_int_grid {
            cell.number = id.saturating_add(1);
            cell.flips = tiles::flips(tile);
            cell.source = Some(tile.src);
        }
    }
    Ok(cells)
}

/// Each of an IntGrid's values, or else the first tile of each name.
fn palette(painter: &Painter) -> Vec<Cell> {
    let mut cells = Vec::new();
    if painter.layer.kind == "IntGrid" {
        for value in &painter.definition.int_grid_values {
            cells.push(Cell {
                number: value.value,
                ..Cell::default()
            });
        }
    } else if let Some(tileset) = painter.tileset {
        for id in tileset.named() {
            cells.push(Cell {
                number: id.saturating_add(1),
                flips: 0,
                source: tileset.source(id),
                described: Some(id),
            });
        }
    }
    cells
}
