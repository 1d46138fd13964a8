//! An effect at a pitch that varies, from each side in turn.

use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Example {
    is_on_the_left: bool,
}

impl Scene for Example {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        super::leave_on_back(cx);
        if cx.input.ui().pressed.has(Action::Confirm) {
            self.is_on_the_left = !self.is_on_the_left;
            let pan = if self.is_on_the_left { -1.0 } else { 1.0 };
            cx.sound
                .play_with(Sfx::UiConfirm, Voicing::new().spread(0.3).pan(pan));
        }
    }

    fn draw(&self, _: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.fill(theme::PANEL);
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        super::draw_prompt(cx, canvas);
    }
}
