//! A value that scenes share, a watcher of it, and a toast.

use crate::prelude::scenes::*;

pub struct Example;

impl Scene for Example {
    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        scope.watch(cx, state::APPLES, |_, cx, count| {
            cx.toasts.show(Text::ExampleApples { count });
        });
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        super::leave_on_back(cx);
        if cx.input.ui().pressed.has(Action::Confirm) {
            let apples = cx.state.get(state::APPLES);
            cx.state.set(state::APPLES, apples + 1);
        }
    }

    fn draw(&self, _: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.fill(theme::PANEL);
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        super::draw_prompt(cx, canvas);
    }
}
