//! What most title screens have.

use super::{Confirm, Credits, Menu, Settings, theme};
use crate::gfx::Canvas;
use crate::pack::meta;
use crate::shell::front;
use crate::stage::Ctx;
use crate::stock_text::Text;
use macroquad::math::{Rect, vec2};

/// The game's name, over a menu that ends with Settings, Credits and Quit, over the save's summary.
///
/// ```
/// use game::prelude::scenes::*;
///
/// #[derive(Default)]
/// struct Title(TitleMenu);
///
/// impl Scene for Title {
///     fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
///         self.0.show(cx, |menu, cx| menu.play_or_continue(cx));
///     }
///
///     fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
///         self.0.draw(cx, canvas);
///     }
/// }
/// ```
pub struct TitleMenu(Menu);

impl Default for TitleMenu {
    fn default() -> Self {
        let width = 120.0 * meta().ui_scale;
        Self(Menu::within(Rect::new(
            (meta().screen.x - width) / 2.0,
            meta().screen.y * 0.38,
            width,
            meta().screen.y * 0.5,
        )))
    }
}

impl TitleMenu {
    /// Call it once a frame, and declare your own rows in `rows`.
    pub fn show(&mut self, cx: &mut Ctx, rows: impl FnOnce(&mut Menu, &mut Ctx)) {
        self.0.show_words(cx, None, |menu, cx| {
            rows(menu, cx);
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

    /// Call it in `draw_ui`.
    pub fn draw(&self, cx: &Ctx, canvas: &mut Canvas) {
        let name_area = Rect::new(
            meta().screen.x * 0.05,
            meta().screen.y * 0.07,
            meta().screen.x * 0.9,
            meta().screen.y * 0.25,
        );
        theme::logo(canvas, Text::Verbatim(meta().title), name_area);
        self.0.draw(canvas);
        if let Some(summary) = cx.save.summary_words(cx.i18n.lang) {
            let at = vec2(
                meta().screen.x / 2.0,
                meta().screen.y - 16.0 * meta().ui_scale,
            );
            canvas.text(summary, at, theme::outlined());
        }
    }
}

impl Menu {
    /// Play, which opens the play route. With an unfinished run it is Continue, and New game too.
    pub fn play_or_continue(&mut self, cx: &mut Ctx) {
        let is_unfinished = cx.has_unfinished_run();
        let label = if is_unfinished {
            Text::MenuContinue
        } else {
            Text::MenuPlay
        };
        if self.button(label) {
            play(cx);
        }
        if is_unfinished && self.button(Text::MenuNewGame) {
            Confirm::ask(cx, Text::RunAbandonQuestion, |cx| {
                cx.abandon_run();
                play(cx);
            });
        }
    }
}

fn play(cx: &mut Ctx) {
    if let Err(why) = cx.scenes.go(front().play) {
        cx.telemetry.capture_error(why, "starting a run");
    }
}
