//! Slopes, a ladder and lifts. The rules are in `logic/hills.rs`.

use super::effects::{Effects, draw_gems};
use crate::logic::Start;
use crate::prelude::scenes::*;
use crate::tilemap::TileBody;

#[derive(Default)]
pub struct Example {
    effects: Effects,
}

impl Scene for Example {
    const GAMEPLAY: bool = true;

    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        cx.run.start(&Start::Hills);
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
        let world = &cx.run.world().hills;
        canvas.fill(theme::PANEL);
        canvas.level(Level::Hills);
        for lift in &world.lifts {
            let solid = lift.solid;
            let color = if solid.is_one_way {
                theme::ACCENT
            } else {
                theme::SHADOW
            };
            canvas.rounded_rect(solid.area_at(alpha), 1.0, color);
        }
        draw_gems(canvas, &world.gems);
        draw_hero(canvas, &world.hero, alpha);
        self.effects.draw(canvas, alpha);
    }

    fn draw_hud(&self, cx: &Ctx, canvas: &mut Canvas) {
        let key = cx.prompt(Action::Jump);
        super::draw_caption(canvas, Text::ExampleHills { key });
    }
}

/// It leans with the ground, and reaches down to a slope that only its corner stands on.
fn draw_hero(canvas: &mut Canvas, hero: &TileBody, alpha: f32) {
    let up = hero.ground().map_or(Vec2::NEG_Y, |ground| ground.normal);
    let middle = hero.motion.at(alpha);
    let head = middle + vec2(up.x * 2.0, -2.0);
    let foot = middle + vec2(0.0, 2.0 + up.x.abs() * 4.0);
    canvas.shape(Shape::capsule(head, foot, 5.0), WHITE);
}
