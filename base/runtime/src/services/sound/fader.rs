//! A level that moves evenly to a target.

use crate::platform::within;

#[derive(Clone, Copy)]
pub(super) struct Fader {
    level: f32,
    target: f32,
    seconds_left: f32,
}

impl Fader {
    pub fn at(level: f32) -> Self {
        Self {
            level,
            target: level,
            seconds_left: 0.0,
        }
    }

    pub fn level(self) -> f32 {
        self.level
    }

    pub fn target(self) -> f32 {
        self.target
    }

    /// Asking again for the same target can only hurry it, so a scene may ask on every step.
    pub fn head_for(&mut self, target: f32, seconds: f32) {
        let target = within(target, 0.0, 1.0);
        let seconds = within(seconds, 0.0, 3600.0);
        if target != self.target || seconds < self.seconds_left {
            self.target = target;
            self.seconds_left = seconds;
        }
    }

    pub fn tick(&mut self, dt: f32) {
        if dt < self.seconds_left {
            self.level += (self.target - self.level) * dt / self.seconds_left;
            self.seconds_left -= dt;
        } else {
            *self = Self::at(self.target);
        }
    }
}
