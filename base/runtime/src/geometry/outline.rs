//! A shape's edge as straight lines, for drawing it and for walking on it.

use super::Shape;
use super::shape::MOST_CORNERS;
use macroquad::math::{Vec2, vec2};

const SIDES_A_TURN: usize = 32;
/// The cosine and the sine of one of those sides' angles.
const NOTCH: Vec2 = vec2(0.980_785_25, 0.195_090_32);

/// Points in clockwise order.
pub(crate) struct Outline {
    points: [Vec2; MOST_CORNERS * 2 + SIDES_A_TURN],
    count: usize,
}

impl Outline {
    pub fn points(&self) -> &[Vec2] {
        &self.points[..self.count]
    }

    /// Each point with the next, and the last with the first.
    pub fn sides(&self) -> impl Iterator<Item = [Vec2; 2]> {
        (0..self.count).map(|index| [self.points[index], self.points[(index + 1) % self.count]])
    }

    fn add(&mut self, point: Vec2) {
        if self.points().last() != Some(&point) && self.count < self.points.len() {
            self.points[self.count] = point;
            self.count += 1;
        }
    }

    /// From one direction to another, which is at most half a turn further on.
    fn add_arc(&mut self, centre: Vec2, radius: f32, [from, to]: [Vec2; 2]) {
        self.add(centre + from * radius);
        let mut outward = NOTCH.rotate(from);
        while outward.perp_dot(to) > NOTCH.y / 4.0 {
            self.add(centre + outward * radius);
            outward = NOTCH.rotate(outward);
        }
        self.add(centre + to * radius);
    }
}

impl Shape {
    pub(crate) fn outline(&self) -> Outline {
        let mut outline = Outline {
            points: [Vec2::ZERO; _],
            count: 0,
        };
        if let Some((_, mut before)) = self.sides().next_back() {
            for (corner, after) in self.sides() {
                outline.add_arc(corner, self.radius(), [before, after]);
                before = after;
            }
        } else if let Some(&centre) = self.corners().first() {
            outline.add_arc(centre, self.radius(), [Vec2::NEG_Y, Vec2::Y]);
            outline.add_arc(centre, self.radius(), [Vec2::Y, Vec2::NEG_Y]);
        }
        outline
    }
}
