//! A run, drawn with no thought for draw calls or allocations.

use crate::logic::Start;
use crate::prelude::scenes::*;
use macroquad::shapes::draw_line;

pub struct Play;

impl Scene for Play {
    const GAMEPLAY: bool = true;

    fn create(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        let seed = cx.next_seed();
        cx.run.start(&Start::new(seed));
        let save = cx.save.edit();
        save.visits = save.visits.saturating_add(1);
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.step(cx.input.snapshot(), &mut cx.events);
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, _: f32) {
        let dot = cx.run.world().dot;
        canvas.fill(theme::PANEL);
        for ray in 0..8 {
            // Maths that the rules may not use.
            let angle = dot.to_angle() + ray as f32;
            let end = dot + vec2(angle.cos(), angle.sin()) * 30.0;
            draw_line(dot.x, dot.y, end.x, end.y, 1.0, WHITE);
            canvas.sprite(Sprite::Player, end);
        }
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        let steps = cx.run.steps().to_string();
        canvas.text(Text::Verbatim(&steps), vec2(160.0, 4.0), theme::HEADING);
    }
}
