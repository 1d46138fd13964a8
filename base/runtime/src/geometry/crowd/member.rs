//! A shape as a crowd keeps it. Most are circles, which take a tenth of a `Shape`'s memory this way.

use crate::geometry::Bounds;
use macroquad::math::Vec2;

#[derive(Clone, Copy)]
pub struct Member {
    /// The shape itself, or else a circle round it.
    pub disc: Disc,
    /// Its place among the crowd's shapes that are not circles.
    pub other: Option<u32>,
}

/// An empty shape's has a NaN for a centre, and so meets nothing.
#[derive(Clone, Copy, Default)]
pub struct Disc {
    pub centre: Vec2,
    pub radius: f32,
}

impl Disc {
    pub fn round(bounds: Bounds) -> Self {
        let centre = bounds.min / 2.0 + bounds.max / 2.0;
        let radius = (bounds.max - centre).max(centre - bounds.min).length();
        Self { centre, radius }
    }

    /// It errs towards yes.
    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        let reach = self.radius + other.radius;
        self.centre.distance_squared(other.centre) <= reach * reach * 1.0001
    }

    #[inline]
    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.centre, Vec2::splat(self.radius))
    }
}
