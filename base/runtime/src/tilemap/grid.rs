//! One layer of a level, cell by cell.

use super::{Block, TileBody};
use crate::pack::{Cells, LayerId, LevelId, TileId, stock};
use crate::typed::{Has, Keys, Program};
use macroquad::color::Color;
use macroquad::math::{IVec2, Rect, Vec2};

static NO_CELLS: Cells = Cells {
    origin: [0.0; 2],
    size: [16.0; 2],
    count: [0; 2],
    numbers: &[],
};

/// A tile layer or an IntGrid. It is part of the binary, so keep the `Level` in a world, and ask
/// for this when you need it. Every cell outside it is empty.
#[derive(Clone, Copy)]
pub struct TileGrid {
    cells: &'static Cells,
    kinds: &'static [(u32, TileId)],
}

impl LevelId {
    /// From the world's origin to its far corner.
    pub fn bounds(self) -> Rect {
        let [width, height] = self.data().size;
        Rect::new(0.0, 0.0, width, height)
    }

    /// Its background colour in the editor.
    pub fn background(self) -> Option<Color> {
        self.data().background.map(Color::from)
    }

    /// It is empty if this level has no such layer, and is the lowest if it has several.
    pub fn grid(self, layer: LayerId) -> TileGrid {
        match self.data().grids.iter().find(|grid| grid.name == layer) {
            Some(grid) => TileGrid {
                cells: &grid.cells,
                kinds: grid.kinds,
            },
            None => TileGrid {
                cells: &NO_CELLS,
                kinds: &[],
            },
        }
    }
}

impl TileGrid {
    /// Its columns and rows.
    pub fn size(self) -> IVec2 {
        self.cells.count.into()
    }

    /// The cell that a place in the level is in.
    pub fn cell_at(self, place: Vec2) -> IVec2 {
        let first = self.area(IVec2::ZERO);
        ((place - first.point()) / first.size()).floor().as_ivec2()
    }

    /// What a cell covers in the level.
    pub fn area(self, cell: IVec2) -> Rect {
        let size = Vec2::from(self.cells.size);
        let corner = Vec2::from(self.cells.origin) + cell.as_vec2() * size;
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// What is in a cell, by its name in the editor.
    pub fn tile<G: Keys>(self, cell: IVec2) -> G::Tile
    where
        Program: Has<G>,
    {
        G::TILES[self.kind(cell).1.index()]
    }

    /// An IntGrid's value, or the tile's id plus 1 (its tileset's `firstgid` in Tiled). 0 is empty.
    pub fn number(self, cell: IVec2) -> u32 {
        self.kind(cell).0
    }

    /// Each cell that is not empty, in reading order.
    pub fn tiles<G: Keys>(self) -> impl Iterator<Item = (IVec2, G::Tile)>
    where
        Program: Has<G>,
    {
        let IVec2 {
            x: columns,
            y: rows,
        } = self.size();
        (0..columns * rows)
            .map(move |index| IVec2::new(index % columns, index / columns))
            .filter(move |&cell| self.kind(cell).1 != stock().empty_tile)
            .map(move |cell| (cell, self.tile(cell)))
    }

    /// Moves `body` by one step of its velocity. `block` says what each kind of tile does to it.
    pub fn slide<G: Keys>(self, body: &mut TileBody, block: impl Fn(G::Tile) -> Block)
    where
        Program: Has<G>,
    {
        body.step(self.area(IVec2::ZERO), |cell| block(self.tile(cell)));
    }

    fn kind(self, cell: IVec2) -> (u32, TileId) {
        let place = self.cells.get(cell.x, cell.y);
        place.map_or((0, stock().empty_tile), |place| self.kinds[place])
    }
}
