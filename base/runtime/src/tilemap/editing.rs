//! Changes a grid. What was painted stays in the binary, and the changes lie over it.

use super::{Brush, Flips, LevelGrid};
use crate::pack::{BrushSource, Extent, KeyOf, Kind, LayerId, LevelId, TileId, pack, stock};
use macroquad::math::IVec2;

/// As many as a painted layer may have.
const MOST_CELLS: i64 = 2048 * 2048;

impl LevelGrid {
    /// An empty grid of this many columns and rows, to fill in code. It has this one's tiles and
    /// size of cell, and is drawn in its place.
    ///
    /// # Panics
    ///
    /// If it would have more than 2,048×2,048 cells.
    pub fn blank(&self, size: IVec2) -> Self {
        let blank = self.try_blank(size);
        blank.expect("a grid has at most 2,048×2,048 cells")
    }

    /// Puts a tile in a cell, or clears it with `Tile::Empty`. Outside the grid it does nothing.
    /// A `Tile` stands for the first tile of that name in the level's tilesets.
    pub fn set(&mut self, cell: IVec2, tile: impl Into<Brush>) {
        if self.data.extent.within(cell.x, cell.y).is_some() {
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
            Some((level, layer)) if kind.tile().name != stock().empty_tile => Brush {
                source: BrushSource::Copied(level, layer, kind.tile().id),
                flips: kind.flips(),
            },
            _ => Brush::named(stock().empty_tile),
        }
    }

    pub(crate) fn change(&self, cell: IVec2) -> Option<&(Brush, Kind)> {
        if self.changes.is_empty() {
            return None;
        }
        let [column, row] = self.data.extent.within(cell.x, cell.y)?;
        let number = *self.changes[row].get(column)?;
        self.brushes.get((number as usize).checked_sub(1)?)
    }

    pub(super) fn try_blank(&self, size: IVec2) -> Option<Self> {
        let size = size.max(IVec2::ZERO);
        let mut blank = Self::painted(self.data);
        blank.is_generated = true;
        blank.data.extent = Extent {
            first: [0; 2],
            count: size.into(),
        };
        let [columns, rows] = size.max(IVec2::ONE).to_array().map(i64::from);
        (columns * rows <= MOST_CELLS).then_some(blank)
    }

    /// Its place in `brushes`, counting from 1. A new one is added.
    pub(super) fn number_of(&mut self, brush: Brush) -> u32 {
        if let Some(place) = self.brushes.iter().position(|(known, _)| *known == brush) {
            return place as u32 + 1;
        }
        self.brushes.push((brush, self.kind_of(brush)));
        self.brushes.len() as u32
    }

    pub(super) fn mark(&mut self, cell: IVec2, number: u32) {
        let Some([column, row]) = self.data.extent.within(cell.x, cell.y) else {
            return;
        };
        if number == 0 && self.change(cell).is_none() {
            return;
        }
        let [columns, rows] = self.data.extent.count;
        self.changes.resize(rows as usize, Vec::new());
        self.changes[row].resize(columns as usize, 0);
        self.changes[row][column] = number;
    }

    fn kind_of(&self, brush: Brush) -> Kind {
        let kind = match brush.source {
            BrushSource::Named(name) if name == stock().empty_tile => return Kind::bare(name),
            BrushSource::Named(name) => {
                let found = self.find_kind(|kind| kind.tile().name == name);
                found.unwrap_or(Kind::bare(name))
            }
            BrushSource::Copied(level, layer, id) => {
                find_copied(level, layer, id).unwrap_or(Kind::bare(stock().empty_tile))
            }
        };
        kind.flipped(brush.flips)
    }

    /// It looks in this grid, and then in every other.
    fn find_kind(&self, wanted: impl Fn(&Kind) -> bool) -> Option<Kind> {
        let others = pack().levels.each.iter().flat_map(|level| level.grids);
        let grids = [self].into_iter().chain(others);
        let mut kinds = grids.flat_map(|grid| grid.data.palette.iter().chain(grid.data.kinds));
        kinds.find(|kind| wanted(kind)).copied()
    }
}

/// `None` if no level has that tile any more.
pub(super) fn find_copied(level: LevelId, layer: LayerId, id: &str) -> Option<Kind> {
    level.grid(layer).find_kind(|kind| kind.tile().id == id)
}

impl Brush {
    /// The first tile of that name in the tilesets of the grid where it is set.
    pub fn named(tile: impl KeyOf<TileId>) -> Self {
        Self {
            source: BrushSource::Named(TileId::of(tile)),
            flips: Flips::default(),
        }
    }

    /// With these flips in place of its own.
    #[must_use]
    pub fn flipped(self, flips: Flips) -> Self {
        Self { flips, ..self }
    }
}
