//! Helpers for things that move.

use macroquad::math::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// A position that remembers the step before, so that it can be drawn between the two.
///
/// ```
/// use game::prelude::rules::*;
///
/// let mut ball = Moving::new(vec2(10.0, 0.0), vec2(2.0, 0.0));
/// ball.step();
/// assert_eq!(ball.position, vec2(12.0, 0.0));
/// assert_eq!(ball.at(0.5), vec2(11.0, 0.0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredMoving")]
pub struct Moving {
    /// Where it is after the last step, in game pixels.
    pub position: Vec2,
    /// Pixels a step.
    pub velocity: Vec2,
    /// Where it was a step ago. `jump_to` sets it too.
    #[serde(skip)]
    pub previous: Vec2,
}

/// What serde writes of a `Moving`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct StoredMoving {
    position: Vec2,
    velocity: Vec2,
}

impl From<StoredMoving> for Moving {
    fn from(stored: StoredMoving) -> Self {
        Self::new(stored.position, stored.velocity)
    }
}

impl Moving {
    /// One that has been at `position` until now.
    pub fn new(position: Vec2, velocity: Vec2) -> Self {
        Self {
            position,
            velocity,
            previous: position,
        }
    }

    /// Moves it by its velocity. Call it once every step, also when standing still.
    pub fn step(&mut self) {
        self.previous = self.position;
        self.position += self.velocity;
    }

    /// Puts it somewhere else at once, so that it is not drawn on the way there.
    pub fn jump_to(&mut self, place: Vec2) {
        self.position = place;
        self.previous = place;
    }

    /// Once it is `margin` outside `area`, brings it back in from the other side. With its radius
    /// as the margin, that happens out of sight.
    pub fn wrap_around(&mut self, area: Rect, margin: f32) {
        let lap = area.size() + margin * 2.0;
        let laps = ((self.position - area.point() + margin) / lap).floor();
        self.position -= laps * lap;
        self.previous -= laps * lap;
    }

    /// Moves it back if it is outside `area`, or within `margin` of its edge.
    pub fn keep_inside(&mut self, area: Rect, margin: f32) {
        let least = area.point() + margin;
        let most = area.point() + area.size() - margin;
        self.position = self.position.max(least).min(most);
    }

    /// Where to draw it, `alpha` of the way from the step before.
    /// See [`Clock::alpha`](super::Clock::alpha).
    pub fn at(&self, alpha: f32) -> Vec2 {
        self.previous.lerp(self.position, alpha)
    }
}

/// Moves `value` towards `target` by at most `rate`.
pub fn approach(value: f32, target: f32, rate: f32) -> f32 {
    value + (target - value).clamp(-rate, rate)
}

/// Turns `vector` clockwise. Unlike `Vec2::from_angle`, it gives the same on every platform.
pub fn rotated(vector: Vec2, radians: f32) -> Vec2 {
    vec2(libm::cosf(radians), libm::sinf(radians)).rotate(vector)
}

/// Curves for tweens, from 0 to 1.
pub mod ease {
    /// An even pace.
    pub fn linear(t: f32) -> f32 {
        t
    }

    /// Starts fast and slows to a stop.
    pub fn out(t: f32) -> f32 {
        1.0 - (1.0 - t) * (1.0 - t) * (1.0 - t)
    }

    /// Starts and ends slowly.
    pub fn in_out(t: f32) -> f32 {
        t * t * (3.0 - 2.0 * t)
    }
}
