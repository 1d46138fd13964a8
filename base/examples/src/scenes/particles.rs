//! A burst of glowing sparks.

use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Example {
    particles: Particles,
}

impl Scene for Example {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        super::leave_on_back(cx);
        if cx.input.ui().pressed.has(Action::Confirm) {
            let sparks = Burst::of(80).color(theme::ACCENT).speed(3.0).gravity(0.05);
            self.particles.burst(SCREEN / 2.0, sparks);
        }
    }

    fn step(&mut self, _: &mut Ctx, _: &mut Scope<Self>) {
        self.particles.step();
    }

    fn draw(&self, _: &Ctx, canvas: &mut Canvas, alpha: f32) {
        canvas.fill(theme::PANEL);
        canvas.additive(|canvas| canvas.particles(&self.particles, alpha));
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        super::draw_prompt(cx, canvas);
    }
}
