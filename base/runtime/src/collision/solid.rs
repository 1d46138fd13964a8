//! Lifts, doors and crushers.

use super::contour::Edge;
use super::walls::{Part, Parts, Wall};
use crate::geometry::Bounds;
use crate::kernel::Moving;
use macroquad::math::{Rect, Vec2};
use serde::{Deserialize, Serialize};

/// A box that nothing stops. It carries a `TileBody` that stands on it, and pushes any body that
/// is in its way. In each step move it first, and then move the bodies with it among their walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MovingSolid {
    /// Of its centre.
    pub motion: Moving,
    /// Its width and height.
    pub size: Vec2,
    /// If so, it holds only what comes down on it, and crushes nothing.
    pub is_one_way: bool,
    /// How far the last step took it. The velocity may have been changed since.
    pub(super) travel: Vec2,
}

impl MovingSolid {
    /// At rest.
    pub fn new(centre: Vec2, size: Vec2) -> Self {
        Self {
            motion: Moving::new(centre, Vec2::ZERO),
            size,
            ..Self::default()
        }
    }

    /// With [`is_one_way`](Self::is_one_way) set.
    #[must_use]
    pub fn one_way(mut self) -> Self {
        self.is_one_way = true;
        self
    }

    /// What it covers.
    pub fn area(&self) -> Rect {
        self.bounds().rect()
    }

    /// Where to draw it, `alpha` of the way from the step before.
    pub fn area_at(&self, alpha: f32) -> Rect {
        self.area()
            .offset(self.motion.at(alpha) - self.motion.position)
    }

    /// Moves it by its velocity. Call it once every step, also when it stands still.
    /// A velocity that is NaN or infinite becomes zero.
    pub fn step(&mut self) {
        if !self.motion.velocity.is_finite() {
            self.motion.velocity = Vec2::ZERO;
        }
        self.motion.step();
        self.travel = self.motion.position - self.motion.previous;
    }

    /// A [`step`](Self::step) of at most `speed` towards `goal`. It gives true once it is there.
    pub fn step_towards(&mut self, goal: Vec2, speed: f32) -> bool {
        let rest = goal - self.motion.position;
        let arrives = rest.length() <= speed;
        self.motion.velocity = rest.clamp_length_max(speed.max(0.0));
        self.step();
        if arrives {
            self.motion.position = goal;
        }
        arrives
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds::around(self.motion.position, self.size.abs() / 2.0)
    }

    /// From its top.
    pub(super) fn edges(&self) -> impl Iterator<Item = Edge> {
        let sides = Edge::round(self.bounds()).into_iter();
        sides.filter_map(|side| side.one_way_if(self.is_one_way))
    }

    /// Where it was before the last step.
    pub(super) fn before(&self) -> Self {
        let mut before = *self;
        before.motion.position -= self.travel;
        before
    }
}

impl Parts for MovingSolid {
    fn parts(&self, area: Bounds, each: &mut dyn FnMut(Part, Wall)) {
        if self.bounds().swept(-self.travel).meets(&area) {
            each(Part::Solid(self), Wall::default());
        }
    }
}
