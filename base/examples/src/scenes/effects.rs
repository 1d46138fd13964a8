//! The sparks and sounds that the examples with rules share.

use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Effects {
    particles: Particles,
}

impl Effects {
    pub fn hear(&mut self, cx: &mut Ctx, event: &GameEvent) {
        let (at, color, sound) = match *event {
            GameEvent::Scored(at) => (at, theme::ACCENT, Sfx::UiConfirm),
            GameEvent::Hurt(at) => (at, theme::SHADOW, Sfx::UiBack),
            GameEvent::Jumped => return,
        };
        self.particles
            .burst(at, Burst::of(24).color(color).speed(2.0));
        cx.sound.play(sound);
    }

    pub fn step(&mut self) {
        self.particles.step();
    }

    pub fn draw(&self, canvas: &mut Canvas, alpha: f32) {
        canvas.particles(&self.particles, alpha);
    }
}

pub fn draw_gems(canvas: &mut Canvas, gems: &[Vec2]) {
    for &gem in gems {
        let corners = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X];
        canvas.polygon(&corners.map(|corner| gem + corner * 4.0), theme::ACCENT);
    }
}
