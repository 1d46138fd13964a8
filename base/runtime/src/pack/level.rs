//! The tables behind each `Level`. `tilemap` gives them to the rules, and the canvas draws them.

#![allow(missing_docs, reason = "only the pipeline writes these tables")]

use super::{KeyNames, LayerId, LevelGrid, LevelId, Region, TileData, pack};

pub struct Levels {
    pub each: &'static [LevelData],
    /// What all levels draw.
    pub stamps: &'static [Stamp],
    /// What all grids hold. It begins with a bare one for each `Tile`.
    pub tiles: &'static [TileData],
    pub level_names: &'static KeyNames,
    pub layer_names: &'static KeyNames,
    pub tile_names: &'static KeyNames,
}

pub struct LevelData {
    pub bounds: [f32; 4],
    pub background: Option<[u8; 4]>,
    /// From the back to the front. Several may have one name.
    pub layers: &'static [LayerData],
    pub grids: &'static [LevelGrid],
    /// The levels of one file have the same number, and may refer to each other's entities.
    pub file: u32,
    /// Sorted.
    pub entity_ids: &'static [u32],
    pub world_offset: [f32; 2],
    pub world_depth: i32,
    pub neighbours: &'static [LevelId],
}

/// A rectangle of cells.
#[derive(Clone, Copy, PartialEq)]
pub struct Extent {
    /// Its first column and row.
    pub first: [i32; 2],
    /// Its columns and rows.
    pub count: [i32; 2],
}

#[derive(Clone, Copy)]
pub struct Cells {
    /// The corner of cell (0, 0).
    pub origin: [f32; 2],
    pub size: [f32; 2],
    pub extent: Extent,
    /// Two bytes a cell, in reading order: 0, or a place in a list counting from 1.
    pub numbers: &'static [u8],
}

pub struct LayerData {
    pub name: LayerId,
    pub is_visible: bool,
    /// Whether it shows the grid that has its name.
    pub shows_grid: bool,
    pub cells: Cells,
    /// Each kind of cell's place in `Levels::stamps`, and its flips as bits.
    pub stamps: &'static [(u32, u8)],
    /// As far as any of those reaches.
    pub reach: [f32; 4],
    /// Tile objects, from the back to the front.
    pub props: &'static [Prop],
    pub color: [f32; 4],
    pub parallax: [f32; 2],
    /// With this in the middle of the view, parallax moves nothing.
    pub parallax_origin: [f32; 2],
    pub is_additive: bool,
    /// Drawn from the right, and from the bottom.
    pub backwards: [bool; 2],
    pub repeats: [bool; 2],
}

/// Its position, its turn in radians, its place in `Levels::stamps` and its flips as bits.
pub struct Prop(pub [f32; 2], pub f32, pub u32, pub u8);

pub struct Stamp {
    /// Each with its area from the cell's corner, and the millisecond at which it ends.
    pub frames: &'static [(Region, [f32; 4], u32)],
    /// The left, top, right and bottom that it may reach from the cell's corner, with any flips.
    pub reach: [f32; 4],
    pub opacity: f32,
}

impl LevelId {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..pack().levels.each.len()).map(Self::at)
    }

    pub(crate) fn data(self) -> &'static LevelData {
        &pack().levels.each[self.index()]
    }
}

impl Extent {
    /// A cell's place in reading order. `None` if it is outside.
    #[inline]
    pub fn place_of(self, column: i32, row: i32) -> Option<usize> {
        let across = column.wrapping_sub(self.first[0]) as u32;
        let down = row.wrapping_sub(self.first[1]) as u32;
        if across < self.count[0] as u32 && down < self.count[1] as u32 {
            Some(down as usize * self.count[0] as usize + across as usize)
        } else {
            None
        }
    }
}

impl Cells {
    pub const NONE: Self = Self {
        origin: [0.0; 2],
        size: [16.0; 2],
        extent: Extent {
            first: [0; 2],
            count: [0; 2],
        },
        numbers: &[],
    };

    /// The place in its list of what is in a cell. `None` if that is empty, or outside.
    pub fn get(&self, column: i32, row: i32) -> Option<usize> {
        let number = self.numbers.as_chunks().0[self.extent.place_of(column, row)?];
        usize::from(u16::from_le_bytes(number)).checked_sub(1)
    }
}
