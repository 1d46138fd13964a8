//! One row, grid or list, as far as it is scrolled. It knows only the cells in sight, so a long
//! one costs no more than a short one.

use super::Cells;
use crate::pack::LangId;
use crate::shell::pieces::Mirror;
use macroquad::math::{IVec2, Rect, Vec2};
use std::ops::Range;

/// Any more are left out, so that no sum of places can overflow.
const MOST_CELLS: usize = 1 << 30;

pub(super) struct Part {
    pub cells: Cells,
    pub count: usize,
    pub first_row: usize,
    pub mirror: Mirror,
    /// Where the focus lands when it comes from another part, if not on the nearest cell.
    pub entrance: Option<usize>,
}

impl Part {
    pub fn new(cells: Cells, count: usize, first_row: usize, lang: LangId) -> Self {
        let mut part = Self {
            cells,
            count: count.min(MOST_CELLS),
            first_row,
            mirror: Mirror::about(cells.area, lang),
            entrance: None,
        };
        part.scroll(0);
        part
    }

    pub fn columns(&self) -> usize {
        self.cells.in_sight(self.count)[0]
    }

    pub fn rows_in_sight(&self) -> usize {
        self.cells.in_sight(self.count)[1]
    }

    pub fn rows(&self) -> usize {
        self.count.div_ceil(self.columns())
    }

    pub fn scrolls(&self) -> bool {
        self.rows() > self.rows_in_sight()
    }

    pub fn in_sight(&self) -> Range<usize> {
        let end = (self.first_row + self.rows_in_sight()) * self.columns();
        self.first_row * self.columns()..end.min(self.count)
    }

    /// For a cell that is in sight.
    pub fn area(&self, index: usize) -> Rect {
        let row = (index / self.columns()).saturating_sub(self.first_row);
        let area = self.cells.cell(self.count, index % self.columns(), row);
        self.mirror.area(area)
    }

    /// The gaps count too, so that a finger cannot fall between two cells.
    pub fn cell_at(&self, at: Vec2) -> Option<usize> {
        let reach = Vec2::splat(-self.cells.spacing() / 2.0);
        let is_under =
            |&index: &usize| crate::shell::theme::shrunk(self.area(index), reach).contains(at);
        self.in_sight().find(is_under)
    }

    pub fn scroll(&mut self, rows: isize) {
        let last = self.rows().saturating_sub(self.rows_in_sight());
        self.first_row = self.first_row.saturating_add_signed(rows).min(last);
    }

    pub fn scroll_to_show(&mut self, index: usize) {
        let row = index / self.columns();
        let least = (row + 1).saturating_sub(self.rows_in_sight());
        self.first_row = self.first_row.clamp(least, row);
    }

    /// The cell in sight that is nearest to `index`, in its column if that can be.
    pub fn nearest_in_sight(&self, index: usize) -> usize {
        let last_row = self.first_row + self.rows_in_sight() - 1;
        let row = (index / self.columns()).clamp(self.first_row, last_row);
        self.at_most_last(row * self.columns() + index % self.columns())
    }

    /// The cell one step from `index`, or `None` at an edge. `way` is as the player sees it.
    pub fn beside(&self, index: usize, way: IVec2) -> Option<usize> {
        let columns = self.columns();
        let column = (index % columns).checked_add_signed(self.mirror.way(way.x) as isize)?;
        let row = (index / columns).checked_add_signed(way.y as isize)?;
        let next = row * columns + column;
        if way.y == 0 {
            (column < columns && next < self.count).then_some(next)
        } else {
            (row < self.rows()).then(|| self.at_most_last(next))
        }
    }

    /// Where a step past an edge comes in again: sideways the next in reading order, and otherwise
    /// the far end of the column.
    pub fn wrapped(&self, index: usize, way: IVec2) -> usize {
        let column = index % self.columns();
        match (self.mirror.way(way.x), way.y) {
            (1, _) => (index + 1) % self.count,
            (-1, _) => index.checked_sub(1).unwrap_or(self.count - 1),
            (_, 1) => column,
            _ => self.at_most_last((self.rows() - 1) * self.columns() + column),
        }
    }

    pub fn at_most_last(&self, index: usize) -> usize {
        index.min(self.count.saturating_sub(1))
    }
}
