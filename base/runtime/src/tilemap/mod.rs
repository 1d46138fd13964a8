//! Levels as the rules see them: grids of tiles, and a box that moves among those.
//! There are no slopes: a tile blocks its whole cell, or its top edge.

mod body;
mod editing;
mod grid;
mod level;
mod shape;
mod stored;

pub use crate::pack::{Brush, Flips, LevelGrid, ObjectShape, Place, PlacedTile, TextObject};
pub use body::{Block, TileBody};
pub use grid::TileGrid;
pub use shape::TileShape;
