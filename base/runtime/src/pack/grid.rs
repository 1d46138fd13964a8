//! The tables behind a level's grids.

#![allow(missing_docs, reason = "only the pipeline writes these tables")]

use super::{Cells, Extent, LayerId, LevelId, ObjectShape, TileId, pack};

/// A tile layer or an IntGrid. `level.grid(layer)` lends one as it was painted. To change it, keep
/// a clone in the world, where it is stored as its differences. Every cell outside it is empty.
///
/// ```
/// use game::prelude::rules::*;
///
/// fn dig(ground: &mut LevelGrid, place: Vec2) {
///     ground.set(ground.cell_at(place), Tile::Empty);
/// }
/// ```
pub struct LevelGrid {
    pub(crate) data: GridData,
    /// It has a size of its own, and none of the cells that were painted.
    pub(crate) is_generated: bool,
    /// Each different tile that has been set.
    pub(crate) brushes: Vec<(Brush, Kind)>,
    /// For each cell in reading order: 0 if it is unchanged, or a place in `brushes` counting
    /// from 1. It is empty in a grid that is part of the binary.
    pub(crate) changes: Vec<u32>,
    /// For each row, whether any of it has ever changed, so that storing can skip the rest.
    pub(crate) is_touched: Vec<bool>,
}

/// A tile to put in a grid. A `Tile` turns into one, and `grid.brush` copies one from a cell.
/// It can be kept in a world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brush {
    pub(crate) source: BrushSource,
    pub(crate) flips: Flips,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BrushSource {
    /// Only a name. A grid looks for a tile that has it.
    Name(TileId),
    /// This level's first tile of that name.
    Named(LevelId, TileId),
    /// This level's tile with that `TileData::id`.
    Copied(LevelId, &'static str),
}

/// How a tile is mirrored. A quarter turn clockwise is `diagonal` and `horizontal`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flips {
    /// Its rows become its columns. This comes before the other two.
    pub diagonal: bool,
    /// Left to right.
    pub horizontal: bool,
    /// Top to bottom.
    pub vertical: bool,
}

#[derive(Clone, Copy)]
pub struct GridData {
    /// `None` for the grid of a layer that a level lacks.
    pub home: Option<(LevelId, LayerId)>,
    /// The whole map's. An infinite map's layer may have painted less of it.
    pub extent: Extent,
    pub cells: Cells,
    pub kinds: &'static [Kind],
    /// A tile of each name that its tilesets have, painted or not.
    pub palette: &'static [Kind],
    /// How far its tiles' collision shapes may stick out of their cells. `None` if there are none.
    pub overhang: Option<f32>,
}

/// What is in a cell: its number in the editor, its place in `Levels::tiles`, and its flips as bits.
#[derive(Clone, Copy, PartialEq)]
pub struct Kind(pub u32, pub u32, pub u8);

pub struct TileData {
    /// Its tileset's name and its place there, which outlast most edits of a map.
    pub id: &'static str,
    pub name: TileId,
    /// Its place in the game's table of `TileProperties`.
    pub properties: u32,
    /// Its place in `Levels::stamps`.
    pub stamp: Option<u32>,
    /// What it covers, from its cell's corner.
    pub area: [f32; 4],
    /// From the corner of `area`.
    pub shapes: &'static [ShapeData],
}

#[derive(Debug, PartialEq)]
pub struct ShapeData {
    pub kind: ObjectShape,
    pub name: &'static str,
    pub points: &'static [[f32; 2]],
}

impl LevelGrid {
    #[doc(hidden)]
    pub const fn painted(data: GridData) -> Self {
        Self {
            data,
            is_generated: false,
            brushes: Vec::new(),
            changes: Vec::new(),
            is_touched: Vec::new(),
        }
    }
}

impl Kind {
    /// One with nothing but a name.
    pub(crate) fn bare(name: TileId) -> Self {
        Self(0, name.index() as u32, 0)
    }

    pub fn number(self) -> u32 {
        self.0
    }

    pub fn tile(self) -> &'static TileData {
        &pack().levels.tiles[self.1 as usize]
    }

    pub fn flips(self) -> Flips {
        Flips::from_bits(self.2)
    }

    pub(crate) fn flipped(self, flips: Flips) -> Self {
        Self(self.0, self.1, flips.bits())
    }
}

impl Flips {
    #[doc(hidden)]
    pub const fn from_bits(bits: u8) -> Self {
        Self {
            diagonal: bits & 1 != 0,
            horizontal: bits & 2 != 0,
            vertical: bits & 4 != 0,
        }
    }

    pub(crate) fn bits(self) -> u8 {
        u8::from(self.diagonal) | u8::from(self.horizontal) << 1 | u8::from(self.vertical) << 2
    }

    /// What a tile covers once it is flipped. It keeps its bottom left corner.
    pub(crate) fn area(self, [x, y, width, height]: [f32; 4]) -> [f32; 4] {
        if self.diagonal {
            [x, y + height - width, height, width]
        } else {
            [x, y, width, height]
        }
    }
}
