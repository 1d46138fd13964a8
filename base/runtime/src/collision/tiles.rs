//! A grid's tiles as walls.

use super::cells::Tiles;
use super::walls::{Part, Parts, Wall, Walls};
use super::{Hit, TileBody};
use crate::geometry::Bounds;
use crate::pack::stock;
use crate::tilemap::{GridLayout, LevelGrid};
use crate::typed::{Has, Keys, Program};
use macroquad::math::{IVec2, Vec2};

/// What a tile does to a body, a shape or a ray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Block {
    /// Nothing.
    Open,
    /// Its whole cell stops it from every side.
    Solid,
    /// Stops it only as it comes down on the top edge.
    OneWay,
    /// The collision shapes that it has in the editor stop it, mirrored as the tile is. A tile
    /// with none is `Solid`, and an empty cell is `Open`.
    AsDrawn,
    /// Only the upper sides of those shapes stop it, as it comes down on them. A tile with none
    /// is `OneWay`.
    OneWayAsDrawn,
    /// A `TileBody` can [climb](TileBody::climb) it. The top of a ladder is `OneWay`.
    Ladder,
}

/// A grid, with a function that says what each of its cells does.
#[derive(Clone, Copy)]
pub struct TileWalls<'a, F> {
    layout: GridLayout,
    grid: Option<&'a LevelGrid>,
    block_at: F,
    outside: Block,
}

impl LevelGrid {
    /// Its tiles as [`Walls`]. `block` says what each kind of tile does. Outside the grid every
    /// tile is `Tile::Empty`.
    pub fn walls<G: Keys>(
        &self,
        block: impl Fn(G::Tile) -> Block,
    ) -> TileWalls<'_, impl Fn(IVec2) -> Block>
    where
        Program: Has<G>,
    {
        let outside = block(G::TILES[stock().empty_tile.index()]);
        let mut walls = self.walls_by_cell(move |cell| block(self.tile(cell)));
        walls.outside = outside;
        walls
    }

    /// The same by any function of the cell, such as one of its properties. Outside it is open.
    pub fn walls_by_cell<F: Fn(IVec2) -> Block>(&self, block_at: F) -> TileWalls<'_, F> {
        let mut walls = TileWalls::new(self.layout(), block_at);
        walls.grid = Some(self);
        walls
    }

    /// Moves `body` by one step of its velocity, among these tiles alone.
    pub fn slide<G: Keys>(&self, body: &mut TileBody, block: impl Fn(G::Tile) -> Block)
    where
        Program: Has<G>,
    {
        body.step_among(&self.walls(block));
    }

    /// The first tile on the line between two points. See [`Walls::ray`].
    pub fn ray<G: Keys>(
        &self,
        from: Vec2,
        to: Vec2,
        block: impl Fn(G::Tile) -> Block,
    ) -> Option<Hit>
    where
        Program: Has<G>,
    {
        self.walls(block).ray(from, to)
    }
}

impl<F: Fn(IVec2) -> Block> TileWalls<'_, F> {
    /// For a board that you keep yourself. `block_at` is asked only about the layout's own cells,
    /// and outside them it is open.
    pub fn new(layout: GridLayout, block_at: F) -> Self {
        Self {
            layout,
            grid: None,
            block_at,
            outside: Block::Open,
        }
    }

    /// With everything outside the grid solid, so that nothing leaves it.
    #[must_use]
    pub fn enclosed(mut self) -> Self {
        self.outside = Block::Solid;
        self
    }
}

impl<F: Fn(IVec2) -> Block> Parts for TileWalls<'_, F> {
    fn parts(&self, area: Bounds, each: &mut dyn FnMut(Part, Wall)) {
        let block_at = |cell| {
            if self.layout.contains(cell) {
                (self.block_at)(cell)
            } else {
                self.outside
            }
        };
        let tiles = Tiles {
            layout: self.layout,
            grid: self.grid,
            block_at: &block_at,
        };
        tiles.parts(area, each);
    }
}
