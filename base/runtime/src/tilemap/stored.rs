//! A grid is stored as its level, its layer and its changes, so a patch may repaint the rest.
//! Writing one allocates nothing, as the hash does it too.

use super::editing::find_in;
use super::grid::NO_GRID;
use super::{Brush, Flips, LevelGrid};
use crate::pack::{BrushSource, LayerId, LevelId, TileId, pack};
use macroquad::math::IVec2;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::BTreeMap;

#[derive(Serialize, Deserialize)]
#[serde(rename = "LevelGrid")]
struct Stored<Tiles, Rows> {
    of: Origin,
    /// That of a generated grid.
    size: Option<[i32; 2]>,
    /// By the numbers that `rows` has. As a map, it can lose a tile that a patch has removed.
    tiles: Tiles,
    /// Each is its first cell's column and row, then the length and the tile of each run of
    /// cells. Tile 0 leaves them as they were painted.
    rows: Rows,
}

/// An `Option` would let a run go on with no ground, once a patch had removed its layer.
#[derive(Serialize, Deserialize)]
enum Origin {
    Nothing,
    Layer(LevelId, LayerId),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Brush")]
enum StoredBrush<Id> {
    Name(TileId, u8),
    Named(LevelId, TileId, u8),
    Copied(LevelId, Id, u8),
}

struct Tiles<'a>(&'a LevelGrid);
struct Rows<'a>(&'a LevelGrid);

struct Row<'a> {
    first: IVec2,
    changes: &'a [u32],
}

impl Serialize for LevelGrid {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            of: match self.data.home {
                Some((level, layer)) => Origin::Layer(level, layer),
                None => Origin::Nothing,
            },
            size: self.is_generated.then_some(self.data.extent.count),
            tiles: Tiles(self),
            rows: Rows(self),
        };
        stored.serialize(to)
    }
}

impl Serialize for Tiles<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let brushes = self.0.brushes.iter().map(|(brush, _)| brush);
        to.collect_map((1_i32..).zip(brushes))
    }
}

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let columns = self.0.size().x as usize;
        let touched = (0..).zip(&self.0.is_touched).filter(|(_, is)| **is);
        let rows = touched.filter_map(|(down, _)| {
            let changes = &self.0.changes[down as usize * columns..][..columns];
            let first = changes.iter().position(|&tile| tile != 0)?;
            let last = changes.iter().rposition(|&tile| tile != 0)?;
            Some(Row {
                first: self.0.first_cell() + IVec2::new(first as i32, down),
                changes: &changes[first..=last],
            })
        });
        to.collect_seq(rows)
    }
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let runs = self.changes.chunk_by(u32::eq);
        let runs = runs.flat_map(|run| [run.len() as i32, run[0] as i32]);
        to.collect_seq(self.first.to_array().into_iter().chain(runs))
    }
}

impl<'de> Deserialize<'de> for LevelGrid {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let stored = Stored::<BTreeMap<i32, Brush>, Vec<Vec<i32>>>::deserialize(from)?;
        let mut painted = &NO_GRID;
        if let Origin::Layer(level, layer) = stored.of {
            painted = level.grid(layer);
            if painted.data.home.is_none() {
                return Err(gone(pack().levels.layer_names.today[layer.index()], level));
            }
        }
        let grid = match stored.size {
            Some(size) => painted.try_blank(size.into()),
            None => Some(painted.clone()),
        };
        let mut grid = grid.ok_or_else(|| D::Error::custom("the grid has too many cells"))?;
        let mut numbers = BTreeMap::new();
        for (stored_number, brush) in stored.tiles {
            numbers.insert(stored_number, grid.number_of(brush));
        }
        for row in &stored.rows {
            let Some(([column, row], runs)) = row.split_first_chunk() else {
                continue;
            };
            let mut start = *column;
            for [length, tile] in runs.as_chunks().0 {
                let end = start.saturating_add(*length);
                if let Some(&number) = numbers.get(tile) {
                    grid.mark_run(*row, start..end, number);
                }
                start = end;
            }
        }
        Ok(grid)
    }
}

impl LevelGrid {
    /// A patch may have made the level smaller.
    fn mark_run(&mut self, row: i32, columns: std::ops::Range<i32>, number: u32) {
        let first = self.first_cell().x;
        for column in columns.start.max(first)..columns.end.min(first + self.size().x) {
            self.mark(IVec2::new(column, row), number);
        }
    }
}

impl Serialize for Brush {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let flips = self.flips.bits();
        let stored = match self.source {
            BrushSource::Name(name) => StoredBrush::Name(name, flips),
            BrushSource::Named(level, name) => StoredBrush::Named(level, name, flips),
            BrushSource::Copied(level, id) => StoredBrush::Copied(level, id, flips),
        };
        stored.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Brush {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (source, flips) = match StoredBrush::<String>::deserialize(from)? {
            StoredBrush::Name(name, flips) => (BrushSource::Name(name), flips),
            StoredBrush::Named(level, name, flips) => {
                let source = BrushSource::Named(level, name);
                if source.find(None).is_none() {
                    return Err(gone(pack().levels.tile_names.today[name.index()], level));
                }
                (source, flips)
            }
            StoredBrush::Copied(level, id, flips) => {
                let Some(kind) = find_in(level, None, |tile| tile.id == id) else {
                    return Err(gone(&id, level));
                };
                (BrushSource::Copied(level, kind.tile().id), flips)
            }
        };
        let flips = Flips::from_bits(flips);
        Ok(Self { source, flips })
    }
}

/// It counts as a name that the game no longer has, so only what holds it is left out.
fn gone<E: Error>(what: &str, level: LevelId) -> E {
    let level = pack().levels.level_names.today[level.index()];
    E::unknown_variant(&format!("{what} in {level}"), &[])
}
