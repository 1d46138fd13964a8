//! A tween and a timer, which end with their scene.

use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Example {
    share: f32,
    seconds: u32,
}

impl Scene for Example {
    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        scope.tween(cx, 2.0, ease::out, |scene, share| scene.share = share);
        scope.every(cx, 1.0, |scene, _| scene.seconds += 1);
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        super::leave_on_back(cx);
    }

    fn draw(&self, _: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.fill(theme::PANEL);
        canvas.text(
            Text::Number(self.seconds),
            vec2(160.0, 60.0),
            theme::HEADING,
        );
        theme::meter(
            canvas,
            Rect::new(60.0, 90.0, 200.0, 8.0),
            self.share,
            theme::ACCENT,
        );
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        super::draw_hint(cx, canvas);
    }
}
