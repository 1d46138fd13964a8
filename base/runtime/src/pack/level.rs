//! The tables behind each `Level`. `tilemap` gives them to the rules, and the canvas draws them.

#![allow(missing_docs, reason = "only the pipeline writes these tables")]

use super::{LayerId, LevelId, Region, TileId, pack};
use macroquad::math::{Rect, Vec2};

/// Where an entity is in its level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// A field that refers to this entity holds this number.
    pub id: u32,
    /// Its name in Tiled.
    pub name: &'static str,
    /// Its position in the editor: LDtk's pivot, or Tiled's x and y.
    pub at: Vec2,
    /// What it covers, before any rotation.
    pub area: Rect,
    /// Clockwise about `at`, in radians.
    pub rotation: f32,
    /// The corners of a Tiled polygon or line, in the level.
    pub points: &'static [Vec2],
}

pub struct LevelData {
    pub size: [f32; 2],
    pub background: Option<[u8; 4]>,
    /// From the back to the front. Several may have one name.
    pub layers: &'static [LayerData],
    pub grids: &'static [GridData],
}

pub struct Cells {
    pub origin: [f32; 2],
    pub size: [f32; 2],
    /// Columns and rows.
    pub count: [i32; 2],
    /// Two bytes a cell, in reading order: 0, or a place in a list counting from 1.
    pub numbers: &'static [u8],
}

pub struct LayerData {
    pub name: LayerId,
    pub cells: Cells,
    pub stamps: &'static [Stamp],
    /// The left, top, right and bottom that any stamp reaches, from its cell's corner.
    pub reach: [f32; 4],
    pub color: [f32; 4],
    pub parallax: [f32; 2],
    /// With this in the middle of the view, parallax moves nothing.
    pub parallax_origin: [f32; 2],
    pub is_additive: bool,
    /// Drawn from the right, and from the bottom.
    pub backwards: [bool; 2],
    pub repeats: [bool; 2],
}

pub struct Stamp {
    /// Each with its area from the cell's corner, and the millisecond at which it ends.
    pub frames: &'static [(Region, [f32; 4], u32)],
    /// Its rows become columns; then it is mirrored across; then down.
    pub flips: [bool; 3],
    pub opacity: f32,
}

pub struct GridData {
    pub name: LayerId,
    pub cells: Cells,
    /// Each with its number in the editor.
    pub kinds: &'static [(u32, TileId)],
}

impl LevelId {
    pub(crate) fn data(self) -> &'static LevelData {
        &pack().levels[self.index()]
    }
}

impl Cells {
    /// The place in its list of what is in a cell. `None` if that is empty, or outside.
    pub fn get(&self, column: i32, row: i32) -> Option<usize> {
        let [columns, rows] = self.count;
        if !(0..columns).contains(&column) || !(0..rows).contains(&row) {
            return None;
        }
        let number = self.numbers.as_chunks().0[(row * columns + column) as usize];
        usize::from(u16::from_le_bytes(number)).checked_sub(1)
    }
}
