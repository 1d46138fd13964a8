//! A crowd and a flow field. The rules are in `logic/horde.rs`.

use super::effects::Effects;
use crate::logic::Start;
use crate::logic::horde::HERO;
use crate::prelude::scenes::*;

const COLORS: [Color; 3] = [theme::SHADOW, theme::SHADOW, theme::QUIET];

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
        for (chaser, color) in world.chasers.iter().zip(COLORS.iter().cycle()) {
            let corner = chaser.at(alpha) - 2.0;
            canvas.rounded_rect(Rect::new(corner.x, corner.y, 4.0, 4.0), 1.0, *color);
        }
        canvas.shape(HERO.moved(world.hero.at(alpha)), WHITE);
        self.effects.draw(canvas, alpha);
    }

    fn draw_hud(&self, cx: &Ctx, canvas: &mut Canvas) {
        let key = cx.prompt(Action::Jump);
        super::draw_caption(canvas, Text::ExampleHorde { key });
    }
}
