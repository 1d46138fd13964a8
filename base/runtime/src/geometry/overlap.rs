//! How two shapes that stand still relate to each other.

use super::tolerances::SKIN;
use super::{Difference, Shape};
use macroquad::math::Vec2;

/// The shortest way out of an overlap: move the first shape by `normal * depth`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Overlap {
    /// Of length 1, and away from the second shape. Two circles with one centre part upwards.
    pub normal: Vec2,
    /// In pixels, and more than 0.
    pub depth: f32,
}

impl Shape {
    /// `None` if they are apart, or only meet at their edges.
    pub fn overlap(&self, other: &Self) -> Option<Overlap> {
        if let ([own], [others]) = (self.corners(), other.corners()) {
            return Overlap::of_circles(*own - *others, self.radius() + other.radius());
        }
        if !self.bounds().meets(&other.bounds()) {
            return None;
        }
        let nearest = Difference::of(other, self)?.nearest();
        let depth = -nearest.distance as f32;
        let normal = nearest.normal.as_vec2();
        (depth > 0.0).then_some(Overlap { normal, depth })
    }

    /// Whether they [`overlap`](Self::overlap).
    pub fn touches(&self, other: &Self) -> bool {
        self.overlap(other).is_some()
    }

    /// Whether the point is inside it, or on its edge.
    pub fn contains(&self, point: Vec2) -> bool {
        self.distance_to(point) <= 0.0
    }

    /// From its edge: negative for a point inside it, and infinite for an empty shape or a NaN.
    pub fn distance_to(&self, point: Vec2) -> f32 {
        match Difference::of(self, &Self::circle(point, 0.0)) {
            Some(difference) => difference.nearest().distance as f32,
            None => f32::INFINITY,
        }
    }

    /// Where it touches a `wall` that it lies against: the middle of the stretch that they share.
    pub(crate) fn contact_with(&self, wall: &Self, normal: Vec2) -> Vec2 {
        let (_, own) = self.face(-normal, normal.perp());
        let (height, walls) = wall.face(normal, normal.perp());
        let middle = (own[0].max(walls[0]) + own[1].min(walls[1])) / 2.0;
        normal * (height + wall.radius()) + normal.perp() * middle
    }

    /// The normal of a side of this wall that `mover` lies against, and is going into. Where their
    /// corners meet, that is as true as the normal of the mover's own side.
    pub(crate) fn side_against(&self, mover: &Self, way: Vec2) -> Option<Vec2> {
        let mut normals = self.sides().map(|(_, normal)| normal);
        normals.find(|&normal| normal.dot(way) < 0.0 && self.is_behind(mover, normal))
    }

    /// Whether all of it is behind the line with this normal that touches `mover`.
    pub(crate) fn is_behind(&self, mover: &Self, normal: Vec2) -> bool {
        let Some(&origin) = mover.corners().first() else {
            return false;
        };
        let reach = |shape: &Self, way: Vec2| {
            let heights = shape
                .corners()
                .iter()
                .map(|corner| (*corner - origin).dot(way));
            heights.fold(f32::MIN, f32::max) + shape.radius()
        };
        reach(self, normal) + reach(mover, -normal) <= SKIN
    }

    /// How far its corners reach `outward`, and the stretch `along` that those at the front cover.
    fn face(&self, outward: Vec2, along: Vec2) -> (f32, [f32; 2]) {
        let mut height = f32::MIN;
        for corner in self.corners() {
            height = height.max(corner.dot(outward));
        }
        let mut stretch = [f32::MAX, f32::MIN];
        for corner in self.corners() {
            if corner.dot(outward) >= height - SKIN {
                stretch[0] = stretch[0].min(corner.dot(along));
                stretch[1] = stretch[1].max(corner.dot(along));
            }
        }
        (height, stretch)
    }
}

impl Overlap {
    /// `apart` is from the second's centre to the first's, and `reach` is their radii together.
    #[inline]
    pub(super) fn of_circles(apart: Vec2, reach: f32) -> Option<Self> {
        let distance = apart.length();
        let normal = if distance > 0.0 {
            apart / distance
        } else {
            Vec2::NEG_Y
        };
        let depth = reach - distance;
        (depth > 0.0).then_some(Self { normal, depth })
    }
}
