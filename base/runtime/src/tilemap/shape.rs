//! The collision shapes that were drawn on tiles in Tiled.

use super::{ObjectShape, Place};
use crate::kernel::rotated;
use crate::pack::{Kind, ShapeData};
use macroquad::math::{Rect, Vec2, vec2};

/// One of a tile's collision shapes, where it is in the level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileShape {
    data: &'static ShapeData,
    /// Where the tile's own (0, 0) is, and which ways its x and its y run.
    origin: Vec2,
    axes: [Vec2; 2],
}

impl TileShape {
    /// Whether it is a box, a polygon, an ellipse and so on.
    pub fn kind(&self) -> ObjectShape {
        self.data.kind
    }

    /// Its class in Tiled, or else its name.
    pub fn name(&self) -> &'static str {
        self.data.name
    }

    /// The corners of a polygon or a line. A rectangle, an ellipse and a capsule give the four
    /// corners of their box, which may be turned.
    pub fn points(&self) -> impl Iterator<Item = Vec2> + use<> {
        let shape = *self;
        (0..self.point_count()).map(move |index| shape.point(index))
    }

    /// The smallest upright box that holds its [`points`](Self::points).
    pub fn area(&self) -> Rect {
        let from = self.points().reduce(Vec2::min).unwrap_or(self.origin);
        let to = self.points().reduce(Vec2::max).unwrap_or(self.origin);
        Rect::new(from.x, from.y, to.x - from.x, to.y - from.y)
    }

    /// A point only marks a place on its tile.
    pub(crate) fn is_a_wall(&self) -> bool {
        self.kind() != ObjectShape::Point
    }

    pub(crate) fn point_count(&self) -> usize {
        self.data.points.len()
    }

    pub(crate) fn point(&self, index: usize) -> Vec2 {
        let [x, y] = self.data.points[index];
        self.origin + self.axes[0] * x + self.axes[1] * y
    }

    pub(super) fn all_in_cell(kind: Kind, corner: Vec2) -> impl Iterator<Item = Self> {
        let flips = kind.flips();
        let [x, y, width, height] = flips.area(kind.tile().area);
        let mut origin = corner + vec2(x, y);
        let mut axes = [Vec2::X, Vec2::Y];
        if flips.horizontal {
            origin.x += width;
            axes[0] = Vec2::NEG_X;
        }
        if flips.vertical {
            origin.y += height;
            axes[1] = Vec2::NEG_Y;
        }
        if flips.diagonal {
            axes.reverse();
        }
        let shapes = kind.tile().shapes.iter();
        shapes.map(move |data| Self { data, origin, axes })
    }
}

impl Place {
    /// The collision shapes of a Tiled tile object's tile, stretched, mirrored and turned as it is.
    pub fn tile_shapes(&self) -> impl Iterator<Item = TileShape> + use<> {
        let origin = self.at;
        let right = rotated(Vec2::X, self.rotation);
        let axes = [right, right.perp()];
        let shapes = self.tile.into_iter().flat_map(|tile| tile.shapes);
        shapes.map(move |data| TileShape { data, origin, axes })
    }
}
