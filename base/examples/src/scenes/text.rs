//! Strings from `assets/lang`, with a plural, markup, a style and a width to wrap at.

use crate::prelude::scenes::*;

pub struct Example;

impl Scene for Example {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        super::leave_on_back(cx);
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.fill(theme::PANEL);
        let count = cx.clock.time() as u32 % 3;
        canvas.text(
            Text::ExampleApples { count },
            vec2(160.0, 50.0),
            theme::HEADING,
        );
        let narrow = Style {
            width: 120.0,
            ..theme::OUTLINED
        };
        canvas.text(Text::ExampleWrapped, vec2(160.0, 80.0), narrow);
        canvas.text(Text::ExampleRich, vec2(160.0, 126.0), theme::OUTLINED);
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        super::draw_hint(cx, canvas);
    }
}
