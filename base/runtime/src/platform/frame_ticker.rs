//! The tick source of a game in a window.

use crate::kernel::TickSource;
use macroquad::miniquad;

/// Ticks on each of macroquad's frames, which in a browser are `requestAnimationFrame`'s.
#[derive(Default)]
pub struct FrameTicker {
    /// The system time at the last tick, while running.
    last: Option<f64>,
    now: f64,
}

impl TickSource for FrameTicker {
    fn start(&mut self) {
        *self = Self {
            last: Some(miniquad::date::now()),
            now: 0.0,
        };
    }

    fn stop(&mut self) {
        self.last = None;
    }

    fn poll(&mut self) -> Option<f64> {
        let last = self.last?;
        let system = miniquad::date::now();
        self.last = Some(system);
        // The system's clock can be set back.
        self.now += (system - last).max(0.0);
        Some(self.now)
    }
}
