//! One type for circles, boxes, capsules, segments and convex polygons.

use super::{Bounds, hull};
use crate::kernel::rotated;
use macroquad::math::{Circle, Rect, Vec2, vec2};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

pub(super) const MOST_CORNERS: usize = 16;

/// A circle, a box, a capsule, a segment or a convex polygon. Each is a few corners and a radius
/// round them, so any two can be tested against each other.
///
/// One that is made with a NaN or an infinity is [empty](Self::EMPTY). A negative radius counts as 0.
///
/// ```
/// use game::prelude::rules::*;
///
/// let ball = Shape::circle(vec2(0.0, -3.0), 4.0);
/// let floor = Shape::rect(Rect::new(-50.0, 0.0, 100.0, 10.0));
/// let overlap = ball.overlap(&floor).unwrap();
/// assert_eq!((overlap.normal, overlap.depth), (vec2(0.0, -1.0), 1.0));
/// ```
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "StoredShape")]
pub struct Shape {
    /// Clockwise on the screen.
    corners: [Vec2; MOST_CORNERS],
    count: u32,
    radius: f32,
}

#[derive(Deserialize)]
struct StoredShape {
    corners: Vec<Vec2>,
    radius: f32,
}

impl Shape {
    /// It touches nothing, and nothing stops it.
    pub const EMPTY: Self = Self {
        corners: [Vec2::ZERO; MOST_CORNERS],
        count: 0,
        radius: 0.0,
    };

    /// With a radius of 0 it is a point.
    #[inline]
    pub const fn circle(centre: Vec2, radius: f32) -> Self {
        Self::new(&[centre], radius)
    }

    /// A box. [`turned`](Self::turned) tilts it.
    pub const fn rect(rect: Rect) -> Self {
        let [left, right] = [rect.x.min(rect.x + rect.w), rect.x.max(rect.x + rect.w)];
        let [top, bottom] = [rect.y.min(rect.y + rect.h), rect.y.max(rect.y + rect.h)];
        if rect.w.is_nan() || rect.h.is_nan() {
            return Self::EMPTY;
        }
        let corners = [
            vec2(left, top),
            vec2(right, top),
            vec2(right, bottom),
            vec2(left, bottom),
        ];
        Self::new(&corners, 0.0)
    }

    /// All that is within `radius` of the line between two points.
    pub const fn capsule(from: Vec2, to: Vec2, radius: f32) -> Self {
        Self::new(&[from, to], radius)
    }

    /// A line with no thickness.
    pub const fn segment(from: Vec2, to: Vec2) -> Self {
        Self::new(&[from, to], 0.0)
    }

    /// The convex polygon round these points, which may be in any order. If it would have more
    /// than 16 corners, it keeps the 16 that stick out most.
    pub fn polygon(points: &[Vec2]) -> Self {
        if !points.iter().all(|point| point.is_finite()) {
            return Self::EMPTY;
        }
        let mut shape = Self::EMPTY;
        shape.count = hull::wrap(points, &mut shape.corners) as u32;
        shape
    }

    /// The same shape somewhere else.
    #[must_use]
    pub fn moved(&self, by: Vec2) -> Self {
        self.with_corners(|corner| corner + by)
    }

    /// Turned clockwise about (0, 0), so turn it before you move it.
    #[must_use]
    pub fn turned(&self, radians: f32) -> Self {
        let turn = rotated(Vec2::X, radians);
        self.with_corners(|corner| turn.rotate(corner))
    }

    /// With `margin` more on every side, which rounds its corners.
    #[must_use]
    pub fn grown(&self, margin: f32) -> Self {
        Self::new(self.corners(), self.radius + margin)
    }

    /// Clockwise, before its radius is added. A circle has one, and a capsule has two.
    #[inline]
    pub fn corners(&self) -> &[Vec2] {
        &self.corners[..self.count as usize]
    }

    /// How far it reaches beyond its [`corners`](Self::corners).
    #[inline]
    pub fn radius(&self) -> f32 {
        self.radius
    }

    /// Whether it is [`EMPTY`](Self::EMPTY).
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// The smallest upright box that holds it.
    pub fn area(&self) -> Rect {
        if self.is_empty() {
            return Rect::default();
        }
        self.bounds().rect()
    }

    /// The first corner and the normal of each side that has a length.
    pub(super) fn sides(&self) -> impl DoubleEndedIterator<Item = (Vec2, Vec2)> {
        let corners = self.corners();
        (0..corners.len()).filter_map(|index| {
            let next = corners[(index + 1) % corners.len()];
            let normal = -(next - corners[index]).try_normalize()?.perp();
            Some((corners[index], normal))
        })
    }

    pub(crate) fn bounds(&self) -> Bounds {
        Bounds::of(self.corners().iter().copied()).grown(self.radius)
    }

    #[inline]
    const fn new(corners: &[Vec2], radius: f32) -> Self {
        let mut shape = Self::EMPTY;
        let mut index = 0;
        while index < corners.len() {
            if !corners[index].x.is_finite() || !corners[index].y.is_finite() {
                return Self::EMPTY;
            }
            shape.corners[index] = corners[index];
            index += 1;
        }
        if radius.is_finite() && !corners.is_empty() {
            shape.count = corners.len() as u32;
            shape.radius = radius.max(0.0);
        }
        shape
    }

    fn with_corners(&self, change: impl Fn(Vec2) -> Vec2) -> Self {
        let mut shape = *self;
        for corner in &mut shape.corners[..self.count as usize] {
            *corner = change(*corner);
            if !corner.is_finite() {
                return Self::EMPTY;
            }
        }
        shape
    }
}

impl From<Rect> for Shape {
    fn from(rect: Rect) -> Self {
        Self::rect(rect)
    }
}

impl From<Circle> for Shape {
    fn from(circle: Circle) -> Self {
        Self::circle(circle.point(), circle.r)
    }
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        self.corners() == other.corners() && self.radius == other.radius
    }
}

impl std::fmt::Debug for Shape {
    fn fmt(&self, to: &mut std::fmt::Formatter) -> std::fmt::Result {
        to.debug_struct("Shape")
            .field("corners", &self.corners())
            .field("radius", &self.radius)
            .finish()
    }
}

impl Serialize for Shape {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Shape", 2)?;
        fields.serialize_field("corners", self.corners())?;
        fields.serialize_field("radius", &self.radius)?;
        fields.end()
    }
}

impl TryFrom<StoredShape> for Shape {
    type Error = &'static str;

    fn try_from(stored: StoredShape) -> Result<Self, Self::Error> {
        if stored.corners.len() > MOST_CORNERS {
            return Err("a shape has at most 16 corners");
        }
        Ok(Self::new(&stored.corners, stored.radius))
    }
}
