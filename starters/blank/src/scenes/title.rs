//! The game's name over the main menu.

use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Title(TitleMenu);

impl Scene for Title {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, |menu, cx| {
            menu.play_or_continue(cx);
        });
    }

    fn draw(&self, _: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.fill(theme::PANEL);
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        self.0.draw(cx, canvas);
    }
}
