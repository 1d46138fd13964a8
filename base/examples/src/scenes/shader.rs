//! The whole picture through a shader.

use crate::prelude::scenes::*;

pub struct Example;

impl Scene for Example {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        super::leave_on_back(cx);
    }

    fn draw(&self, _: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.fill(theme::PANEL);
        canvas.level(Level::Yard);
        canvas.shade_picture(Shader::Crt, [0.0; 4]);
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        super::draw_hint(cx, canvas);
    }
}
