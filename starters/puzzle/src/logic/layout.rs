//! Where things are on the screen. The rules need this to tell what the pointer is on.

use super::Grid;
use crate::prelude::rules::*;

pub const CELL: f32 = 120.0;
pub const BOARD: Rect = Rect::new(
    60.0,
    310.0,
    CELL * Grid::SIDE as f32,
    CELL * Grid::SIDE as f32,
);
pub const SLOTS: [Rect; 3] = [slot(0.0), slot(1.0), slot(2.0)];
pub const UNDO: Rect = Rect::new(290.0, 1750.0, 500.0, 140.0);
/// A piece floats above the finger that drags it, or the finger would hide it.
pub const LIFT: Vec2 = vec2(0.0, -160.0);

const fn slot(index: f32) -> Rect {
    Rect::new(45.0 + index * 330.0, 1390.0, 330.0, 330.0)
}

/// The middle of a cell.
pub fn place_of(cell: IVec2) -> Vec2 {
    BOARD.point() + (cell.as_vec2() + 0.5) * CELL
}

pub fn cell_at(place: Vec2) -> IVec2 {
    ((place - BOARD.point()) / CELL).floor().as_ivec2()
}
