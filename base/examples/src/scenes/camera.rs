//! A camera that follows, zooms and shakes.

use crate::logic::Start;
use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Example {
    camera: Camera,
}

impl Scene for Example {
    const GAMEPLAY: bool = true;

    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        cx.run.start(&Start::Yard);
        self.camera = Camera::new().smoothing(0.15).within(Level::Yard.bounds());
        self.camera.zoom_to(2.0);
        self.camera
            .follow(cx, cx.run.world().yard.hero.motion.position);
        scope.on(cx, GameEvent::JUMPED, |scene, _, ()| {
            scene.camera.shake(2.0, 0.2)
        });
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        super::leave_on_back(cx);
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.step(cx.input.snapshot(), &mut cx.events);
        self.camera
            .follow(cx, cx.run.world().yard.hero.motion.position);
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, alpha: f32) {
        canvas.fill(theme::PANEL);
        canvas.camera(&self.camera, alpha);
        canvas.level_with(Level::Yard, &[&cx.run.world().yard.ground]);
        canvas.circle(cx.run.world().yard.hero.motion.at(alpha), 7.0, WHITE);
    }
}
