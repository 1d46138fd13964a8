//! The main menu, with a text field and a way to the lobby.

use super::Play;
use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Title(Menu);

impl Scene for Title {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0
            .show(cx, Some(Text::Verbatim(meta::TITLE)), |menu, cx| {
                if menu.button(Text::MenuPlay) {
                    cx.scenes.replace(Play);
                }
                menu.text_field(Text::ArenaName, &mut cx.save.edit().name, 8);
                if menu.button(Text::ArenaTogether) {
                    cx.scenes.overlay(Join::then(|cx| cx.scenes.replace(Play)));
                }
                if menu.button(Text::MenuSettings) {
                    cx.scenes.overlay(Settings::default());
                }
                if cx.can_quit && menu.button(Text::MenuQuit) {
                    cx.scenes.quit();
                }
            });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}
