//! What most title screens have.

use super::{Confirm, Credits, Menu, Settings, theme, units};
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
#[derive(Default)]
pub struct TitleMenu {
    menu: Menu,
    /// Its rows need so much room that the name makes way.
    is_tall: bool,
}

impl TitleMenu {
    /// Call it once a frame, and declare your own rows in `rows`.
    pub fn show(&mut self, cx: &mut Ctx, rows: impl FnOnce(&mut Menu, &mut Ctx)) {
        self.menu.show_words(cx, None, |menu, cx| {
            rows(menu, cx);
            menu.online_scores(cx);
            menu.pin();
            if menu.button(Text::MenuSettings) {
                cx.scenes.overlay(Settings::default());
            }
            if menu.button(Text::MenuCredits) {
                cx.scenes.overlay(Credits::default());
            }
            if cx.can_quit && menu.button(Text::MenuQuit) {
                cx.scenes.quit();
            }
            let least_height = menu.row_count() as f32 * (units::line_height() + 2.0) + 10.0;
            self.is_tall = least_height * units::unit() > menu_area(false).h;
            menu.place(menu_area(self.is_tall));
        });
    }

    /// Call it in `draw_ui`.
    pub fn draw(&self, cx: &Ctx, canvas: &mut Canvas) {
        let [top, height] = if self.is_tall {
            [0.02, 0.17]
        } else {
            [0.07, 0.25]
        };
        let screen = meta().screen;
        let name_area = Rect::new(
            screen.x * 0.05,
            screen.y * top,
            screen.x * 0.9,
            screen.y * height,
        );
        theme::logo(canvas, Text::Verbatim(meta().title), name_area);
        self.menu.draw(canvas);
        if let Some(summary) = cx.save.summary_words(cx.i18n.lang) {
            let at = vec2(
                meta().screen.x / 2.0,
                meta().screen.y - 16.0 * meta().ui_scale,
            );
            canvas.text(summary, at, theme::outlined());
        }
    }
}

fn menu_area(is_tall: bool) -> Rect {
    let screen = meta().screen;
    let width = 120.0 * meta().ui_scale;
    let top = if is_tall { 0.21 } else { 0.38 };
    Rect::new(
        (screen.x - width) / 2.0,
        screen.y * top,
        width,
        screen.y * (0.88 - top),
    )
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
