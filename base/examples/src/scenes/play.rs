//! Rules, actions, events and a level that changes. The rules are in `logic/yard.rs`.

use crate::logic::Start;
use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Example {
    jumps: u32,
}

impl Scene for Example {
    const GAMEPLAY: bool = true;

    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        cx.run.start(&Start::Yard);
        scope.on(cx, GameEvent::JUMPED, |play, _, ()| play.jumps += 1);
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        super::leave_on_back(cx);
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.step(cx.input.snapshot(), &mut cx.events);
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, alpha: f32) {
        canvas.fill(theme::PANEL);
        canvas.level_with(Level::Yard, &[&cx.run.world().yard.ground]);
        canvas.rect(cx.run.world().yard.hero.area_at(alpha), WHITE);
    }

    fn draw_hud(&self, _: &Ctx, canvas: &mut Canvas) {
        let jumps = Text::ExampleJumps { count: self.jumps };
        canvas.text(jumps, vec2(4.0, 4.0), theme::BODY);
    }
}
