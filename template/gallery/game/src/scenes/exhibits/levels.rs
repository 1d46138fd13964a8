use super::UNIT;
use crate::prelude::scenes::*;

/// A Tiled map, from a little way along it.
#[derive(Default)]
pub struct Meadow(Camera);

impl Scene for Meadow {
    fn create(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.zoom_to(UNIT);
        self.0.follow(cx, vec2(197.0, 88.0));
    }

    fn draw(&self, _: &Ctx, canvas: &mut Canvas, alpha: f32) {
        canvas.camera(&self.0, alpha);
        canvas.fill(Level::Meadow.background().unwrap_or(BLACK));
        canvas.level(Level::Meadow);
    }
}

/// An LDtk level, over a large JPEG that is blue above and green below.
#[derive(Default)]
pub struct Tower(Camera);

impl Scene for Tower {
    fn create(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.zoom_to(3.0 * UNIT);
        self.0.follow(cx, Level::TowerTop.bounds().center());
    }

    fn draw(&self, _: &Ctx, canvas: &mut Canvas, alpha: f32) {
        canvas.sprite_as(Sprite::Meadow, Vec2::ZERO, Pose::CORNER.scale(UNIT));
        canvas.camera(&self.0, alpha);
        canvas.level(Level::TowerTop);
    }
}
