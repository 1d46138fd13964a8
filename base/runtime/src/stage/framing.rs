//! What a scene knows of the window's shape, and the camera's step, which needs it.

use super::Ctx;
use crate::gfx::{Camera, Extent};
use macroquad::math::{Rect, Vec2};

impl Ctx {
    /// All that the window shows, in the screen's pixels. It is `SCREEN`, or more with
    /// `fit = "expand"`. Keep it out of the rules, or a replay would depend on the window.
    pub fn edges(&self) -> Rect {
        self.extent().edges
    }

    /// The part of `edges` that a phone's camera and rounded corners leave clear.
    pub fn safe_area(&self) -> Rect {
        self.extent().safe
    }

    pub(crate) fn extent(&self) -> Extent {
        Extent::of(self.viewport, self.input.insets)
    }
}

impl Camera {
    /// Moves it one step towards `subject`, and tells the rules' pointer where it looks. Call it
    /// after `cx.run.start` and after each `cx.run.step`, with the place that you draw the
    /// subject at.
    pub fn follow(&mut self, cx: &mut Ctx, subject: Vec2) {
        self.step(subject, cx.clock.step() as f32, cx.edges().size());
        cx.run.set_view(self.to_world(Vec2::ZERO), self.zoom());
    }
}
