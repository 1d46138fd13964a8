//! One layer of a level, cell by cell.

use super::{Block, TileBody};
use crate::keys::{Cells, LEVELS, Layer, Level, Tile};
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
    kinds: &'static [(u32, Tile)],
}

impl Level {
    /// From the world's origin to its far corner.
    pub fn bounds(self) -> Rect {
        let [width, height] = LEVELS[self as usize].size;
        Rect::new(0.0, 0.0, width, height)
    }

    /// Its background colour in the editor.
    pub fn background(self) -> Option<Color> {
        LEVELS[self as usize].background.map(Color::from)
    }

    /// Hidden layers too. It is empty if this level has no such layer, and is the lowest if it
    /// has several.
    pub fn grid(self, layer: Layer) -> TileGrid {
        let grids = LEVELS[self as usize].grids;
        match grids.iter().find(|grid| grid.name == layer) {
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
    pub fn tile(self, cell: IVec2) -> Tile {
        self.kind(cell).1
    }

    /// An IntGrid's value, or the tile's id plus 1 (its tileset's `firstgid` in Tiled). 0 is empty.
    pub fn number(self, cell: IVec2) -> u32 {
        self.kind(cell).0
    }

    /// Each cell that is not empty, in reading order.
    pub fn tiles(self) -> impl Iterator<Item = (IVec2, Tile)> {
        let IVec2 {
            x: columns,
            y: rows,
        } = self.size();
        (0..columns * rows)
            .map(move |index| IVec2::new(index % columns, index / columns))
            .map(move |cell| (cell, self.tile(cell)))
            .filter(|&(_, tile)| tile != Tile::Empty)
    }

    /// Moves `body` by one step of its velocity. `block` says what each kind of tile does to it.
    pub fn slide(self, body: &mut TileBody, block: impl Fn(Tile) -> Block) {
        body.step(self.area(IVec2::ZERO), |cell| block(self.tile(cell)));
    }

    fn kind(self, cell: IVec2) -> (u32, Tile) {
        let place = self.cells.get(cell.x, cell.y);
        place.map_or((0, Tile::Empty), |place| self.kinds[place])
    }
}
