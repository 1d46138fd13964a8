//! Helpers for things that move.

use macroquad::math::Vec2;
use serde::Serialize;

/// A position that remembers the step before, so that it can be drawn between the two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Moving {
    pub position: Vec2,
    /// Pixels a step.
    pub velocity: Vec2,
    #[serde(skip)]
    pub previous: Vec2,
}

impl Moving {
    pub fn new(position: Vec2, velocity: Vec2) -> Self {
        Self {
            position,
            velocity,
            previous: position,
        }
    }

    /// Call it once every step, also when standing still.
    pub fn step(&mut self) {
        self.previous = self.position;
        self.position += self.velocity;
    }

    /// Where to draw it.
    pub fn at(&self, alpha: f32) -> Vec2 {
        self.previous.lerp(self.position, alpha)
    }
}

/// Moves `value` towards `target` by at most `rate`.
pub fn approach(value: f32, target: f32, rate: f32) -> f32 {
    value + (target - value).clamp(-rate, rate)
}

/// Curves for tweens, from 0 to 1.
pub mod ease {
    pub fn linear(t: f32) -> f32 {
        t
    }

    pub fn out(t: f32) -> f32 {
        1.0 - (1.0 - t) * (1.0 - t) * (1.0 - t)
    }

    pub fn in_out(t: f32) -> f32 {
        t * t * (3.0 - 2.0 * t)
    }
}
