//! A fade from one scene to the next.

use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Example {
    is_lit: bool,
}

impl Scene for Example {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        super::leave_on_back(cx);
        if cx.input.ui().pressed.has(Action::Confirm) {
            cx.scenes.fade_to(Self {
                is_lit: !self.is_lit,
            });
        }
    }

    fn draw(&self, _: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.fill(if self.is_lit {
            theme::SHADOW
        } else {
            theme::PANEL
        });
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        super::draw_prompt(cx, canvas);
    }
}
