//! The Minkowski difference of two shapes: every move of one that would leave it touching the other.
//!
//! It turns a question about two shapes into one about a point, (0, 0), and a single shape.
//! The sums are in `f64`, so that a very long sweep is as exact as a short one.

use super::Shape;
use super::shape::MOST_CORNERS;
use macroquad::math::{DVec2, Vec2};

pub(crate) struct Difference {
    /// Clockwise, and no two in a row are the same.
    corners: [DVec2; MOST_CORNERS * 2],
    count: usize,
    radius: f64,
}

/// Where the mover meets the wall.
#[derive(Clone, Copy)]
pub(crate) struct Touch {
    /// How far the mover is from there. It is negative if they overlap.
    pub distance: f64,
    /// Out of the wall.
    pub normal: DVec2,
}

impl Difference {
    /// `None` if either is empty.
    pub fn of(wall: &Shape, mover: &Shape) -> Option<Self> {
        let mut walls = Sides::of(wall.corners(), 1.0)?;
        let mut movers = Sides::of(mover.corners(), -1.0)?;
        let mut difference = Self {
            corners: [DVec2::ZERO; _],
            count: 0,
            radius: f64::from(wall.radius()) + f64::from(mover.radius()),
        };
        // Its sides are those of both shapes, in the order of their angles.
        loop {
            difference.corners[difference.count] = walls.corner() + movers.corner();
            difference.count += 1;
            match (walls.side(), movers.side()) {
                (Some(own), Some(other)) if turns_less(other, own) => movers.advance(),
                (Some(_), _) => walls.advance(),
                (None, _) => movers.advance(),
            }
            if walls.side().is_none() && movers.side().is_none() {
                return Some(difference);
            }
        }
    }

    /// Where they are nearest, or the shortest way out if they overlap.
    pub fn nearest(&self) -> Touch {
        // Two points in one place part upwards.
        let mut outermost = self.touch(f64::MIN, DVec2::NEG_Y);
        let mut closest = self.corners[0];
        for ([from, to], normal) in self.sides() {
            let height = -from.dot(normal);
            if height - self.radius > outermost.distance {
                outermost = self.touch(height, normal);
            }
            let side = to - from;
            let share = (-from.dot(side) / side.length_squared()).clamp(0.0, 1.0);
            let point = from + side * share;
            if point.length_squared() < closest.length_squared() {
                closest = point;
            }
        }
        if self.count > 2 && outermost.distance + self.radius < -Touch::TINY {
            return outermost;
        }
        let distance = closest.length();
        if distance < Touch::TINY {
            return self.touch(0.0, outermost.normal);
        }
        self.touch(distance, -closest / distance)
    }

    /// Where a mover that is clear of the wall meets it as it moves `by`.
    pub fn cast(&self, by: DVec2) -> Option<Touch> {
        let length = by.length();
        let way = by / length;
        let mut first: Option<Touch> = None;
        let mut offer = |touch: Touch| {
            let limit = first.map_or(length, |first| first.distance);
            if (0.0..=limit).contains(&touch.distance) {
                first = Some(touch);
            }
        };
        for &corner in &self.corners[..self.count] {
            let aside = way.perp_dot(corner);
            if aside.abs() < self.radius {
                let half_chord = (self.radius * self.radius - aside * aside).sqrt();
                offer(Touch {
                    distance: way.dot(corner) - half_chord,
                    normal: -(way * half_chord + way.perp() * aside) / self.radius,
                });
            }
        }
        for (ends, normal) in self.sides() {
            let ends = ends.map(|end| end + normal * self.radius);
            if let Some(touch) = Touch::of_a_side(ends, normal, by) {
                offer(touch);
            }
        }
        first
    }

    /// How far the mover would have to step aside to pass the wall as it goes this `way`.
    pub fn depth_across(&self, way: DVec2) -> f64 {
        let mut left = f64::MIN;
        let mut right = f64::MIN;
        for &corner in &self.corners[..self.count] {
            left = left.max(-way.perp_dot(corner));
            right = right.max(way.perp_dot(corner));
        }
        left.min(right) + self.radius
    }

    /// `distance` is to the corners' polygon, before the radius.
    fn touch(&self, distance: f64, normal: DVec2) -> Touch {
        Touch {
            distance: distance - self.radius,
            normal,
        }
    }

    /// Each side's ends and its normal.
    fn sides(&self) -> impl Iterator<Item = ([DVec2; 2], DVec2)> {
        (0..self.count).filter_map(|index| {
            let from = self.corners[index];
            let to = self.corners[(index + 1) % self.count];
            Some(([from, to], -(to - from).try_normalize()?.perp()))
        })
    }
}

impl Touch {
    /// Nearer than this, the direction from one point to another is only rounding.
    pub const TINY: f64 = 1e-9;

    /// Where the line from (0, 0) through `by` crosses a side that faces it. That may be behind.
    pub fn of_a_side(ends: [DVec2; 2], normal: DVec2, by: DVec2) -> Option<Self> {
        // Two sides that share an end agree on which hand it is, so no line slips between them.
        if by.dot(normal) >= 0.0 || by.perp_dot(ends[0]) < 0.0 || by.perp_dot(ends[1]) > 0.0 {
            return None;
        }
        let share = ends[0].dot(normal) / by.dot(normal);
        Some(Self {
            distance: share * by.length(),
            normal,
        })
    }
}

/// Walks once round a shape from its topmost corner.
struct Sides<'a> {
    corners: &'a [Vec2],
    /// -1 for the shape turned half-way round.
    sign: f64,
    index: usize,
    left: usize,
}

impl<'a> Sides<'a> {
    fn of(corners: &'a [Vec2], sign: f32) -> Option<Self> {
        let height = |corner: Vec2| [corner.y * sign, corner.x * sign];
        let mut topmost = height(*corners.first()?);
        let mut index = 0;
        for (other, &corner) in corners.iter().enumerate() {
            if height(corner) < topmost {
                topmost = height(corner);
                index = other;
            }
        }
        let mut sides = Self {
            corners,
            sign: sign.into(),
            index,
            left: corners.len(),
        };
        sides.skip_empty_sides();
        Some(sides)
    }

    fn corner(&self) -> DVec2 {
        self.corner_at(self.index)
    }

    /// From this corner to the next. `None` once it has been all the way round.
    fn side(&self) -> Option<DVec2> {
        (self.left > 0).then(|| self.corner_at(self.index + 1) - self.corner())
    }

    fn advance(&mut self) {
        self.index += 1;
        self.left = self.left.saturating_sub(1);
        self.skip_empty_sides();
    }

    fn skip_empty_sides(&mut self) {
        while self.side() == Some(DVec2::ZERO) {
            self.index += 1;
            self.left -= 1;
        }
    }

    fn corner_at(&self, index: usize) -> DVec2 {
        self.corners[index % self.corners.len()].as_dvec2() * self.sign
    }
}

/// Whether `one` comes before `other`, going clockwise from the right.
fn turns_less(one: DVec2, other: DVec2) -> bool {
    let points_up = |side: DVec2| [side.y, side.x] < [0.0, 0.0];
    if points_up(one) == points_up(other) {
        one.perp_dot(other) > 0.0
    } else {
        points_up(other)
    }
}
