//! The game's name over the main menu.

use super::Play;
use crate::prelude::scenes::*;

pub struct Title(Menu);

impl Default for Title {
    fn default() -> Self {
        let width = 120.0 * meta::UI_SCALE;
        Self(Menu::within(Rect::new(
            (SCREEN.x - width) / 2.0,
            SCREEN.y * 0.38,
            width,
            SCREEN.y * 0.5,
        )))
    }
}

impl Scene for Title {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, None, |menu, cx| {
            let label = if cx.has_unfinished_run() {
                Text::MenuContinue
            } else {
                Text::MenuPlay
            };
            if menu.button(label) {
                cx.scenes.replace(Play);
            }
            if menu.button(Text::MenuSettings) {
                cx.scenes.overlay(Settings::default());
            }
            if menu.button(Text::MenuCredits) {
                cx.scenes.overlay(Credits::default());
            }
            if cx.can_quit && menu.button(Text::MenuQuit) {
                cx.scenes.quit();
            }
        });
    }

    fn draw(&self, _: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.fill(theme::PANEL);
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        theme::logo(
            canvas,
            Text::Verbatim(meta::TITLE),
            Rect::new(
                SCREEN.x * 0.05,
                SCREEN.y * 0.07,
                SCREEN.x * 0.9,
                SCREEN.y * 0.25,
            ),
        );
        self.0.draw(canvas);
        if let Some(summary) = cx.save.summary(cx.i18n.lang()) {
            canvas.text(
                summary,
                vec2(SCREEN.x / 2.0, SCREEN.y - 16.0 * meta::UI_SCALE),
                theme::OUTLINED,
            );
        }
    }
}
