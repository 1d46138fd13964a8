//! Levels as the rules see them: grids of tiles, and the shapes that were drawn on those.

mod editing;
mod grid;
mod layout;
mod level;
mod shape;
mod stored;

pub use crate::pack::{Brush, Flips, LevelGrid, ObjectShape, Place, PlacedTile, TextObject};
pub use grid::TileGrid;
pub use layout::GridLayout;
pub(crate) use layout::floor;
pub use shape::TileShape;
