//! Walls, and the bodies, shapes and rays that they stop.
//!
//! Tiles, shapes, moving solids and lists of those are all [`Walls`], so each question is asked of
//! any of them in one way. Nothing here allocates, or keeps anything between calls.

mod body;
mod cast;
mod cells;
mod contour;
mod pieces;
mod sliding;
mod solid;
mod tiles;
mod walls;

pub use body::{Ground, TileBody};
pub use cast::Hit;
pub(crate) use cast::{sight_line, wall_at};
pub(crate) use pieces::{edges_in, round_corners_in};
pub use sliding::Hits;
pub use solid::MovingSolid;
pub use tiles::{Block, TileWalls};
pub(crate) use walls::Parts;
pub use walls::{Wall, Walls, walls_of};
