//! Levels as the rules see them: grids of tiles, and a box that moves among those.
//! There are no slopes: a tile blocks its whole cell, or its top edge.

mod body;
mod grid;

pub use body::{Block, TileBody};
pub use grid::TileGrid;
