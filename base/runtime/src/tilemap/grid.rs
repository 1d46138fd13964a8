//! Reads one layer of a level, cell by cell.

use super::{Flips, GridLayout, LevelGrid, TileShape};
use crate::pack::{Cells, GridData, Kind, stock};
use crate::typed::{Has, Keys, Program};
use macroquad::math::{IVec2, Rect, Vec2};

pub(super) static NO_GRID: LevelGrid = LevelGrid::painted(GridData {
    home: None,
    extent: Cells::NONE.extent,
    cells: Cells::NONE,
    kinds: &[],
    palette: &[],
    overhang: None,
});

/// A grid as it was painted. It is part of the binary, so keep the `Level` in a world, and ask for
/// this when you need it. A function that takes a `&LevelGrid` takes this and a changed one alike.
pub type TileGrid = &'static LevelGrid;

impl LevelGrid {
    /// Its columns and rows.
    pub fn size(&self) -> IVec2 {
        self.data.extent.count.into()
    }

    /// The cell at its top left. That is (0, 0), except in an infinite map.
    pub fn first_cell(&self) -> IVec2 {
        self.data.extent.first.into()
    }

    /// What all its cells cover in the level.
    pub fn bounds(&self) -> Rect {
        let first = self.area(self.first_cell());
        let size = first.size() * self.size().as_vec2();
        Rect::new(first.x, first.y, size.x, size.y)
    }

    /// The cell that a place in the level is in.
    pub fn cell_at(&self, place: Vec2) -> IVec2 {
        self.layout().cell_at(place)
    }

    /// What a cell covers in the level.
    pub fn area(&self, cell: IVec2) -> Rect {
        self.layout().area(cell)
    }

    /// Where its cells are, with none of its tiles.
    pub fn layout(&self) -> GridLayout {
        GridLayout {
            origin: self.data.cells.origin.into(),
            cell_size: self.data.cells.size.into(),
            first: self.first_cell(),
            size: self.size(),
        }
    }

    /// What is in a cell, by its name in the editor.
    pub fn tile<G: Keys>(&self, cell: IVec2) -> G::Tile
    where
        Program: Has<G>,
    {
        G::TILES[self.kind(cell).tile().name.index()]
    }

    /// An IntGrid's value, or the tile's id plus 1 (its tileset's `firstgid` in Tiled). 0 is empty.
    pub fn number(&self, cell: IVec2) -> u32 {
        self.kind(cell).number()
    }

    /// How the tile in a cell is mirrored.
    pub fn flips(&self, cell: IVec2) -> Flips {
        self.kind(cell).flips()
    }

    /// What the editor says of the tile in a cell. Each field is `None` where it says nothing.
    pub fn properties<G: Keys>(&self, cell: IVec2) -> &'static G::TileProperties
    where
        Program: Has<G>,
    {
        &G::tile_properties()[self.kind(cell).tile().properties as usize]
    }

    /// The collision shapes of the tile in a cell, mirrored as it is.
    pub fn shapes(&self, cell: IVec2) -> impl Iterator<Item = TileShape> + use<> {
        TileShape::all_in_cell(self.kind(cell), self.area(cell).point())
    }

    /// Each cell that is not empty, in reading order.
    pub fn tiles<G: Keys>(&self) -> impl Iterator<Item = (IVec2, G::Tile)>
    where
        Program: Has<G>,
    {
        self.cells()
            .filter(|&cell| !self.is_empty_at(cell))
            .map(|cell| (cell, self.tile(cell)))
    }

    pub(crate) fn is_empty_at(&self, cell: IVec2) -> bool {
        self.kind(cell).tile().name == stock().empty_tile
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = IVec2> {
        let layout = self.layout();
        (0..layout.count()).map(move |index| layout.cell(index))
    }

    pub(super) fn kind(&self, cell: IVec2) -> Kind {
        match self.change(cell) {
            Some((_, kind)) => *kind,
            None => self.painted_kind(cell),
        }
    }

    pub(super) fn painted_kind(&self, cell: IVec2) -> Kind {
        match self.data.cells.get(cell.x, cell.y) {
            Some(place) if !self.is_generated => self.data.kinds[place],
            _ => Kind::bare(stock().empty_tile),
        }
    }
}

impl Default for LevelGrid {
    /// It has no cells.
    fn default() -> Self {
        NO_GRID.clone()
    }
}

impl PartialEq for LevelGrid {
    fn eq(&self, other: &Self) -> bool {
        self.data.home == other.data.home
            && self.data.extent == other.data.extent
            && self.cells().all(|cell| self.kind(cell) == other.kind(cell))
    }
}

impl std::fmt::Debug for LevelGrid {
    fn fmt(&self, to: &mut std::fmt::Formatter) -> std::fmt::Result {
        let changes = self.changes.iter();
        to.debug_struct("LevelGrid")
            .field("size", &self.size())
            .field("changes", &changes.filter(|&&brush| brush != 0).count())
            .finish_non_exhaustive()
    }
}
