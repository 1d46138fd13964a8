//! Fields of view and paths. The rules are in `logic/guards.rs`.

use super::effects::{Effects, draw_gems};
use crate::logic::Start;
use crate::logic::guards::{BODY, walls};
use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Example {
    effects: Effects,
    /// The outline of what each guard sees.
    views: Vec<Vec<Vec2>>,
}

impl Scene for Example {
    const GAMEPLAY: bool = true;

    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        cx.run.start(&Start::Guards);
        scope.on_any(cx, |scene, cx, event| scene.effects.hear(cx, event));
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        super::leave_on_back(cx);
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.step(cx.input.snapshot(), &mut cx.events);
        self.effects.step();
        let guards = &cx.run.world().guards.guards;
        self.views.resize(guards.len(), Vec::new());
        for (guard, view) in guards.iter().zip(&mut self.views) {
            guard.sight().outline(&walls(), view);
        }
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, alpha: f32) {
        let world = &cx.run.world().guards;
        canvas.fill(theme::PANEL);
        canvas.level(Level::Cellar);
        draw_gems(canvas, &world.gems);
        for (guard, view) in world.guards.iter().zip(&self.views) {
            let color = if guard.is_chasing {
                theme::SHADOW
            } else {
                theme::ACCENT
            };
            canvas.polygon(view, color.with_alpha(0.3));
            canvas.shape(BODY.moved(guard.body.at(alpha)), color);
        }
        canvas.shape(BODY.moved(world.hero.at(alpha)), WHITE);
        self.effects.draw(canvas, alpha);
    }

    fn draw_hud(&self, _: &Ctx, canvas: &mut Canvas) {
        super::draw_caption(canvas, Text::ExampleGuards);
    }
}
