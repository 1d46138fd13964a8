//! Changes a grid. What was painted stays in the binary, and the changes lie over it.

use super::layout::{MOST_CELLS, TOO_LARGE};
use super::{Brush, Flips, LevelGrid, TileShape};
use crate::pack::{BrushSource, Extent, GridData, KeyOf, Kind, LevelId, TileData, TileId, stock};
use macroquad::math::{IVec2, Vec2};

/// Setting more different tiles than this in one grid allocates.
const USUAL_BRUSHES: usize = 64;

impl LevelGrid {
    /// An empty grid of this many columns and rows, to fill in code. It has this one's tiles and
    /// size of cell, and is drawn in its place.
    ///
    /// # Panics
    ///
    /// If it would have more than 2,048×2,048 cells.
    pub fn blank(&self, size: IVec2) -> Self {
        let blank = self.try_blank(size);
        blank.expect(TOO_LARGE)
    }

    /// Puts a tile in a cell, or clears it with `Tile::Empty`. Outside the grid it does nothing.
    /// A `Tile` stands for the first tile of that name in the level's tilesets, or else in
    /// the first level that has one.
    pub fn set(&mut self, cell: IVec2, tile: impl Into<Brush>) {
        if self.place_of(cell).is_some() {
            let number = self.number_of(tile.into());
            let is_as_painted = self.brushes[number as usize - 1].1 == self.painted_kind(cell);
            self.mark(cell, if is_as_painted { 0 } else { number });
        }
    }

    /// Gives a cell back what was painted there.
    pub fn reset(&mut self, cell: IVec2) {
        self.mark(cell, 0);
    }

    /// The very tile that is in a cell, with its flips, to [`set`](Self::set) in any grid. It
    /// need not have a name.
    pub fn brush(&self, cell: IVec2) -> Brush {
        if let Some((brush, _)) = self.change(cell) {
            return *brush;
        }
        let kind = self.painted_kind(cell);
        match self.data.home {
            Some((level, _)) if kind.tile().name != stock().empty_tile => Brush {
                source: BrushSource::Copied(level, kind.tile().id),
                flips: kind.flips(),
            },
            _ => Brush::named(stock().empty_tile),
        }
    }

    pub(crate) fn change(&self, cell: IVec2) -> Option<&(Brush, Kind)> {
        let number = *self.changes.get(self.place_of(cell)?)?;
        self.brushes.get((number as usize).checked_sub(1)?)
    }

    pub(super) fn try_blank(&self, size: IVec2) -> Option<Self> {
        let [columns, rows] = size.max(IVec2::ONE).to_array().map(i64::from);
        if columns * rows > MOST_CELLS {
            return None;
        }
        let mut data = self.data;
        data.extent = Extent {
            first: [0; 2],
            count: size.max(IVec2::ZERO).into(),
        };
        Some(Self::with_room(data, true))
    }

    /// Its place in `brushes`, counting from 1. A new one is added.
    pub(super) fn number_of(&mut self, mut brush: Brush) -> u32 {
        if let BrushSource::Name(name) = brush.source {
            brush.source = self.source_of(name);
        }
        if let Some(place) = self.brushes.iter().position(|(known, _)| *known == brush) {
            return place as u32 + 1;
        }
        let kind = self.kind_of(brush);
        self.allow_for_shapes_of(kind);
        self.brushes.push((brush, kind));
        self.brushes.len() as u32
    }

    pub(super) fn mark(&mut self, cell: IVec2, number: u32) {
        if let Some(place) = self.place_of(cell) {
            self.changes[place] = number;
            self.is_touched[place / self.data.extent.count[0] as usize] = true;
        }
    }

    /// One with no changes, and with room for them, so that a step need not allocate.
    fn with_room(data: GridData, is_generated: bool) -> Self {
        let [columns, rows] = data.extent.count.map(|count| count as usize);
        Self {
            data,
            is_generated,
            brushes: Vec::with_capacity(USUAL_BRUSHES),
            changes: vec![0; columns * rows],
            is_touched: vec![false; rows],
        }
    }

    fn allow_for_shapes_of(&mut self, kind: Kind) {
        let cell = Vec2::from(self.data.cells.size);
        for point in TileShape::all_in_cell(kind, Vec2::ZERO).flat_map(|shape| shape.points()) {
            let outside = (-point).max(point - cell).max_element();
            self.data.overhang = Some(outside.max(self.data.overhang.unwrap_or(0.0)));
        }
    }

    fn place_of(&self, cell: IVec2) -> Option<usize> {
        self.data.extent.place_of(cell.x, cell.y)
    }

    /// It settles which level the tile is from, so that no patch can make it another's.
    fn source_of(&self, name: TileId) -> BrushSource {
        if name == stock().empty_tile {
            return BrushSource::Name(name);
        }
        let own = self.data.home.map(|(level, _)| level);
        let levels = own.into_iter().chain(LevelId::all());
        let mut sources = levels.map(|level| BrushSource::Named(level, name));
        let found = sources.find(|source| source.find(Some(self)).is_some());
        found.unwrap_or(BrushSource::Name(name))
    }

    fn kind_of(&self, brush: Brush) -> Kind {
        let empty = Kind::bare(stock().empty_tile);
        match brush.source.find(Some(self)) {
            Some(kind) if kind != empty => kind.flipped(brush.flips),
            _ => empty,
        }
    }
}

impl Clone for LevelGrid {
    fn clone(&self) -> Self {
        let mut clone = Self::with_room(self.data, self.is_generated);
        if !self.changes.is_empty() {
            clone.brushes.extend_from_slice(&self.brushes);
            clone.changes.copy_from_slice(&self.changes);
            clone.is_touched.copy_from_slice(&self.is_touched);
        }
        clone
    }
}

impl BrushSource {
    /// `None` if its level has no such tile. Of that level's grids, it looks in `first` first.
    pub(super) fn find(self, first: Option<&LevelGrid>) -> Option<Kind> {
        match self {
            Self::Name(name) => Some(Kind::bare(name)),
            Self::Named(level, name) => find_in(level, first, |tile| tile.name == name),
            Self::Copied(level, id) => find_in(level, first, |tile| tile.id == id),
        }
    }
}

pub(super) fn find_in(
    level: LevelId,
    first: Option<&LevelGrid>,
    wanted: impl Fn(&TileData) -> bool,
) -> Option<Kind> {
    let first = first.filter(|grid| grid.data.home.is_some_and(|(own, _)| own == level));
    let grids = first.into_iter().chain(level.data().grids);
    let mut kinds = grids.flat_map(|grid| grid.data.palette.iter().chain(grid.data.kinds));
    kinds.find(|kind| wanted(kind.tile())).copied()
}

impl Brush {
    /// The first tile of that name in the tilesets of the grid where it is set.
    pub fn named(tile: impl KeyOf<TileId>) -> Self {
        Self {
            source: BrushSource::Name(TileId::of(tile)),
            flips: Flips::default(),
        }
    }

    /// With these flips in place of its own.
    #[must_use]
    pub fn flipped(self, flips: Flips) -> Self {
        Self { flips, ..self }
    }
}
