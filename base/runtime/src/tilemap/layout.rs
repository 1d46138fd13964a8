//! Where a grid's cells are, whatever is in them.

use crate::pack::Extent;
use macroquad::math::{IVec2, Rect, Vec2};
use serde::{Deserialize, Serialize};

/// As many as a painted layer may have.
pub(super) const MOST_CELLS: i64 = 2048 * 2048;
pub(super) const TOO_LARGE: &str = "a grid has at most 2,048×2,048 cells";

/// The places of a grid's cells. `grid.layout()` gives a level's, and [`new`](Self::new) makes one
/// for a board that you keep yourself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredLayout")]
pub struct GridLayout {
    /// The corner of cell (0, 0).
    pub(crate) origin: Vec2,
    pub(crate) cell_size: Vec2,
    pub(crate) first: IVec2,
    /// Its columns and rows.
    pub(crate) size: IVec2,
}

#[derive(Deserialize)]
struct StoredLayout {
    origin: Vec2,
    cell_size: Vec2,
    first: IVec2,
    size: IVec2,
}

impl GridLayout {
    /// So many columns and rows of cells like `first_cell`, which is cell (0, 0). It has
    /// no cells unless all four of those sizes are more than 0.
    ///
    /// # Panics
    ///
    /// If it would have more than 2,048×2,048 cells.
    pub const fn new(first_cell: Rect, size: IVec2) -> Self {
        let mut layout = Self {
            origin: Vec2::new(first_cell.x, first_cell.y),
            cell_size: Vec2::ONE,
            first: IVec2::ZERO,
            size: IVec2::ZERO,
        };
        if first_cell.w > 0.0 && first_cell.h > 0.0 {
            layout.cell_size = Vec2::new(first_cell.w, first_cell.h);
            if size.x > 0 && size.y > 0 {
                assert!(size.x as i64 * size.y as i64 <= MOST_CELLS, "{}", TOO_LARGE);
                layout.size = size;
            }
        }
        layout
    }

    /// The cell that a place is in.
    #[inline]
    pub fn cell_at(&self, place: Vec2) -> IVec2 {
        let cells = (place - self.origin) / self.cell_size;
        IVec2::new(floor(cells.x.into()), floor(cells.y.into()))
    }

    /// What a cell covers.
    #[inline]
    pub fn area(&self, cell: IVec2) -> Rect {
        let corner = self.corner(cell);
        Rect::new(corner.x, corner.y, self.cell_size.x, self.cell_size.y)
    }

    /// Whether the cell is one of its own.
    pub fn contains(&self, cell: IVec2) -> bool {
        self.index_of(cell).is_some()
    }

    #[inline]
    pub(crate) fn corner(&self, cell: IVec2) -> Vec2 {
        self.origin + cell.as_vec2() * self.cell_size
    }

    pub(crate) fn last(&self) -> IVec2 {
        self.first + self.size - 1
    }

    /// How many cells it has.
    pub fn count(&self) -> usize {
        self.size.x as usize * self.size.y as usize
    }

    /// A cell's place in reading order, for a list of your own. `None` if it is outside.
    #[inline]
    pub fn index_of(&self, cell: IVec2) -> Option<usize> {
        let extent = Extent {
            first: self.first.into(),
            count: self.size.into(),
        };
        extent.place_of(cell.x, cell.y)
    }

    /// That of the cell which a place is in. A NaN is in none.
    pub(crate) fn index_at(&self, place: Vec2) -> Option<usize> {
        if place.is_nan() {
            return None;
        }
        self.index_of(self.cell_at(place))
    }

    #[inline]
    pub(crate) fn cell(&self, index: usize) -> IVec2 {
        let index = index as i32;
        self.first + IVec2::new(index % self.size.x, index / self.size.x)
    }

    /// Those of its cells that are in the area, in reading order.
    pub(crate) fn cells_in(&self, from: Vec2, to: Vec2) -> impl Iterator<Item = IVec2> + use<> {
        let first = self.cell_at(from).max(self.first);
        let last = self.cell_at(to).min(self.last());
        let row = move |row| (first.x..=last.x).map(move |column| IVec2::new(column, row));
        (first.y..=last.y).flat_map(row)
    }
}

impl Default for GridLayout {
    /// It has no cells.
    fn default() -> Self {
        Self::new(Rect::default(), IVec2::ZERO)
    }
}

impl TryFrom<StoredLayout> for GridLayout {
    type Error = &'static str;

    fn try_from(stored: StoredLayout) -> Result<Self, Self::Error> {
        let StoredLayout {
            origin,
            cell_size,
            first,
            size,
        } = stored;
        let is_in_reach = first.cmpgt(IVec2::MIN / 2).all() && first.cmplt(IVec2::MAX / 2).all();
        if !is_in_reach || i64::from(size.x) * i64::from(size.y) > MOST_CELLS {
            return Err(TOO_LARGE);
        }
        let first_cell = Rect::new(origin.x, origin.y, cell_size.x, cell_size.y);
        Ok(Self {
            first,
            ..Self::new(first_cell, size)
        })
    }
}

/// As `number.floor() as i32`, which on x86-64 is a call into the C library.
#[inline]
pub(crate) fn floor(number: f64) -> i32 {
    let whole = number as i32;
    whole.saturating_sub(i32::from(f64::from(whole) > number))
}
