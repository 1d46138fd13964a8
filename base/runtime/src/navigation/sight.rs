//! A field of view. It is made of rays, so it agrees with `can_see` among any walls.

use crate::collision::{Parts, Walls, edges_in, round_corners_in, sight_line, wall_at};
use crate::geometry::Bounds;
use crate::kernel::rotated;
use crate::tilemap::GridLayout;
use macroquad::math::{IVec2, Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// Where no wall is in the way, its outline has so many sides in a whole turn.
const RAYS_A_TURN: f32 = 64.0;
/// A ray passes each corner by this angle, on either side.
const HAIR: f32 = 0.0002;
/// An outline with no limit to its range ends here.
const FARTHEST: f32 = 100_000.0;

/// What an eye can see. With a NaN in it, it sees nothing.
///
/// ```
/// use game::prelude::rules::*;
///
/// let pillar = Shape::circle(vec2(40.0, 0.0), 5.0);
/// let guard = Sight::cone(Vec2::ZERO, Vec2::X, 1.5, 100.0);
/// assert!(guard.sees(vec2(60.0, 20.0), &pillar) && !guard.sees(vec2(60.0, 0.0), &pillar));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sight {
    /// Where it looks from.
    pub eye: Vec2,
    /// Which way it looks, at any length. Zero counts as to the right.
    pub facing: Vec2,
    /// From one side of its view to the other, in radians.
    pub angle: f32,
    /// How far it sees.
    pub range: f32,
}

impl Sight {
    /// One that sees `angle` radians in all, round the way that it is `facing`.
    pub fn cone(eye: Vec2, facing: Vec2, angle: f32, range: f32) -> Self {
        Self {
            eye,
            facing,
            angle,
            range,
        }
    }

    /// One that sees every way.
    pub fn all_round(eye: Vec2, range: f32) -> Self {
        Self::cone(eye, Vec2::X, TAU, range)
    }

    /// Whether the point is in its range and its angle, with no wall between.
    pub fn sees(&self, point: Vec2, walls: &impl Walls) -> bool {
        self.covers(point) && walls.can_see(self.eye, point)
    }

    /// The cells that it sees, in reading order, for a fog of war. An open cell counts if its
    /// middle is seen, and a wall's cell if its near side or corner is.
    pub fn cells(&self, layout: GridLayout, walls: &impl Walls) -> impl Iterator<Item = IVec2> {
        let sight = *self;
        let cells = layout.cells_in(self.eye - self.range, self.eye + self.range);
        cells.filter(move |&cell| sight.sees_cell(&layout, cell, walls))
    }

    /// Makes `points` the corners of all that it sees, clockwise, for `canvas.polygon`.
    /// A cone's begin with its eye.
    pub fn outline(&self, walls: &impl Walls, points: &mut Vec<Vec2>) {
        self.outline_among(walls, points);
    }

    fn covers(&self, point: Vec2) -> bool {
        let is_in_range = self.eye.distance(point) <= self.range;
        let is_in_view = || point == self.eye || self.bearing(point).abs() <= self.angle / 2.0;
        !self.has_a_nan() && is_in_range && (self.angle >= TAU || is_in_view())
    }

    fn sees_cell(&self, layout: &GridLayout, cell: IVec2, walls: &dyn Parts) -> bool {
        let area = Bounds::from(layout.area(cell));
        let middle = layout.area(cell).center();
        if !self.covers(middle) {
            return false;
        }
        let Some(end) = sight_line(walls, self.eye, middle) else {
            return true;
        };
        if wall_at(walls, middle).is_none() {
            return false;
        }
        // The line to a wall's middle is often stopped by the next cell of the same wall.
        let nearest = self.eye.max(area.min).min(area.max);
        let sides = [vec2(nearest.x, middle.y), vec2(middle.x, nearest.y)];
        let is_seen = |point| sight_line(walls, self.eye, point).is_none();
        area.meets(&Bounds::of([end])) || is_seen(nearest) || sides.into_iter().any(is_seen)
    }

    fn outline_among(&self, walls: &dyn Parts, points: &mut Vec<Vec2>) {
        points.clear();
        if self.has_a_nan() || self.range <= 0.0 || self.angle <= 0.0 {
            return;
        }
        let sight = Self::cone(
            self.eye,
            self.way(),
            self.angle.min(TAU),
            self.range.min(FARTHEST),
        );
        // The bearings are sorted in the list that their points will take, so nothing is allocated.
        sight.bearings(walls, &mut |bearing| points.push(vec2(bearing, 0.0)));
        points.sort_unstable_by(|one, other| one.x.total_cmp(&other.x));
        points.dedup();
        for point in points.iter_mut() {
            *point = sight.farthest_seen(point.x, walls);
        }
        if sight.angle < TAU {
            points.insert(0, self.eye);
        } else {
            // It is where the first is.
            points.pop();
        }
    }

    /// Those of an even fan, and of each side of every corner in view.
    fn bearings(&self, walls: &dyn Parts, each: &mut dyn FnMut(f32)) {
        let rays = (self.angle / TAU * RAYS_A_TURN).ceil() as u32;
        for ray in 0..=rays {
            each(self.angle * (ray as f32 / rays as f32 - 0.5));
        }
        let mut either_side_of = |corner: Vec2| {
            for bearing in [-HAIR, HAIR].map(|hair| self.bearing(corner) + hair) {
                if bearing.abs() < self.angle / 2.0 {
                    each(bearing);
                }
            }
        };
        let area = Bounds::around(self.eye, Vec2::splat(self.range));
        edges_in(walls, area, &mut |[from, to], is_one_way| {
            let faces_the_eye = (to - from).perp_dot(self.eye - from) < 0.0;
            if faces_the_eye && !is_one_way {
                for end in clipped([from, to], self.eye, self.range)
                    .into_iter()
                    .flatten()
                {
                    either_side_of(end);
                }
            }
        });
        round_corners_in(walls, area, &mut |centre, radius| {
            // From inside the circle this is NaN, which is never in view.
            let spread = libm::asinf(radius / centre.distance(self.eye));
            for turn in [-spread, spread] {
                either_side_of(self.eye + rotated(centre - self.eye, turn));
            }
        });
    }

    fn farthest_seen(&self, bearing: f32, walls: &dyn Parts) -> Vec2 {
        let end = self.eye + rotated(self.way(), bearing) * self.range;
        sight_line(walls, self.eye, end).unwrap_or(end)
    }

    /// The angle from the way that it faces, clockwise.
    fn bearing(&self, point: Vec2) -> f32 {
        let offset = point - self.eye;
        // Adding zero gives -0.0 and 0.0 one bearing, whichever the optimiser has left.
        libm::atan2f(self.way().perp_dot(offset) + 0.0, self.way().dot(offset))
    }

    fn way(&self) -> Vec2 {
        self.facing.try_normalize().unwrap_or(Vec2::X)
    }

    fn has_a_nan(&self) -> bool {
        self.eye.is_nan() || self.facing.is_nan() || self.angle.is_nan() || self.range.is_nan()
    }
}

/// The ends of the part of a line that is inside a circle.
fn clipped([from, to]: [Vec2; 2], centre: Vec2, radius: f32) -> Option<[Vec2; 2]> {
    let way = (to - from).try_normalize()?;
    let along = way.dot(centre - from);
    let aside = way.perp_dot(centre - from);
    if aside.abs() > radius {
        return None;
    }
    let half_chord = (radius * radius - aside * aside).sqrt();
    let start = (along - half_chord).max(0.0);
    let end = (along + half_chord).min(from.distance(to));
    (start <= end).then_some([from + way * start, from + way * end])
}
