//! An upright box by its two corners, for ruling things out quickly.

use macroquad::math::{Rect, Vec2};

/// It is public only because the trait `Walls` names it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub(crate) min: Vec2,
    pub(crate) max: Vec2,
}

impl Bounds {
    /// It meets nothing, and any point that is added takes its place.
    pub(crate) const EMPTY: Self = Self {
        min: Vec2::INFINITY,
        max: Vec2::NEG_INFINITY,
    };

    #[inline]
    pub(crate) fn around(centre: Vec2, half: Vec2) -> Self {
        Self {
            min: centre - half,
            max: centre + half,
        }
    }

    pub(crate) fn of(points: impl IntoIterator<Item = Vec2>) -> Self {
        let mut bounds = Self::EMPTY;
        for point in points {
            bounds.min = bounds.min.min(point);
            bounds.max = bounds.max.max(point);
        }
        bounds
    }

    pub(crate) fn grown(self, margin: f32) -> Self {
        Self {
            min: self.min - margin,
            max: self.max + margin,
        }
    }

    /// All that it covers as it moves `by`.
    pub(crate) fn swept(self, by: Vec2) -> Self {
        Self {
            min: self.min + by.min(Vec2::ZERO),
            max: self.max + by.max(Vec2::ZERO),
        }
    }

    /// Edges count.
    #[inline]
    pub(crate) fn meets(&self, other: &Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    /// The length of the shortest move along each axis that would part the two. It is negative
    /// where they are apart already.
    pub(crate) fn depth_in(&self, other: &Self) -> Vec2 {
        (self.max - other.min).min(other.max - self.min)
    }

    #[inline]
    pub(crate) fn size(&self) -> Vec2 {
        self.max - self.min
    }

    pub(crate) fn rect(&self) -> Rect {
        let size = self.size();
        Rect::new(self.min.x, self.min.y, size.x, size.y)
    }
}

impl From<Rect> for Bounds {
    fn from(rect: Rect) -> Self {
        Self::of([rect.point(), rect.point() + rect.size()])
    }
}
