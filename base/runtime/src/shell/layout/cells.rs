//! Where a row, a grid or a list puts its cells.

use crate::pack::meta;
use macroquad::math::{Rect, Vec2, vec2};

/// One part of a [`Layout`](super::Layout). Lengths are in game pixels.
///
/// ```
/// use game::prelude::scenes::*;
///
/// const CARDS: Cells = Cells::row(Rect::new(40.0, 40.0, 240.0, 80.0)).gap(12.0);
/// const BAG: Cells = Cells::grid(Rect::new(20.0, 30.0, 160.0, 80.0), vec2(24.0, 24.0))
///     .details(Rect::new(200.0, 30.0, 100.0, 80.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Cells {
    pub(super) area: Rect,
    /// `None` for a row.
    size: Option<Vec2>,
    gap: Option<f32>,
    pub(super) details: Option<Rect>,
}

impl Cells {
    /// Side by side. They share the width of `area`, however many there are.
    pub const fn row(area: Rect) -> Self {
        Self {
            area,
            size: None,
            gap: None,
            details: None,
        }
    }

    /// As many across as fit, each of this `size`. Rows that do not fit scroll.
    pub const fn grid(area: Rect, size: Vec2) -> Self {
        Self {
            size: Some(size),
            ..Self::row(area)
        }
    }

    /// One under another, each this high. Those that do not fit scroll.
    pub const fn list(area: Rect, height: f32) -> Self {
        Self::grid(area, vec2(area.w, height))
    }

    /// The room between two cells. It is 3 pixels on a screen of 320 by 180.
    pub const fn gap(self, gap: f32) -> Self {
        Self {
            gap: Some(gap),
            ..self
        }
    }

    /// Where the focused cell's details go. A finger has no hover, so its first tap on a cell then
    /// shows them, and its second chooses.
    pub const fn details(self, area: Rect) -> Self {
        Self {
            details: Some(area),
            ..self
        }
    }

    /// How many columns it has, and how many rows are in sight.
    pub(super) fn in_sight(&self, count: usize) -> [usize; 2] {
        if self.size.is_none() {
            return [count.clamp(1, self.area.w.max(1.0) as usize), 1];
        }
        // Rounding must not cost a column.
        let fitting = (self.area.size() + self.spacing() + 0.01) / self.pitch(count).max(Vec2::ONE);
        [fitting.x, fitting.y].map(|cells| (cells as usize).max(1))
    }

    /// From one cell's corner to the next's.
    pub(super) fn pitch(&self, count: usize) -> Vec2 {
        let shared = (self.area.w + self.spacing()) / count.max(1) as f32 - self.spacing();
        self.size.unwrap_or(vec2(shared, self.area.h)) + self.spacing()
    }

    /// The cell in this column, and this many rows below the first in sight.
    pub(super) fn cell(&self, count: usize, column: usize, row: usize) -> Rect {
        let pitch = self.pitch(count);
        let mut corner = self.area.point() + pitch * vec2(column as f32, row as f32);
        let mut size = pitch - self.spacing();
        if !meta().smooth {
            corner = corner.floor();
            size = size.floor();
        }
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    pub(super) fn spacing(&self) -> f32 {
        self.gap.unwrap_or(3.0 * meta().ui_scale)
    }
}
