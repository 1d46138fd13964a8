//! Shapes, which share a draw call with the sprites.

use crate::prelude::scenes::*;

pub struct Example;

impl Scene for Example {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        super::leave_on_back(cx);
    }

    fn draw(&self, _: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.fill(theme::PANEL);
        canvas.gradient(
            Rect::new(30.0, 60.0, 50.0, 50.0),
            theme::ACCENT,
            theme::SHADOW,
        );
        canvas.ring(vec2(125.0, 85.0), 25.0, 4.0, theme::TEXT);
        let corners = [vec2(170.0, 110.0), vec2(195.0, 60.0), vec2(220.0, 110.0)];
        canvas.polygon(&corners, theme::SHADOW);
        canvas.rounded_rect(Rect::new(240.0, 60.0, 50.0, 50.0), 8.0, theme::BORDER);
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        super::draw_hint(cx, canvas);
    }
}
