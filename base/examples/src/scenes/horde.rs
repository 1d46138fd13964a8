//! A crowd and a flow field. The rules are in `logic/horde.rs`.

use super::effects::Effects;
use crate::logic::Start;
use crate::logic::horde::HERO;
use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Example {
    effects: Effects,
}

impl Scene for Example {
    const GAMEPLAY: bool = true;

    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        cx.run.start(&Start::Horde);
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
        let world = &cx.run.world().horde;
        canvas.fill(theme::PANEL);
        canvas.level(Level::Cellar);
        for chaser in &world.chasers {
            canvas.circle(chaser.at(alpha), 3.0, theme::INK);
            canvas.circle(chaser.at(alpha), 2.0, theme::SHADOW);
        }
        canvas.shape(HERO.moved(world.hero.at(alpha)), WHITE);
        self.effects.draw(canvas, alpha);
    }

    fn draw_hud(&self, cx: &Ctx, canvas: &mut Canvas) {
        let key = cx.prompt(Action::Jump);
        super::draw_caption(canvas, Text::ExampleHorde { key });
    }
}
