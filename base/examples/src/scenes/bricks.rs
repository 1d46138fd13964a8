//! Shapes, sweeps and bounces. The rules are in `logic/bricks.rs`.

use super::effects::Effects;
use crate::logic::Start;
use crate::logic::bricks::{BALL, BAT};
use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Example {
    effects: Effects,
}

impl Scene for Example {
    const GAMEPLAY: bool = true;

    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        cx.run.start(&Start::Bricks);
        scope.on_any(cx, |scene, cx, event| scene.effects.hear(cx, event));
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        super::leave_on_back(cx);
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.step(cx.input.snapshot(), &mut cx.events);
        self.effects.step();
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, alpha: f32) {
        let world = &cx.run.world().bricks;
        canvas.fill(theme::PANEL);
        canvas.level_with(Level::Bricks, &[&world.wall]);
        for bumper in world.bumpers() {
            canvas.shape(bumper, theme::SHADOW);
        }
        canvas.shape(BAT.moved(world.bat.at(alpha)), theme::ACCENT);
        canvas.shape(BALL.moved(world.ball.at(alpha)), WHITE);
        self.effects.draw(canvas, alpha);
    }

    fn draw_hud(&self, cx: &Ctx, canvas: &mut Canvas) {
        let key = cx.prompt(Action::Jump);
        super::draw_caption(canvas, Text::ExampleBricks { key });
    }
}
