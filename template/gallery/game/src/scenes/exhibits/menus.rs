use super::{NIGHT, RED, at};
use crate::prelude::scenes::*;

pub struct Letters;

impl Scene for Letters {
    fn draw(&self, _: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.fill(NIGHT);
        let mut y = 4.0;
        // Pixel art at half its size is left to how a driver rounds.
        let smallest = if meta::SMOOTH { 0.5 } else { 1.0 };
        for scale in [smallest, 1.0, 2.0, 4.0] {
            let style = Style {
                scale,
                ..Style::BODY
            };
            canvas.text(Text::Verbatim("AVATAR To. Ёжик 1024"), at(4.0, y), style);
            y += scale * 10.0 + 2.0;
        }
        let outlined = Style {
            font: Font::Heading,
            scale: 4.0,
            outline: Some(RED),
            ..Style::BODY
        };
        canvas.text(Text::Verbatim("¿Wavy ñ?"), at(4.0, 100.0), outlined);
    }
}

/// The kinds of row that no stock screen has.
#[derive(Default)]
pub struct Form {
    menu: Menu,
    name: String,
}

impl Scene for Form {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.menu.show(cx, Some(Text::MenuPlay), |menu, cx| {
            menu.text_field(Text::MenuSettings, &mut self.name, 8);
            menu.entry(
                Some(Sprite::Ship),
                Text::MenuCredits,
                Some(Text::Number(1200)),
            );
            menu.highlight();
            if menu.button(Text::MenuContinue) {
                cx.toasts.show(Text::ErrorScene);
            }
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }
}
